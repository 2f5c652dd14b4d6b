//! Traffic turned into work in flight, for each kind of hour in the week. These are estimates of time, so they use
//! floats; money never does.

use crate::catalog::Plan;
use crate::scenario::{Group, Runtime, SECONDS_PER_MONTH, Scenario, Shape, Trigger, Workload};

/// Flex's own default (PLAN-FLEX-10), and our assumption for the plans that state none (GAP-5).
pub const CONCURRENCY_PER_CORE: u64 = 16;
/// Our assumption. It only has to be short: every plan's minimum charge is longer.
pub const PROBE_MS: u64 = 10;
/// Keeps 10.000000000000002 instances from becoming 11.
const ROUNDING_NOISE: f64 = 1e-9;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    /// Executions a second.
    pub rate: f64,
    /// Executions running at once, on average.
    pub in_flight: f64,
}

pub type Week = [Load; Shape::SLOTS];

pub fn week(workload: &Workload, group: &Group) -> Week {
    let probes = if group.trigger == Trigger::Http { workload.monthly_probes } else { 0 };
    let probe_rate = probes as f64 / SECONDS_PER_MONTH as f64;
    let probes = Load { rate: probe_rate, in_flight: probe_rate * PROBE_MS as f64 / 1000.0 };
    let mut week = [probes; Shape::SLOTS];
    if let Some(traffic) = &group.traffic {
        let (rates, duration) = (traffic.rates(), traffic.duration_seconds());
        for (load, rate) in week.iter_mut().zip(&rates) {
            load.rate += rate;
            load.in_flight += rate * duration;
        }
    }
    week
}

pub fn default_concurrency(scenario: &Scenario) -> u64 {
    if scenario.plan() == Plan::Flex && scenario.workload.runtime == Runtime::Python {
        return 1;
    }
    (scenario.hosting.sku().millicores * CONCURRENCY_PER_CORE / 1000).max(1)
}

pub fn concurrency(scenario: &Scenario, group: &Group) -> u64 {
    group.concurrency.unwrap_or_else(|| default_concurrency(scenario))
}

/// Rounds up, and any work at all takes one (PLAN-FLEX-11).
pub fn whole(amount: f64) -> u64 {
    ((amount - ROUNDING_NOISE).ceil() as u64).max(u64::from(amount > 0.0))
}

/// The instances needed in each slot on a plan where all functions share them.
pub fn shared_need(scenario: &Scenario) -> [u64; Shape::SLOTS] {
    let mut instances = [0.0; Shape::SLOTS];
    for group in busy_groups(&scenario.workload) {
        let concurrency = concurrency(scenario, group) as f64;
        for (total, load) in instances.iter_mut().zip(&week(&scenario.workload, group)) {
            *total += load.in_flight / concurrency;
        }
    }
    instances.map(whole)
}

fn busy_groups(workload: &Workload) -> impl Iterator<Item = &Group> {
    workload.groups.iter().filter(|group| group.traffic.is_some() || workload.monthly_probes > 0)
}
