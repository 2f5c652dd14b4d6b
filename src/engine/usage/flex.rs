//! Flex Consumption: a baseline on always-ready instances, and the time for which any instance is busy
//! (BILL-FLEX-1 to -5). Azure does not say how it packs work (GAP-2), so busy time is an estimate with bounds.

use super::load::{self, Load, whole};
use super::{Estimate, Hour, Quantity, Usage, gigabytes};
use crate::catalog::{Meter, MeterKind, Sku};
use crate::engine::capacity::{Capacity, Pool, ZONE_REDUNDANT_MINIMUM};
use crate::scenario::{Flex, Group, SECONDS_PER_MONTH, Scenario, Shape};
use rust_decimal::Decimal;

const SHORTEST_PERIOD_SECONDS: f64 = 1.0;
const STEPS_PER_SECOND: f64 = 10.0;
/// For the high bound, Azure runs enough instances for bursts this many standard deviations above the mean.
const BURST_DEVIATIONS: f64 = 3.0;

pub fn count(scenario: &Scenario, flex: &Flex, zones: Option<u64>) -> Usage {
    let minimum = zones.map_or(0, |_| ZONE_REDUNDANT_MINIMUM);
    let mut day = [Hour::default(); 24];
    let mut activity = Activity::default();
    let mut pools = Vec::new();
    for (index, group) in scenario.workload.groups.iter().enumerate() {
        let demand = Demand::of(scenario, group);
        let configured = flex.configured(index);
        let billed = configured.max(minimum);
        activity = activity.plus(&demand.activity(billed), 1.0);
        for (hour, needed) in day.iter_mut().zip(demand.day) {
            hour.needed += needed;
            hour.billed += needed.max(billed);
        }
        let needed = demand.needed();
        pools.push(Pool { configured, billed, needed, peak: group.peak.unwrap_or(needed), elastic: true });
    }
    Usage { capacity: Capacity { pools, zones }, quantities: activity.quantities(flex.sku), day }
}

/// One scale group's week, with equal hours merged, ready to be tried on any number of always-ready instances.
pub struct Demand {
    /// Each distinct load, with the hours a week for which it holds.
    levels: Vec<(Load, u64)>,
    concurrency: f64,
    day: [u64; 24],
}

impl Demand {
    pub fn of(scenario: &Scenario, group: &Group) -> Self {
        let week = load::week(&scenario.workload, group);
        let concurrency = load::concurrency(scenario, group) as f64;
        let mut levels: Vec<(Load, u64)> = Vec::new();
        for (slot, load) in week.iter().enumerate().filter(|(_, load)| load.rate > 0.0) {
            match levels.iter_mut().find(|(level, _)| level == load) {
                Some((_, hours)) => *hours += Shape::times_a_week(slot),
                None => levels.push((*load, Shape::times_a_week(slot))),
            }
        }
        Self { levels, concurrency, day: std::array::from_fn(|hour| whole(week[hour].in_flight / concurrency)) }
    }

    pub fn needed(&self) -> u64 {
        self.levels.iter().map(|(load, _)| whole(load.in_flight / self.concurrency)).max().unwrap_or(0)
    }

    pub fn activity(&self, always_ready: u64) -> Activity {
        let ready = always_ready as f64;
        self.levels.iter().fold(Activity { ready, ..Activity::default() }, |total, (load, hours)| {
            total.plus(&Activity::under(*load, self.concurrency, ready), *hours as f64 / Shape::HOURS_PER_WEEK as f64)
        })
    }
}

/// Means over time: instances standing, instances being metered (low, central, high), and executions a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Activity {
    ready: f64,
    ready_busy: [f64; 3],
    on_demand_busy: [f64; 3],
    ready_rate: f64,
    on_demand_rate: f64,
}

impl Activity {
    /// The meters that [`Self::per_second`] measures, in its order.
    pub const METERS: [MeterKind; 5] = [
        MeterKind::FlexBaseline,
        MeterKind::FlexReadyTime,
        MeterKind::FlexReadyExecutions,
        MeterKind::FlexOnDemandTime,
        MeterKind::FlexOnDemandExecutions,
    ];

    /// Central: work arrives at fixed intervals, is shared evenly over the always-ready instances up to their
    /// concurrency, and the rest fills as few on-demand instances as it can.
    /// Low: work comes in batches that fill each instance, so that no minimum or rounding is ever paid.
    /// High: work comes at random and is spread evenly over enough instances for its bursts.
    fn under(load: Load, concurrency: f64, ready: f64) -> Self {
        let duration = load.in_flight / load.rate;
        let period = (whole(duration * STEPS_PER_SECOND) as f64 / STEPS_PER_SECOND).max(SHORTEST_PERIOD_SECONDS);
        // No moment is metered twice, so instances bill at most the clock.
        let metered = |in_flight: f64, instances: f64| (in_flight / duration * period).min(instances);

        let overflows = whole(load.in_flight / concurrency) as f64 > ready;
        let on_ready = if overflows { ready * concurrency } else { load.in_flight };
        let overflow = load.in_flight - on_ready;
        let full = (overflow / concurrency).floor();
        let on_demand = full + metered(overflow - full * concurrency, 1.0);

        let burst = whole((load.in_flight + BURST_DEVIATIONS * load.in_flight.sqrt()) / concurrency).max(1) as f64;
        let scattered = metered(load.in_flight, burst) * (burst - ready).max(0.0) / burst;
        let ready_busy = metered(on_ready, ready);
        Self {
            ready: 0.0,
            ready_busy: [on_ready / concurrency, ready_busy, ready_busy],
            on_demand_busy: [overflow / concurrency, on_demand, on_demand.max(scattered)],
            ready_rate: on_ready / duration,
            on_demand_rate: overflow / duration,
        }
    }

    pub fn plus(mut self, other: &Self, weight: f64) -> Self {
        self.ready += other.ready * weight;
        self.ready_rate += other.ready_rate * weight;
        self.on_demand_rate += other.on_demand_rate * weight;
        for bound in 0..3 {
            self.ready_busy[bound] += other.ready_busy[bound] * weight;
            self.on_demand_busy[bound] += other.on_demand_busy[bound] * weight;
        }
        self
    }

    /// The central use of each meter in a second.
    pub fn per_second(&self, sku: &Sku) -> [f64; 5] {
        let gb = sku.memory_mb as f64 / 1024.0;
        [self.ready * gb, self.ready_busy[1] * gb, self.ready_rate, self.on_demand_busy[1] * gb, self.on_demand_rate]
    }

    pub fn quantities(&self, sku: &Sku) -> Vec<Quantity> {
        let gb = gigabytes(sku.memory_mb);
        let monthly = |per_second: f64| (per_second * SECONDS_PER_MONTH as f64).round() as u64;
        let gb_seconds = |busy: f64| Decimal::from(monthly(busy * 1000.0)) * Decimal::new(1, 3) * gb;
        let time = |kind, busy: [f64; 3]| {
            let [low, central, high] = busy.map(gb_seconds);
            Quantity { meter: Meter::Plain(kind), amount: Estimate { low, central, high }, standing: None }
        };
        let [baseline, ready_time, ready_executions, on_demand_time, on_demand_executions] = Self::METERS;
        let ready_count = monthly(self.ready_rate);
        let on_demand_count = monthly(self.ready_rate + self.on_demand_rate).saturating_sub(ready_count);
        vec![
            Quantity::standing(Meter::Plain(baseline), monthly(self.ready).into(), SECONDS_PER_MONTH, Some(gb)),
            time(ready_time, self.ready_busy),
            Quantity::counted(Meter::Plain(ready_executions), ready_count),
            time(on_demand_time, self.on_demand_busy),
            Quantity::counted(Meter::Plain(on_demand_executions), on_demand_count),
        ]
    }
}
