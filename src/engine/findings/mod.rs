//! What the user should know about a design. A finding is data: its values, its rules and the fixes that clear it.

mod fix;
mod limits;
mod pricing;
mod zones;

pub use fix::Fix;
pub use limits::{Ceiling, Limit, always_ready_ceiling, exceeded_limits, flex_cores};

use super::Quote;
use super::support::Account;
use crate::catalog::{Catalog, Plan, Redundancy, Tier};
use crate::keyword::keywords;
use crate::scenario::Scenario;

keywords! {
    pub enum Severity {
        /// Azure would refuse the design.
        Blocker = "blocker",
        Warning = "warning",
        Note = "note",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    SizeHasNoZones,
    RegionHasNoSupport,
    RegionNotListed,
    FlexNotListed,
    Nonzonal,
    MinimumRaised {
        configured: u64,
        billed: u64,
    },
    FlexMinimum {
        groups: u64,
        added: u64,
    },
    FlexCountBelowTwo,
    AppsBelowTwo {
        apps: u64,
    },
    AppsSetTheFloor {
        floor: u64,
    },
    StorageNotZonal(Account, Redundancy),
    StorageNotListed(Redundancy),
    /// `group` is the first pool that falls short.
    PeakShortfall {
        group: usize,
        survivors: u64,
        peak: u64,
        provision: u64,
    },
    ProvisionPastLimit(Limit),
    BelowPeak {
        instances: u64,
        peak: u64,
    },
    WorseOverTwoZones {
        survivors: u64,
        provision: Option<u64>,
    },
    ScaleUnit,
    Environment,
    ReservedAboveAlwaysReady,
    ScaleOutLimitUnknown,
    Limit(Limit),
    LinuxConsumptionEnds,
    RestrictedRegion,
    RegionNotAllowed,
    PriceMissing,
    GrantNotListed,
    SavingsNotPriced,
    SavingsAssumeFullUse,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub finding: Finding,
    pub fixes: Vec<Fix>,
}

impl Finding {
    fn fixed_by(self, fixes: impl IntoIterator<Item = Fix>) -> Advice {
        Advice { finding: self, fixes: fixes.into_iter().collect() }
    }

    fn alone(self) -> Advice {
        Advice { finding: self, fixes: Vec::new() }
    }

    pub fn severity(&self) -> Severity {
        use Finding::*;
        match self {
            Limit(limit) if limit.stops_deployment() => Severity::Blocker,
            AppsSetTheFloor { .. }
            | WorseOverTwoZones { .. }
            | ScaleUnit
            | Environment
            | StorageNotListed(_)
            | GrantNotListed
            | SavingsNotPriced
            | SavingsAssumeFullUse
            | RestrictedRegion => Severity::Note,
            _ => Severity::Warning,
        }
    }

    /// Rule ids, separated by spaces.
    pub fn rules(&self, scenario: &Scenario) -> &'static str {
        use Finding::*;
        let (plan, tier) = (scenario.plan(), scenario.hosting.sku().tier);
        match self {
            SizeHasNoZones if plan == Plan::Consumption => "ZR-CON-1 ZR-GEN-1",
            SizeHasNoZones => "ZR-ASP-2 ZR-ASP-1",
            RegionHasNoSupport | RegionNotListed => match tier {
                Tier::Flex => "ZR-FLEX-1 REG-3 REG-6",
                Tier::ElasticPremium if *self == RegionNotListed => "ZR-EP-1 REG-2 X-8",
                Tier::ElasticPremium => "ZR-EP-1 REG-1",
                Tier::PremiumV4 | Tier::IsolatedV2 if *self == RegionNotListed => "ZR-ASP-2 GAP-7",
                _ => "ZR-ASP-2 REG-1",
            },
            FlexNotListed => "REG-3",
            Nonzonal => "ZR-GEN-2",
            MinimumRaised { billed: 1, .. } if plan == Plan::Premium => "PLAN-EP-2",
            MinimumRaised { billed: 1, .. } => "BILL-ASP-1",
            MinimumRaised { .. } if plan == Plan::Premium => "ZR-EP-2 ZR-EP-4 ZR-GEN-3",
            MinimumRaised { .. } => "ZR-ASP-3 ZR-GEN-3",
            FlexMinimum { .. } => "ZR-FLEX-2 ZR-FLEX-3 ZR-FLEX-4",
            FlexCountBelowTwo => "ZR-FLEX-5",
            AppsBelowTwo { .. } => "ZR-EP-3",
            AppsSetTheFloor { .. } => "PLAN-EP-3 ZR-EP-4",
            StorageNotZonal(Account::Deployment, _) => "ST-3 ST-5",
            StorageNotZonal(..) if plan == Plan::Dedicated => "ST-6 ST-2 ST-5",
            StorageNotZonal(..) => "ST-2 ST-1 ST-5",
            StorageNotListed(_) => "ST-8",
            PeakShortfall { .. } => "CAP-1 CAP-2 CAP-3",
            ProvisionPastLimit(_) => "CAP-5",
            BelowPeak { .. } => "PLAN-ASP-2",
            WorseOverTwoZones { .. } if plan == Plan::Flex => "ZR-FLEX-6 CAP-4 X-5",
            WorseOverTwoZones { .. } => "ZR-ASP-5 CAP-4 X-5",
            ScaleUnit => "ZR-ASP-4",
            Environment => "ZR-ASE-1",
            ReservedAboveAlwaysReady => "PLAN-EP-4 PLAN-EP-3 CAP-5",
            ScaleOutLimitUnknown => "PLAN-EP-6",
            Limit(limit) => limit.rules(plan),
            LinuxConsumptionEnds => "PLAN-CON-2",
            RestrictedRegion => "REG-7",
            GrantNotListed => "BILL-FLEX-6",
            RegionNotAllowed | PriceMissing | SavingsNotPriced | SavingsAssumeFullUse => "",
        }
    }
}

pub fn advise(scenario: &Scenario, quote: &Quote, catalog: &Catalog) -> Vec<Advice> {
    let mut found = zones::advise(scenario, &quote.usage.capacity, catalog);
    found.extend(limits::advise(scenario, &quote.usage.capacity));
    found.extend(pricing::advise(scenario, &quote.compute, catalog));
    let mut ranked = Vec::new();
    for severity in [Severity::Blocker, Severity::Warning, Severity::Note] {
        ranked.extend(found.iter().filter(|advice| advice.finding.severity() == severity).cloned());
    }
    ranked
}
