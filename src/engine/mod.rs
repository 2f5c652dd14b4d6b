//! Azure's rules, applied to a scenario. The engine has no DOM, clock, network or human language: it returns data.
//!
//! [`evaluate`] counts usage and then prices it. Searches and drills are built from the same steps.

pub mod bill;
pub mod capacity;
pub mod compare;
pub mod drill;
pub mod findings;
pub mod readiness;
pub mod recovery;
pub mod resize;
pub mod support;
pub mod usage;

use crate::catalog::{Catalog, Plan, Support};
use crate::scenario::Scenario;
use bill::{Bill, Cashier};
use findings::{Advice, Severity};
use rust_decimal::Decimal;
use support::Verdict;
use usage::Usage;

/// What a design uses in one region, and what the plan's own meters charge for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Quote {
    pub usage: Usage,
    pub compute: Bill,
}

impl Quote {
    /// The design as Azure would run it: nonzonal where zone redundancy cannot be had.
    pub fn of(scenario: &Scenario, catalog: &Catalog) -> Self {
        Self::with_zones(scenario, catalog, support::is_spread(scenario))
    }

    fn with_zones(scenario: &Scenario, catalog: &Catalog, spread: bool) -> Self {
        let usage = usage::count(scenario, spread);
        Self { compute: Cashier::for_region(scenario, catalog).bill(&usage.quantities), usage }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub verdict: Verdict,
    pub support: Support,
    pub off: Quote,
    /// Absent where zone redundancy cannot be on.
    pub on: Option<Quote>,
    /// Whether the design in force is the zone-redundant one.
    pub spread: bool,
    pub storage: Bill,
    /// Most severe first.
    pub advice: Vec<Advice>,
}

pub fn evaluate(scenario: &Scenario, catalog: &Catalog) -> Assessment {
    let support = support::zone_support(scenario, scenario.hosting.sku(), scenario.region);
    let mut assessment = Assessment {
        verdict: support::verdict(scenario),
        support,
        off: Quote::with_zones(scenario, catalog, false),
        on: (support != Support::No).then(|| Quote::with_zones(scenario, catalog, true)),
        spread: support::is_spread(scenario),
        storage: Cashier::for_region(scenario, catalog).bill(&usage::storage(scenario)),
        advice: Vec::new(),
    };
    assessment.advice = findings::advise(scenario, assessment.quote(), catalog);
    assessment
}

impl Assessment {
    /// The design in force.
    pub fn quote(&self) -> &Quote {
        self.on.as_ref().filter(|_| self.spread).unwrap_or(&self.off)
    }

    pub fn capacity(&self) -> &capacity::Capacity {
        &self.quote().usage.capacity
    }

    pub fn compute_monthly(&self) -> Option<Decimal> {
        self.quote().compute.monthly()
    }

    /// What zone redundancy adds, which may be negative. `None` where it cannot be on or a price is missing.
    pub fn zone_extra_monthly(&self) -> Option<Decimal> {
        Some(self.on.as_ref()?.compute.monthly()? - self.off.compute.monthly()?)
    }

    /// The findings that stop the design from being deployed as it stands.
    /// Compute and host storage together.
    pub fn bill(&self) -> Bill {
        Bill::joined([&self.quote().compute, &self.storage])
    }

    pub fn blockers(&self) -> impl Iterator<Item = &Advice> {
        self.advice.iter().filter(|advice| advice.finding.severity() == Severity::Blocker)
    }
}

/// A plan that is set to exactly two instances pays nothing more for zones, but only zones stop it from running one.
pub fn second_instance_monthly(scenario: &Scenario, assessment: &Assessment, catalog: &Catalog) -> Option<Decimal> {
    let at_minimum = assessment.spread && assessment.capacity().billed() == capacity::ZONE_REDUNDANT_MINIMUM;
    if !at_minimum || scenario.plan() == Plan::Flex || !assessment.zone_extra_monthly()?.is_zero() {
        return None;
    }
    let mut single = Scenario { zone_redundant: false, ..resize::rehost(scenario, scenario.hosting.sku()) };
    resize::cover_peak(&mut single);
    let saved = assessment.compute_monthly()? - Quote::of(&single, catalog).compute.monthly()?;
    (saved > Decimal::ZERO).then_some(saved)
}
