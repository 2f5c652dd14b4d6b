//! One size, set up as cheaply as the workload allows, and what rules it out.

use super::flex_tuning::Tuner;
use crate::catalog::{Catalog, Os, Plan, Redundancy, Region, Sku, Support};
use crate::engine::bill::Cashier;
use crate::engine::capacity::provision;
use crate::engine::findings::{Limit, always_ready_ceiling, exceeded_limits};
use crate::engine::usage::{self, Estimate, Usage};
use crate::engine::{resize, support};
use crate::scenario::{Hosting, Scenario};
use rust_decimal::Decimal;

/// What any design must give the workload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Requirements {
    pub memory_mb: u64,
    pub millicores: u64,
    pub os: Os,
    pub apps: usize,
}

impl Requirements {
    pub fn of(scenario: &Scenario) -> Self {
        let hosting = &scenario.hosting;
        Self {
            memory_mb: scenario.search.least_memory_mb.unwrap_or(hosting.memory_mb()),
            millicores: scenario.search.least_millicores.unwrap_or(hosting.sku().millicores),
            os: hosting.os(),
            apps: hosting.app_count(),
        }
    }

    pub fn unmet_by(&self, sku: &Sku) -> impl Iterator<Item = Obstacle> + use<> {
        let flex = sku.plan() == Plan::Flex;
        let checks = [
            (sku.memory_mb < self.memory_mb, Obstacle::TooLittleMemory),
            (sku.millicores < self.millicores, Obstacle::TooFewCores),
            (flex && self.os != Os::Linux, Obstacle::LinuxOnly),
            (flex && self.apps > 1, Obstacle::OneAppOnly),
        ];
        checks.into_iter().filter_map(|(unmet, obstacle)| unmet.then_some(obstacle))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Nonzonal,
    SizeHasNoZones,
    RegionHasNoSupport,
    RegionNotListed,
    TooLittleMemory,
    TooFewCores,
    LinuxOnly,
    OneAppOnly,
    Limit(Limit),
    NoPrice,
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub scenario: Scenario,
    pub instances: u64,
    /// Monthly compute. `None` where a price is missing or the design cannot exist.
    pub cost: Option<Estimate>,
    /// Empty if the design carries the peak after losing a zone.
    pub obstacles: Vec<Obstacle>,
}

impl Candidate {
    pub(super) fn rank(&self) -> Decimal {
        self.cost.map_or(Decimal::MAX, |cost| cost.central)
    }
}

/// A size with its instances set, which is then tried in one region after another.
pub(super) struct Sizing {
    scenario: Scenario,
    unmet: Vec<Obstacle>,
    tuner: Option<Tuner>,
    /// Usage depends on the region only through Flex's rates and Premium's limit, so most regions share one.
    counted: Vec<(Terms, Hosting, Usage)>,
}

#[derive(PartialEq)]
enum Terms {
    Any,
    Ceiling(u64),
    FlexRates(Vec<Option<(Decimal, Decimal)>>),
}

impl Sizing {
    pub fn new(base: &Scenario, sku: &'static Sku, zone_redundant: bool, requirements: &Requirements) -> Self {
        let mut scenario = resize::rehost(base, sku);
        scenario.zone_redundant = zone_redundant;
        if let Hosting::Consumption { observed_memory_mb, .. } = &mut scenario.hosting {
            *observed_memory_mb = requirements.memory_mb.min(sku.memory_mb);
        }
        if sku.plan() == Plan::Dedicated {
            // It has to carry the traffic as well as the peak, since it does not scale by itself.
            let pool = &usage::count(&scenario, zone_redundant).capacity.pools[0];
            let for_peak = if zone_redundant { provision(pool.peak, scenario.zones) } else { 0 };
            scenario.hosting.set_instances(&[pool.highest().max(for_peak)]);
        } else if zone_redundant {
            resize::over_provision(&mut scenario);
        }
        let tuner = (sku.plan() == Plan::Flex).then(|| Tuner::new(&scenario));
        Self { scenario, unmet: requirements.unmet_by(sku).collect(), tuner, counted: Vec::new() }
    }

    /// The region with the fewest obstacles, and among those the cheapest.
    pub fn best_of(mut self, regions: &[&'static Region], catalog: &Catalog) -> Option<Candidate> {
        let storage = (self.scenario.storage.host, self.scenario.deployment_storage());
        let tried = regions.iter().map(|region| {
            self.place(region, storage);
            (*region, self.assess(catalog))
        });
        let (region, (counted, cost, obstacles)) = tried
            .min_by_key(|(_, (_, cost, obstacles))| (cost.is_none(), obstacles.len(), cost.map(|cost| cost.central)))?;
        let (_, hosting, usage) = self.counted.swap_remove(counted);
        self.scenario.hosting = hosting;
        self.place(region, storage);
        Some(Candidate { scenario: self.scenario, instances: usage.capacity.billed(), cost, obstacles })
    }

    /// Keeps the user's storage where the region offers it, so that storage never rules a design out.
    fn place(&mut self, region: &'static Region, (host, deployment): (Option<Redundancy>, Option<Redundancy>)) {
        let offered = |kind: &Redundancy| region.offers(*kind) != Support::No;
        self.scenario.region = region;
        self.scenario.storage.host = host.filter(offered);
        if let Hosting::Flex(flex) = &mut self.scenario.hosting {
            flex.deployment_storage = deployment.filter(offered);
        }
        if self.scenario.zone_redundant && region.zones != Support::No {
            resize::upgrade_storage(&mut self.scenario);
        }
    }

    fn assess(&mut self, catalog: &Catalog) -> (usize, Option<Estimate>, Vec<Obstacle>) {
        let index = self.count(catalog);
        let (scenario, usage) = (&self.scenario, &self.counted[index].2);
        let sku = scenario.hosting.sku();
        let zones = match support::zone_support(scenario, sku, scenario.region) {
            _ if !sku.tier.has_zones() => Some(Obstacle::SizeHasNoZones),
            _ if !scenario.zone_redundant => Some(Obstacle::Nonzonal),
            Support::No => return (index, None, vec![Obstacle::RegionHasNoSupport]),
            Support::Unknown => Some(Obstacle::RegionNotListed),
            Support::Yes => None,
        };
        let cost = Cashier::for_region(scenario, catalog).bill(&usage.quantities).total();
        let mut limits = exceeded_limits(scenario, &usage.capacity);
        if limits.is_empty() {
            limits.extend(always_ready_ceiling(scenario, &usage.capacity));
        }
        let mut obstacles: Vec<Obstacle> = zones.into_iter().collect();
        obstacles.extend(&self.unmet);
        obstacles.extend(limits.into_iter().map(Obstacle::Limit));
        obstacles.extend(cost.is_none().then_some(Obstacle::NoPrice));
        (index, cost, obstacles)
    }

    fn count(&mut self, catalog: &Catalog) -> usize {
        let terms = match &self.scenario.hosting {
            Hosting::Premium(premium) => Terms::Ceiling(premium.ceiling(self.scenario.region)),
            Hosting::Flex(_) => Terms::FlexRates(Tuner::rates(&Cashier::for_region(&self.scenario, catalog))),
            _ => Terms::Any,
        };
        let known = self.counted.iter().position(|(known, ..)| *known == terms);
        if let Some(tuner) = &self.tuner {
            let tuned = match known {
                Some(index) => self.counted[index].1.clone(),
                None => tuner.cheapest(&self.scenario, catalog),
            };
            if let (Hosting::Flex(flex), Hosting::Flex(tuned)) = (&mut self.scenario.hosting, tuned) {
                (flex.always_ready, flex.max_instances) = (tuned.always_ready, tuned.max_instances);
            }
        }
        known.unwrap_or_else(|| {
            let usage = usage::count(&self.scenario, self.scenario.zone_redundant);
            self.counted.push((terms, self.scenario.hosting.clone(), usage));
            self.counted.len() - 1
        })
    }
}
