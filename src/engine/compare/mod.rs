//! The same workload on every plan and size, in every region that the user allows.

mod break_even;
mod by_region;
mod candidate;
mod flex_tuning;

pub use break_even::{Axis, Chart, Crossing, EXAMPLE_DURATION_MS, Series, break_even};
pub use by_region::{RegionRow, by_region};
pub use candidate::{Candidate, Obstacle, Requirements};

use crate::catalog::{Catalog, Region, Sku};
use crate::scenario::Scenario;
use candidate::Sizing;

#[derive(Clone, Debug)]
pub struct Comparison {
    pub requirements: Requirements,
    pub regions: Vec<&'static Region>,
    /// Each size with zone redundancy off and on, in its best region. Cheapest first; those with no price last.
    pub candidates: Vec<Candidate>,
}

impl Comparison {
    /// The cheapest design that still carries the peak after losing a zone.
    pub fn recommended(&self) -> Option<&Candidate> {
        self.feasible().next()
    }

    pub fn feasible(&self) -> impl Iterator<Item = &Candidate> {
        self.candidates.iter().filter(|candidate| candidate.obstacles.is_empty())
    }

    /// Other feasible designs that may turn out no dearer, because their range overlaps the recommended one's.
    pub fn close_calls(&self) -> impl Iterator<Item = &Candidate> {
        let best = self.recommended().and_then(|best| best.cost);
        self.feasible().skip(1).filter(move |other| best.zip(other.cost).is_some_and(|(a, b)| a.overlaps(&b)))
    }
}

pub fn compare(scenario: &Scenario, catalog: &Catalog) -> Comparison {
    let requirements = Requirements::of(scenario);
    let regions = searched_regions(scenario);
    let mut candidates: Vec<Candidate> = Vec::new();
    for sku in Sku::all() {
        for zone_redundant in [false, true].into_iter().filter(|on| !on || sku.tier.has_zones()) {
            let Some(best) = Sizing::new(scenario, sku, zone_redundant, &requirements).best_of(&regions, catalog)
            else {
                continue;
            };
            let place = candidates.partition_point(|other| other.rank() <= best.rank());
            candidates.insert(place, best);
        }
    }
    Comparison { requirements, regions, candidates }
}

/// The current region comes first, so that it wins a tie. One that needs an access request must be named.
fn searched_regions(scenario: &Scenario) -> Vec<&'static Region> {
    let here = scenario.region;
    let wanted = |region: &&Region| match &scenario.search.regions {
        None => *region == here,
        Some(set) if set.regions.contains(region) => true,
        Some(set) => set.contains(region) && !region.restricted && (!set.all || region.shares_cloud_with(here)),
    };
    let others = Region::all().iter().filter(|region| *region != here);
    [here].into_iter().chain(others).filter(wanted).filter(|region| scenario.allows(region)).collect()
}
