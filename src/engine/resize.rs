//! Moves a workload to another size or plan, and sets its instances for a purpose.

use super::capacity::{self, ZONE_REDUNDANT_MINIMUM};
use super::usage;
use crate::catalog::{Plan, Redundancy, Sku, Support};
use crate::scenario::{Hosting, Scenario};

/// The same workload on another size, with that size's default instance counts. A stated peak or concurrency is
/// carried across as cores, so that no size gains from the move.
pub fn rehost(scenario: &Scenario, sku: &'static Sku) -> Scenario {
    let (from, to) = (scenario.hosting.sku().millicores, sku.millicores);
    let mut moved = Scenario { hosting: hosting_on(&scenario.hosting, sku), ..scenario.clone() };
    for group in &mut moved.workload.groups {
        group.concurrency = group.concurrency.map(|stated| (stated * to / from).max(1));
    }

    let groups = &mut moved.workload.groups;
    if sku.plan() != Plan::Flex && groups.iter().any(|group| group.peak.is_some()) {
        // On a plan that shares instances, one stated peak stands for all the groups.
        groups.iter_mut().for_each(|group| group.peak = None);
        groups[0].peak = usage::count(scenario, false).capacity.peak();
    }
    groups.iter_mut().for_each(|group| group.peak = group.peak.map(|peak| (peak * from).div_ceil(to)));
    moved
}

fn hosting_on(old: &Hosting, sku: &'static Sku) -> Hosting {
    let mut new = Hosting::of(sku, old.os());
    match (old, &mut new) {
        (_, Hosting::Consumption { observed_memory_mb, .. }) => {
            *observed_memory_mb = old.memory_mb().min(sku.memory_mb)
        }
        (Hosting::Flex(old), Hosting::Flex(new)) => {
            (new.quota_cores, new.deployment_storage) = (old.quota_cores, old.deployment_storage);
        }
        (Hosting::Premium(old), Hosting::Premium(new)) => {
            (new.apps, new.prewarmed) = (vec![1; old.apps.len()], old.prewarmed);
        }
        _ => {}
    }
    new
}

/// Switches zone redundancy on, with storage to match and no count below Azure's minimum.
pub fn make_zone_redundant(scenario: &mut Scenario) {
    scenario.zone_redundant = true;
    upgrade_storage(scenario);
    raise_to_minimum(scenario);
}

pub fn upgrade_storage(scenario: &mut Scenario) {
    let region = scenario.region;
    let upgraded = |redundancy: Redundancy| {
        Some(redundancy.with_zones()).filter(|zonal| region.offers(*zonal) != Support::No).unwrap_or(Redundancy::Zrs)
    };
    scenario.storage.host = scenario.storage.host.map(upgraded);
    if let Hosting::Flex(flex) = &mut scenario.hosting {
        flex.deployment_storage = flex.deployment_storage.map(upgraded);
    }
}

/// Writes down the two instances that Azure runs anyway. A Flex group left at 0 is Azure's to fill (ZR-FLEX-2).
pub fn raise_to_minimum(scenario: &mut Scenario) {
    let raise = |count: &mut u64| *count = ZONE_REDUNDANT_MINIMUM.max(*count);
    match &mut scenario.hosting {
        Hosting::Consumption { .. } => {}
        Hosting::Flex(flex) => flex.always_ready.iter_mut().filter(|count| **count > 0).for_each(raise),
        Hosting::Premium(premium) => premium.apps.iter_mut().chain([&mut premium.plan_minimum]).for_each(raise),
        Hosting::Dedicated { instances, .. } => raise(instances),
    }
}

/// Raises each pool, where it is lower, to what still carries its peak after the loss of a zone (CAP-1, CAP-2).
pub fn over_provision(scenario: &mut Scenario) {
    let zones = scenario.zones;
    raise_pools(scenario, &|peak| capacity::provision(peak, zones));
    raise_to_minimum(scenario);
}

/// Raises each pool, where it is lower, to its peak.
pub fn cover_peak(scenario: &mut Scenario) {
    raise_pools(scenario, &|peak| peak);
    if super::support::is_spread(scenario) {
        raise_to_minimum(scenario);
    }
}

fn raise_pools(scenario: &mut Scenario, wanted: &dyn Fn(u64) -> u64) {
    let pools = usage::count(scenario, false).capacity.pools;
    let counts: Vec<u64> = pools.iter().map(|pool| pool.billed.max(wanted(pool.peak))).collect();
    if counts.iter().zip(&pools).any(|(count, pool)| *count > pool.billed) {
        scenario.hosting.set_instances(&counts);
    }
}
