//! A design in a comparison, and what rules it out.

use crate::catalog::{Cores, Megabytes, Os, Sku, Support};
use crate::engine::Estimate;
use crate::engine::judgement::{Gap, Judgement, Verdict};
use crate::engine::limits::{Limit, past_ready_ceiling};
use crate::engine::usage::Usage;
use crate::scenario::Scenario;
use rust_decimal::Decimal;

/// What any design must give the workload.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Requirements {
    pub memory: Megabytes,
    pub cores: Cores,
    pub os: Os,
}

impl Requirements {
    pub fn of(scenario: &Scenario) -> Self {
        let hosting = &scenario.hosting;
        Self {
            memory: scenario.search.least_memory.unwrap_or(hosting.memory()),
            cores: scenario.search.least_cores.unwrap_or(hosting.sku().cores),
            os: hosting.os(),
        }
    }

    pub fn unmet_by(&self, sku: &Sku) -> impl Iterator<Item = Obstacle> + use<> {
        let plan = sku.plan();
        let checks = [
            (sku.memory < self.memory, Obstacle::TooLittleMemory),
            (sku.cores < self.cores, Obstacle::TooFewCores),
            (self.os == Os::Windows && !plan.offers_windows(), Obstacle::LinuxOnly),
        ];
        checks.into_iter().filter_map(|(unmet, obstacle)| unmet.then_some(obstacle))
    }

    /// Writes down those that a design's own size would not imply, so that adopting it does not change the question.
    pub(super) fn pin_in(&self, design: &mut Scenario) {
        let implied = Self::of(design);
        if implied.memory != self.memory {
            design.search.least_memory = Some(self.memory);
        }
        if implied.cores != self.cores {
            design.search.least_cores = Some(self.cores);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Nonzonal,
    SizeHasNoZones,
    RegionHasNoSupport,
    RegionNotListed,
    Gap(Gap),
    ShortOfPeak,
    TooLittleMemory,
    TooFewCores,
    LinuxOnly,
    Limit(Limit),
}

impl Obstacle {
    /// The engine's judgement of a design, as reasons not to choose it.
    pub(super) fn all_in(design: &Scenario, judgement: &Judgement, usage: &Usage) -> Vec<Self> {
        let zones = match judgement.support {
            _ if judgement.verdict == Verdict::NeedsOtherSku => Some(Self::SizeHasNoZones),
            _ if !design.zone_redundant => Some(Self::Nonzonal),
            Support::No => Some(Self::RegionHasNoSupport),
            Support::Unknown => Some(Self::RegionNotListed),
            Support::Yes => None,
        };
        let mut obstacles: Vec<Self> = zones.into_iter().chain(judgement.gap.map(Self::Gap)).collect();
        obstacles.extend(judgement.limits.iter().map(|exceeded| Self::Limit(exceeded.limit)));
        if judgement.spread
            && judgement.carries_peak == Some(false)
            && judgement.gap.is_none()
            && judgement.limits.is_empty()
        {
            let wanted = usage.capacity.provision(design.zones).unwrap_or(0);
            obstacles.push(past_ready_ceiling(&usage.capacity, wanted).map_or(Self::ShortOfPeak, Self::Limit));
        }
        obstacles
    }
}

#[derive(Clone, Debug)]
pub struct Candidate {
    pub scenario: Scenario,
    pub judgement: Judgement,
    /// Billed while idle.
    pub instances: u64,
    /// Paid for in full, as a mean over the month.
    pub mean_instances: Decimal,
    /// Monthly compute. `None` where a price is missing.
    pub cost: Option<Estimate>,
    /// Empty if the design carries the peak after losing a zone.
    pub obstacles: Vec<Obstacle>,
}

impl Candidate {
    pub(super) fn new(
        scenario: Scenario,
        judgement: Judgement,
        usage: &Usage,
        cost: Option<Estimate>,
        obstacles: Vec<Obstacle>,
    ) -> Self {
        Self {
            scenario,
            judgement,
            instances: usage.capacity.billed(),
            mean_instances: usage.mean_instances(),
            cost,
            obstacles,
        }
    }

    pub fn works(&self) -> bool {
        self.obstacles.is_empty()
    }

    /// Whether it would do for someone who needs no zones.
    pub fn works_without_zones(&self) -> bool {
        matches!(self.obstacles[..], [Obstacle::Nonzonal | Obstacle::SizeHasNoZones])
    }

    /// Whether it would work if its region turned out to offer zone redundancy.
    pub fn works_if_confirmed(&self) -> bool {
        self.obstacles == [Obstacle::RegionNotListed]
    }

    pub(super) fn rank(&self) -> Decimal {
        self.cost.map_or(Decimal::MAX, |cost| cost.central)
    }
}
