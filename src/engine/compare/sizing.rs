//! One size, set up as cheaply as the workload allows, and tried in one region after another.

use super::candidate::{Candidate, Obstacle, Requirements};
use super::flex_tuning::Tuner;
use crate::catalog::{Catalog, Redundancy, Region, Sku, Support};
use crate::engine::bill::Pricer;
use crate::engine::judgement::{Judgement, judge};
use crate::engine::usage::{self, Usage};
use crate::engine::{Estimate, resize, support};
use crate::scenario::{Hosting, Scenario};
use rust_decimal::Decimal;

pub(super) struct Sizing {
    scenario: Scenario,
    /// The user's host and deployment storage.
    storage: (Option<Redundancy>, Option<Redundancy>),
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

/// The size in one region.
struct Trial {
    region: &'static Region,
    /// An index into `Sizing::counted`.
    counted: usize,
    judgement: Judgement,
    cost: Option<Estimate>,
    obstacles: Vec<Obstacle>,
}

impl Trial {
    fn monthly(&self) -> Decimal {
        self.cost.map_or(Decimal::MAX, |cost| cost.central)
    }
}

impl Sizing {
    pub fn new(base: &Scenario, sku: &'static Sku, zone_redundant: bool, requirements: &Requirements) -> Self {
        let mut scenario = resize::rehost(base, sku);
        scenario.zone_redundant = zone_redundant;
        if let Hosting::Consumption { observed_memory, .. } = &mut scenario.hosting {
            *observed_memory = requirements.memory.min(sku.memory);
        }
        requirements.pin_in(&mut scenario);
        if zone_redundant {
            resize::over_provision(&mut scenario);
        } else {
            resize::cover_peak_without_zones(&mut scenario);
        }
        resize::keep_largest_app(base, &mut scenario);
        Self {
            storage: (scenario.storage.host, scenario.deployment_storage()),
            unmet: requirements.unmet_by(sku).collect(),
            tuner: sku.plan().scales_by_group().then(|| Tuner::new(&scenario)),
            counted: Vec::new(),
            scenario,
        }
    }

    /// First the region with the fewest obstacles, and among those the cheapest. Then, if there is one, a cheaper region
    /// that only has to be confirmed. Regions that do not offer the design are left out.
    pub fn best_of(mut self, regions: &[&'static Region], catalog: &Catalog) -> Vec<Candidate> {
        let trials: Vec<Trial> = regions.iter().filter_map(|region| self.try_in(region, catalog)).collect();
        let Some(best) = trials.iter().min_by_key(|trial| (trial.obstacles.len(), trial.monthly())) else {
            return Vec::new();
        };
        let unconfirmed = trials.iter().filter(|trial| trial.obstacles == [Obstacle::RegionNotListed]);
        let cheaper = unconfirmed.min_by_key(|trial| trial.monthly()).filter(|trial| trial.monthly() < best.monthly());
        [best].into_iter().chain(cheaper).map(|trial| self.candidate(trial)).collect()
    }

    fn candidate(&mut self, trial: &Trial) -> Candidate {
        self.scenario.hosting = self.counted[trial.counted].1.clone();
        self.place(trial.region);
        let mut scenario = self.scenario.clone();
        scenario.recovery.secondary.take_if(|secondary| *secondary == trial.region);
        Candidate::new(
            scenario,
            trial.judgement.clone(),
            &self.counted[trial.counted].2,
            trial.cost,
            trial.obstacles.clone(),
        )
    }

    /// Keeps the user's storage where the region offers it, so that storage never rules a design out.
    fn place(&mut self, region: &'static Region) {
        self.scenario.region = region;
        self.scenario.set_storage(self.storage.0, self.storage.1);
        resize::reset_storage(&mut self.scenario);
        if self.scenario.zone_redundant {
            resize::upgrade_storage(&mut self.scenario);
        }
    }

    fn try_in(&mut self, region: &'static Region, catalog: &Catalog) -> Option<Trial> {
        let sku = self.scenario.hosting.sku();
        if self.scenario.zone_redundant && support::zone_support(&self.scenario, sku, region) == Support::No {
            return None;
        }
        self.place(region);
        let counted = self.count(catalog);
        let (scenario, usage) = (&self.scenario, &self.counted[counted].2);
        let judgement = judge(scenario, &usage.capacity);
        let mut obstacles = Obstacle::all_in(scenario, &judgement, usage);
        obstacles.extend(&self.unmet);
        let cost = Pricer::for_region(scenario, catalog).bill(&usage.quantities).total();
        Some(Trial { region, counted, judgement, cost, obstacles })
    }

    fn count(&mut self, catalog: &Catalog) -> usize {
        let terms = match &self.scenario.hosting {
            Hosting::Premium(premium) => Terms::Ceiling(premium.ceiling(self.scenario.region)),
            Hosting::Flex(_) => Terms::FlexRates(Tuner::rates(&Pricer::for_region(&self.scenario, catalog))),
            Hosting::Consumption { .. } | Hosting::Dedicated { .. } => Terms::Any,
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
