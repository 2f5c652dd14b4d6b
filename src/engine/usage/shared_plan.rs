//! Premium and Dedicated: whole instances by the hour, which all apps and functions share.

use super::load::{self, Need, Overflow, Week};
use super::{Estimate, Hour, Quantity, Usage};
use crate::catalog::{Meter, MeterKind};
use crate::engine::capacity::{Capacity, Pool, ZONE_REDUNDANT_MINIMUM};
use crate::scenario::{Arrivals, HOURS_PER_MONTH, Premium, Scenario, Shape};
use rust_decimal::Decimal;

/// The load on a plan whose functions all share its instances.
pub struct SharedLoad {
    pub need: Need,
    pub pool: Pool,
    pub overflow: Overflow,
}

impl SharedLoad {
    pub fn of(scenario: &Scenario, configured: u64, billed: u64, most: u64) -> Self {
        let groups = &scenario.workload.groups;
        let need = Need::of(scenario, groups);
        let stated = groups.iter().filter_map(|group| group.peak).reduce(|total, peak| total + peak);
        let work_waits = groups.iter().all(|group| !group.has_traffic() || group.trigger.work_waits());
        Self {
            pool: Pool::new(configured, billed, most, need.peak(), stated),
            overflow: need.overflow(most, work_waits),
            need,
        }
    }

    /// The instances that run in a slot.
    fn running(&self, slot: usize) -> u64 {
        self.need.at(slot).clamp(self.pool.billed, self.pool.most)
    }

    pub fn into_usage(self, scenario: &Scenario, zones: Option<u64>, quantities: Vec<Quantity>) -> Usage {
        let workload = &scenario.workload;
        let overflows = self.overflow.unserved_share > 0.0;
        Usage {
            day: std::array::from_fn(|hour| Hour { needed: self.need.at(hour), billed: self.running(hour) }),
            unserved: if overflows { self.overflow.unserved(workload.monthly_executions(|_| true)) } else { 0 },
            capacity: Capacity { pools: vec![self.pool], zones, most_ready: None },
            quantities,
        }
    }
}

/// BILL-EP-1, with the floor of ZR-EP-4 and the prewarmed instance of PLAN-EP-5.
pub fn premium(scenario: &Scenario, premium: &Premium, zones: Option<u64>) -> Usage {
    let configured = scenario.hosting.stated_apps().fold(premium.plan_minimum, u64::max);
    let floor = configured.max(minimum(zones));
    let shared = SharedLoad::of(scenario, configured, floor, premium.ceiling(scenario.region).max(floor));
    let warm = recently_called(scenario, premium.prewarmed_minutes);
    let buffer = if warm.iter().any(|share| *share > 0.0) { premium.prewarmed } else { 0 };
    let prewarmed: Week<f64> = std::array::from_fn(|slot| buffer.min(shared.pool.most - shared.running(slot)) as f64);

    let mean = |of: &dyn Fn(usize) -> f64| (0..Shape::SLOTS).map(|slot| of(slot) * load::weight(slot)).sum::<f64>();
    // Instances that run anyway clear a backlog at no charge.
    let spare = mean(&|slot| (shared.running(slot) as f64 - shared.need.0[slot]).max(0.0));
    let running = mean(&|slot| shared.running(slot) as f64) + (shared.overflow.caught_up - spare).max(0.0);
    let [never, lately, always] = [0.0, mean(&|slot| prewarmed[slot] * warm[slot]), mean(&|slot| prewarmed[slot])]
        .map(|prewarmed| instance_hours(running + prewarmed));

    let hours = Estimate::around(lately, never, always);
    let quantity = |kind, size| Quantity::standing(Meter::Plain(kind), hours, HOURS_PER_MONTH, Some(size));
    let quantities = vec![
        quantity(MeterKind::PremiumVcpu, premium.sku.cores.decimal()),
        quantity(MeterKind::PremiumMemory, premium.sku.memory.gigabytes()),
    ];
    let mut usage = shared.into_usage(scenario, zones, quantities);
    usage.capacity.most_ready = Some(Premium::MAX_ALWAYS_READY);
    for (slot, hour) in usage.day.iter_mut().enumerate() {
        hour.billed += (prewarmed[slot] * warm[slot]).round() as u64;
    }
    usage
}

fn instance_hours(mean_instances: f64) -> Decimal {
    Decimal::new((mean_instances * HOURS_PER_MONTH as f64 * 1e6).round() as i64, 6).normalize()
}

/// In each slot, the share of the time at which an HTTP request has run within the last `minutes`.
fn recently_called(scenario: &Scenario, minutes: u64) -> Week<f64> {
    let (workload, seconds) = (&scenario.workload, minutes as f64 * 60.0);
    let mut uncalled = [1.0; Shape::SLOTS];
    for http in workload.http_groups() {
        for (share, load) in uncalled.iter_mut().zip(load::week(workload, http)) {
            let expected = load.rate * (seconds + load.duration);
            let no_request = match http.arrivals {
                Arrivals::Even => 1.0 - expected.min(1.0),
                Arrivals::Random | Arrivals::Batches => (-expected).exp(),
            };
            *share *= no_request * (1.0 - (load.probe_rate * seconds).min(1.0));
        }
    }
    uncalled.map(|share| 1.0 - share)
}

/// BILL-ASP-1. The plan does not scale by events (PLAN-ASP-2), so the count never follows the traffic.
pub fn dedicated(scenario: &Scenario, meter: Meter, configured: u64, zones: Option<u64>) -> Usage {
    let billed = configured.max(minimum(zones));
    let hours = Estimate::exact((billed * HOURS_PER_MONTH).into());
    let quantities = vec![Quantity::standing(meter, hours, HOURS_PER_MONTH, None)];
    SharedLoad::of(scenario, configured, billed, billed).into_usage(scenario, zones, quantities)
}

fn minimum(zones: Option<u64>) -> u64 {
    zones.map_or(1, |_| ZONE_REDUNDANT_MINIMUM)
}
