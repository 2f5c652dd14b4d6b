//! Flex Consumption: a baseline on always-ready instances, and the time for which any instance is metered
//! (BILL-FLEX-1 to -5). Azure does not say how it routes work to instances (GAP-2), so that time has bounds.

use super::load::{self, Load, Need, whole};
use super::metering::{metered_share, metered_share_in_turn};
use super::{Estimate, Hour, Quantity, Usage};
use crate::catalog::{Meter, MeterKind, Sku};
use crate::engine::capacity::{Capacity, Pool, ZONE_REDUNDANT_MINIMUM};
use crate::scenario::{Arrivals, Flex, Group, SECONDS_PER_MONTH, Scenario};
use rust_decimal::Decimal;

/// For the high bound, Azure runs enough instances for bursts this many standard deviations above the mean.
const BURST_DEVIATIONS: f64 = 3.0;

/// How Azure may route work, from the cheapest way to the dearest. Always-ready instances take it first (PLAN-FLEX-5).
#[derive(Clone, Copy, PartialEq)]
pub enum Routing {
    /// Each instance is filled before the next gets any.
    Packed,
    /// The always-ready instances share it, and the rest is packed onto on-demand ones.
    Shared,
    /// All instances take turns, and there are enough of them for bursts.
    Scattered,
}

pub fn count(scenario: &Scenario, flex: &Flex, zones: Option<u64>) -> Usage {
    let minimum = zones.map_or(0, |_| ZONE_REDUNDANT_MINIMUM);
    let (mut day, mut pools, mut unserved) = ([Hour::default(); 24], Vec::new(), 0);
    let mut activities = [Activity::default(); 3];
    for (index, group) in scenario.workload.groups.iter().enumerate() {
        let demand = Demand::of(scenario, group);
        let configured = flex.configured(index);
        let billed = configured.max(minimum);
        let most = billed + flex.max_instances;
        for (total, routing) in activities.iter_mut().zip([Routing::Packed, Routing::Shared, Routing::Scattered]) {
            *total = total.plus(&demand.activity(billed, most, routing), 1.0);
        }
        for (slot, hour) in day.iter_mut().enumerate() {
            hour.needed += demand.need.at(slot);
            hour.billed += demand.need.at(slot).clamp(billed, most);
        }
        let overflow = demand.need.overflow(most, demand.work_waits);
        if overflow.unserved_share > 0.0 {
            unserved += overflow.unserved(group.monthly_executions());
        }
        pools.push(Pool::new(configured, billed, most, demand.needed, group.peak));
    }
    let capacity = Capacity { pools, zones, most_ready: None };
    Usage { capacity, quantities: Activity::quantities(activities, flex.sku), day, unserved }
}

/// One scale group's week, with equal hours merged, ready to be tried on any number of always-ready instances.
pub struct Demand {
    /// Instances, in the busiest hour.
    pub needed: u64,
    need: Need,
    /// Each distinct load, with the share of the week for which it holds.
    levels: Vec<(Load, f64)>,
    concurrency: f64,
    arrivals: Arrivals,
    work_waits: bool,
}

impl Demand {
    pub fn of(scenario: &Scenario, group: &Group) -> Self {
        let week = load::week(&scenario.workload, group);
        let concurrency = load::concurrency(scenario, group) as f64;
        let mut levels: Vec<(Load, f64)> = Vec::new();
        for (slot, load) in week.iter().enumerate().filter(|(_, load)| load.total_rate() > 0.0) {
            match levels.iter_mut().find(|(level, _)| level == load) {
                Some((_, share)) => *share += load::weight(slot),
                None => levels.push((*load, load::weight(slot))),
            }
        }
        let need = Need(week.map(|load| load.in_flight() / concurrency));
        let (arrivals, work_waits) = (group.arrivals, group.trigger.work_waits());
        Self { needed: need.peak(), need, levels, concurrency, arrivals, work_waits }
    }

    /// `most` counts the always-ready instances too.
    pub fn activity(&self, always_ready: u64, most: u64, routing: Routing) -> Activity {
        let ready = always_ready as f64;
        let mut total = self.levels.iter().fold(Activity { ready, ..Activity::default() }, |total, (load, share)| {
            total.plus(&self.under(*load, ready, most as f64, routing), *share)
        });
        if self.needed > most {
            let caught_up = self.need.overflow(most, self.work_waits).caught_up;
            let load = self.levels[0].0;
            total.on_demand_busy += caught_up;
            total.on_demand_rate += caught_up * self.concurrency * load.total_rate() / load.in_flight();
        }
        total
    }

    fn under(&self, offered: Load, ready: f64, most: f64, routing: Routing) -> Activity {
        let load = offered.part((most / self.instances_filled(offered)).min(1.0));
        let filled = self.instances_filled(load);
        let ready_share = if whole(filled) as f64 > ready { ready / filled } else { 1.0 };
        let (on_ready, on_demand) = (load.part(ready_share), load.part(1.0 - ready_share));
        let (ready_busy, on_demand_busy) = match routing {
            Routing::Packed => (self.packed(on_ready), self.packed(on_demand)),
            Routing::Shared if ready == 0.0 => (0.0, self.packed(on_demand)),
            Routing::Shared => (ready * self.metered(on_ready.part(1.0 / ready)), self.packed(on_demand)),
            Routing::Scattered => {
                let running = self.instances_for_bursts(load).max(ready).min(most);
                let each = metered_share_in_turn(load.part(1.0 / running), self.concurrency, self.arrivals, running);
                (ready * each, (running - ready) * each)
            }
        };
        let (ready_rate, on_demand_rate) = (on_ready.total_rate(), on_demand.total_rate());
        Activity { ready: 0.0, ready_busy, on_demand_busy, ready_rate, on_demand_rate }
    }

    fn instances_filled(&self, load: Load) -> f64 {
        load.in_flight() / self.concurrency
    }

    fn instances_for_bursts(&self, load: Load) -> f64 {
        let deviation = if self.arrivals == Arrivals::Random { (load.rate * load.duration).sqrt() } else { 0.0 };
        whole((load.in_flight() + BURST_DEVIATIONS * deviation) / self.concurrency).max(1) as f64
    }

    fn metered(&self, load: Load) -> f64 {
        metered_share(load, self.concurrency, self.arrivals)
    }

    /// The instances metered when all but the last are full.
    fn packed(&self, load: Load) -> f64 {
        let filled = self.instances_filled(load);
        if filled > 0.0 { filled.floor() + self.metered(load.part(filled.fract() / filled)) } else { 0.0 }
    }
}

/// Means over time: instances standing, instances being metered, and executions a second.
#[derive(Clone, Copy, Debug, Default)]
pub struct Activity {
    ready: f64,
    ready_busy: f64,
    on_demand_busy: f64,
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

    pub fn plus(self, other: &Self, weight: f64) -> Self {
        Self {
            ready: self.ready + other.ready * weight,
            ready_busy: self.ready_busy + other.ready_busy * weight,
            on_demand_busy: self.on_demand_busy + other.on_demand_busy * weight,
            ready_rate: self.ready_rate + other.ready_rate * weight,
            on_demand_rate: self.on_demand_rate + other.on_demand_rate * weight,
        }
    }

    /// The use of each meter in a second.
    pub fn per_second(&self, sku: &Sku) -> [f64; 5] {
        let gb = sku.memory.0 as f64 / 1024.0;
        [self.ready * gb, self.ready_busy * gb, self.ready_rate, self.on_demand_busy * gb, self.on_demand_rate]
    }

    /// Takes the activity under each [`Routing`], in that order.
    pub fn quantities(by_routing: [Self; 3], sku: &Sku) -> Vec<Quantity> {
        let gb = sku.memory.gigabytes();
        let monthly = |per_second: f64| (per_second * SECONDS_PER_MONTH as f64).round() as u64;
        let time = |kind, busy: fn(Self) -> f64| {
            let gb_seconds = |activity| Decimal::from(monthly(busy(activity) * 1000.0)) * Decimal::new(1, 3) * gb;
            let [low, central, high] = by_routing.map(gb_seconds);
            Quantity { meter: Meter::Plain(kind), amount: Estimate::around(central, low, high), standing: None }
        };
        let [baseline, ready_time, ready_executions, on_demand_time, on_demand_executions] = Self::METERS;
        let central = by_routing[Routing::Shared as usize];
        let ready_count = monthly(central.ready_rate);
        let on_demand_count = monthly(central.ready_rate + central.on_demand_rate).saturating_sub(ready_count);
        let standing = Estimate::exact(monthly(central.ready).into());
        vec![
            Quantity::standing(Meter::Plain(baseline), standing, SECONDS_PER_MONTH, Some(gb)),
            time(ready_time, |activity| activity.ready_busy),
            Quantity::counted(Meter::Plain(ready_executions), ready_count),
            time(on_demand_time, |activity| activity.on_demand_busy),
            Quantity::counted(Meter::Plain(on_demand_executions), on_demand_count),
        ]
    }
}
