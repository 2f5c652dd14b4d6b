//! Premium and Dedicated: whole instances by the hour, which all apps and functions share.

use super::{Hour, Quantity, Usage, gigabytes, load};
use crate::catalog::{Meter, MeterKind, Plan};
use crate::engine::capacity::{Capacity, Pool, ZONE_REDUNDANT_MINIMUM};
use crate::scenario::{HOURS_PER_MONTH, Premium, Scenario, Shape, Trigger};
use rust_decimal::Decimal;

/// BILL-EP-1, with the floor of ZR-EP-4 and the prewarmed instance of PLAN-EP-5.
pub fn premium(scenario: &Scenario, premium: &Premium, zones: Option<u64>) -> Usage {
    let configured = premium.apps.iter().copied().fold(premium.plan_minimum, u64::max);
    let floor = configured.max(minimum(zones));
    let ceiling = premium.ceiling(scenario.region).max(floor);
    let need = load::shared_need(scenario);
    let workload = &scenario.workload;
    let http =
        workload.groups.iter().find(|group| group.trigger == Trigger::Http).map(|group| load::week(workload, group));

    let billed: [u64; Shape::SLOTS] = std::array::from_fn(|slot| {
        let prewarmed = if http.is_some_and(|week| week[slot].rate > 0.0) { premium.prewarmed } else { 0 };
        (need[slot].max(floor) + prewarmed).min(ceiling)
    });
    let weekly_hours: u64 = billed.iter().enumerate().map(|(slot, count)| count * Shape::times_a_week(slot)).sum();
    let hours = Decimal::from(weekly_hours * HOURS_PER_MONTH) / Decimal::from(Shape::HOURS_PER_WEEK);
    let quantity = |kind, size| Quantity::standing(Meter::Plain(kind), hours, HOURS_PER_MONTH, Some(size));
    Usage {
        capacity: Capacity { pools: vec![pool(scenario, &need, configured, floor)], zones },
        quantities: vec![
            quantity(MeterKind::PremiumVcpu, premium.sku.cores()),
            quantity(MeterKind::PremiumMemory, gigabytes(premium.sku.memory_mb)),
        ],
        day: std::array::from_fn(|hour| Hour { needed: need[hour], billed: billed[hour] }),
    }
}

/// BILL-ASP-1. The plan does not scale by events (PLAN-ASP-2), so the count never follows the traffic.
pub fn dedicated(scenario: &Scenario, meter: Meter, configured: u64, zones: Option<u64>) -> Usage {
    let billed = configured.max(minimum(zones));
    let need = load::shared_need(scenario);
    Usage {
        capacity: Capacity { pools: vec![pool(scenario, &need, configured, billed)], zones },
        quantities: vec![Quantity::standing(meter, (billed * HOURS_PER_MONTH).into(), HOURS_PER_MONTH, None)],
        day: std::array::from_fn(|hour| Hour { needed: need[hour], billed }),
    }
}

pub fn pool(scenario: &Scenario, need: &[u64], configured: u64, billed: u64) -> Pool {
    let needed = need.iter().copied().max().unwrap_or(0);
    let stated = scenario.workload.groups.iter().filter_map(|group| group.peak).reduce(|total, peak| total + peak);
    Pool { configured, billed, needed, peak: stated.unwrap_or(needed), elastic: scenario.plan() != Plan::Dedicated }
}

fn minimum(zones: Option<u64>) -> u64 {
    zones.map_or(1, |_| ZONE_REDUNDANT_MINIMUM)
}
