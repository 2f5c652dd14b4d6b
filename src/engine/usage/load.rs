//! Traffic turned into work in flight, for each kind of hour in the week. These are estimates of time, so they use
//! floats; money never does.

use crate::catalog::Cores;
use crate::scenario::{Group, Runtime, SECONDS_PER_MONTH, Scenario, Shape, Workload};

/// Flex's own default (PLAN-FLEX-10), and our assumption for the plans that state none (GAP-5).
pub const CONCURRENCY_PER_CORE: u64 = 16;
/// Our assumption. It only has to be short: every plan's minimum charge is longer.
pub const PROBE_MS: u64 = 10;
/// Keeps 10.000000000000002 instances from becoming 11.
const ROUNDING_NOISE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    /// The app's own executions a second.
    pub rate: f64,
    /// Of one of those, in seconds.
    pub duration: f64,
    /// Health probes a second.
    pub probe_rate: f64,
}

impl Load {
    pub fn total_rate(self) -> f64 {
        self.rate + self.probe_rate
    }

    /// Executions running at once, on average.
    pub fn in_flight(self) -> f64 {
        self.rate * self.duration + self.probe_rate * PROBE_MS as f64 / 1000.0
    }

    pub fn part(self, share: f64) -> Self {
        Self { rate: self.rate * share, probe_rate: self.probe_rate * share, ..self }
    }
}

pub type Week<T> = [T; Shape::SLOTS];

pub fn week(workload: &Workload, group: &Group) -> Week<Load> {
    let probes = if group.is_http() { workload.monthly_probes } else { 0 };
    let probe_rate = probes as f64 / SECONDS_PER_MONTH as f64;
    let mut week = [Load { probe_rate, ..Load::default() }; Shape::SLOTS];
    for traffic in &group.traffic {
        let duration = traffic.duration_seconds();
        for (load, rate) in week.iter_mut().zip(traffic.rates()) {
            // Functions that share instances count as one, with the mean of their durations.
            load.duration = if load.rate > 0.0 {
                (load.rate * load.duration + rate * duration) / (load.rate + rate)
            } else {
                duration
            };
            load.rate += rate;
        }
    }
    week
}

/// The share of the week that a slot stands for.
pub fn weight(slot: usize) -> f64 {
    Shape::times_a_week(slot) as f64 / Shape::HOURS_PER_WEEK as f64
}

pub fn default_concurrency(scenario: &Scenario, group: &Group) -> u64 {
    if scenario.plan().has_documented_concurrency() && scenario.workload.apps[group.app].runtime == Runtime::Python {
        return 1;
    }
    (scenario.hosting.sku().cores * CONCURRENCY_PER_CORE / Cores::ONE).max(1)
}

pub fn concurrency(scenario: &Scenario, group: &Group) -> u64 {
    group.concurrency.unwrap_or_else(|| default_concurrency(scenario, group))
}

/// Rounds up, and any work at all takes one (PLAN-FLEX-11).
pub fn whole(amount: f64) -> u64 {
    ((amount - ROUNDING_NOISE).ceil() as u64).max(u64::from(amount > 0.0))
}

/// The instances that some scale groups fill between them, before rounding up.
pub struct Need(pub Week<f64>);

impl Need {
    pub fn of(scenario: &Scenario, groups: &[Group]) -> Self {
        let workload = &scenario.workload;
        let mut instances = [0.0; Shape::SLOTS];
        for group in groups.iter().filter(|group| group.has_traffic() || workload.monthly_probes > 0) {
            let concurrency = concurrency(scenario, group) as f64;
            for (total, load) in instances.iter_mut().zip(&week(workload, group)) {
                *total += load.in_flight() / concurrency;
            }
        }
        Self(instances)
    }

    pub fn at(&self, slot: usize) -> u64 {
        whole(self.0[slot])
    }

    pub fn peak(&self) -> u64 {
        whole(self.0.iter().copied().fold(0.0, f64::max))
    }

    /// What becomes of the work that more than `most` instances would be needed for.
    pub fn overflow(&self, most: u64, work_waits: bool) -> Overflow {
        if self.peak() <= most {
            return Overflow::default();
        }
        let mean = |of: &dyn Fn(f64) -> f64| (0..Shape::SLOTS).map(|slot| of(self.0[slot]) * weight(slot)).sum::<f64>();
        let excess = mean(&|need| (need - most as f64).max(0.0));
        let room = if work_waits { mean(&|need| (most as f64 - need).max(0.0)) } else { 0.0 };
        Overflow { caught_up: excess.min(room), unserved_share: (excess - room).max(0.0) / mean(&|need| need) }
    }
}

/// Work beyond a plan's maximum. What can wait is done in quieter hours, as far as they have room.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overflow {
    /// The instances that it keeps busy then, as a mean over the month.
    pub caught_up: f64,
    /// Of all the work.
    pub unserved_share: f64,
}

impl Overflow {
    pub fn unserved(self, executions: u64) -> u64 {
        (executions as f64 * self.unserved_share).round() as u64
    }
}
