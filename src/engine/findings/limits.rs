//! Azure's ceilings, and the regions and storage that a design cannot have.

use super::{Advice, Finding, Fix};
use crate::catalog::{Os, Plan, Redundancy, Region, Support};
use crate::engine::capacity::{Capacity, Pool};
use crate::engine::support;
use crate::keyword::keywords;
use crate::scenario::{Flex, Hosting, Premium, Runtime, Scenario};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

/// PLAN-EP-7.
const PREMIUM_APPS: u64 = 100;
/// PLAN-CON-1.
const LINUX_CONSUMPTION_INSTANCES: u64 = 100;
const CONSUMPTION_TIMEOUT_MS: u64 = 600_000;

keywords! {
    pub enum Ceiling {
        AlwaysReady = "always-ready",
        Apps = "apps",
        Instances = "instances",
        ScaleOut = "scale-out",
        FlexMaximum = "flex-maximum",
        FlexOnDemand = "flex-on-demand",
        StandingCores = "standing-cores",
        PeakCores = "peak-cores",
        Memory = "memory",
        Timeout = "timeout",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    Over { ceiling: Ceiling, wanted: u64, allowed: u64 },
    PremiumNotOffered,
    PythonOnWindows,
    StorageNotOffered(Redundancy),
}

impl Limit {
    /// Past the other limits the design deploys, but cannot carry its load.
    pub fn stops_deployment(self) -> bool {
        use Ceiling::*;
        !matches!(self, Self::Over { ceiling: ScaleOut | FlexOnDemand | PeakCores | Memory | Timeout, .. })
    }

    pub(super) fn rules(self, plan: Plan) -> &'static str {
        let ceiling = match self {
            Self::PremiumNotOffered => return "PLAN-EP-6",
            Self::PythonOnWindows => return "",
            Self::StorageNotOffered(_) => return "ST-8",
            Self::Over { ceiling, .. } => ceiling,
        };
        match (ceiling, plan) {
            (Ceiling::AlwaysReady, _) => "PLAN-EP-3 CAP-5",
            (Ceiling::Apps, _) => "PLAN-EP-7",
            (Ceiling::FlexMaximum | Ceiling::FlexOnDemand, _) => "PLAN-FLEX-6 PLAN-FLEX-7",
            (_, Plan::Flex) => "PLAN-FLEX-8",
            (_, Plan::Consumption) => "PLAN-CON-1",
            (_, Plan::Premium) => "PLAN-EP-6",
            (_, Plan::Dedicated) => "PLAN-ASP-2",
        }
    }
}

fn over(ceiling: Ceiling, wanted: u64, allowed: u64) -> Option<Limit> {
    (wanted > allowed).then_some(Limit::Over { ceiling, wanted, allowed })
}

pub fn exceeded_limits(scenario: &Scenario, capacity: &Capacity) -> Vec<Limit> {
    let (region, sku) = (scenario.region, scenario.hosting.sku());
    let plan_limits = match &scenario.hosting {
        Hosting::Consumption { os, observed_memory_mb } => {
            let instances = if *os == Os::Linux { LINUX_CONSUMPTION_INSTANCES } else { sku.max_instances };
            let traffic = scenario.workload.groups.iter().filter_map(|group| group.traffic.as_ref());
            let longest_ms = traffic.filter_map(|traffic| traffic.duration_ms.ceil().to_u64()).max().unwrap_or(0);
            [
                over(Ceiling::ScaleOut, capacity.sum(Pool::highest), instances),
                over(Ceiling::Memory, *observed_memory_mb, sku.memory_mb),
                over(Ceiling::Timeout, longest_ms, CONSUMPTION_TIMEOUT_MS),
            ]
        }
        Hosting::Flex(flex) => flex_limits(flex, capacity),
        Hosting::Premium(premium) => premium_limits(premium, region, capacity),
        Hosting::Dedicated { .. } => [over(Ceiling::Instances, capacity.billed(), sku.max_instances), None, None],
    };
    let unavailable = support::accounts(scenario).find(|(_, redundancy)| region.offers(*redundancy) == Support::No);
    let python_on_windows = scenario.workload.runtime == Runtime::Python && scenario.hosting.os() == Os::Windows;
    let others = [
        unavailable.map(|(_, kind)| Limit::StorageNotOffered(kind)),
        python_on_windows.then_some(Limit::PythonOnWindows),
    ];
    plan_limits.into_iter().chain(others).flatten().collect()
}

/// The part of the regional quota that a number of instances takes.
pub fn flex_cores(flex: &Flex, instances: u64) -> Decimal {
    Decimal::from(instances) * flex.sku.cores()
}

fn flex_limits(flex: &Flex, capacity: &Capacity) -> [Option<Limit>; 3] {
    let cores = |instances| flex_cores(flex, instances).ceil().to_u64().unwrap_or(u64::MAX);
    let on_demand = capacity.pools.iter().map(|pool| pool.highest() - pool.billed).max().unwrap_or(0);
    [
        over(Ceiling::FlexMaximum, flex.max_instances, flex.sku.max_instances),
        over(Ceiling::FlexOnDemand, on_demand, flex.max_instances),
        over(Ceiling::StandingCores, cores(capacity.billed()), flex.quota_cores).or(over(
            Ceiling::PeakCores,
            cores(capacity.sum(Pool::highest)),
            flex.quota_cores,
        )),
    ]
}

fn premium_limits(premium: &Premium, region: &Region, capacity: &Capacity) -> [Option<Limit>; 3] {
    if region.premium_max(premium.os) == Some(0) {
        return [Some(Limit::PremiumNotOffered), None, None];
    }
    let ceiling = premium.ceiling(region);
    [
        over(Ceiling::AlwaysReady, premium.apps.iter().copied().max().unwrap_or(0), Premium::MAX_ALWAYS_READY),
        over(Ceiling::Apps, premium.apps.len() as u64, PREMIUM_APPS),
        over(Ceiling::Instances, capacity.billed(), ceiling).or(over(
            Ceiling::ScaleOut,
            capacity.sum(Pool::highest),
            ceiling,
        )),
    ]
}

/// A Premium plan can reserve more than 20 instances, but no app is kept ready on more (CAP-5).
pub fn always_ready_ceiling(scenario: &Scenario, capacity: &Capacity) -> Option<Limit> {
    over(Ceiling::AlwaysReady, capacity.billed(), Premium::MAX_ALWAYS_READY)
        .filter(|_| scenario.plan() == Plan::Premium)
}

pub(super) fn advise(scenario: &Scenario, capacity: &Capacity) -> Vec<Advice> {
    let (region, plan, os) = (scenario.region, scenario.plan(), scenario.hosting.os());
    let limits = exceeded_limits(scenario, capacity);
    let mut found: Vec<Advice> =
        limits.iter().map(|limit| Finding::Limit(*limit).fixed_by(fix(scenario, *limit))).collect();

    let lowest_known_limit =
        || Region::all().iter().filter_map(|other| other.premium_max(os)).filter(|limit| *limit > 0).min();
    let limit_unknown = plan == Plan::Premium && region.premium_max(os).is_none();
    let spread = capacity.zones.is_some();
    let unlisted_storage = support::accounts(scenario).find(|(_, kind)| region.offers(*kind) == Support::Unknown);
    found.extend(unlisted_storage.map(|(_, kind)| Finding::StorageNotListed(kind).alone()));
    let conditions = [
        (limits.is_empty() && always_ready_ceiling(scenario, capacity).is_some(), Finding::ReservedAboveAlwaysReady),
        (limit_unknown && Some(capacity.sum(Pool::highest)) > lowest_known_limit(), Finding::ScaleOutLimitUnknown),
        (plan == Plan::Flex && region.flex == Support::Unknown && !spread, Finding::FlexNotListed),
        (plan == Plan::Consumption && os == Os::Linux, Finding::LinuxConsumptionEnds),
        (region.restricted, Finding::RestrictedRegion),
        (!scenario.allows(region), Finding::RegionNotAllowed),
    ];
    found.extend(conditions.into_iter().filter(|(applies, _)| *applies).map(|(_, finding)| finding.alone()));
    found
}

fn fix(scenario: &Scenario, limit: Limit) -> Option<Fix> {
    let most = scenario.hosting.sku().max_instances;
    match limit {
        Limit::StorageNotOffered(_) => Some(Fix::ResetStorage),
        Limit::Over { ceiling: Ceiling::FlexOnDemand, wanted, .. } if wanted <= most => {
            Some(Fix::RaiseFlexMaximum(wanted))
        }
        _ => None,
    }
}
