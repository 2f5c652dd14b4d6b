//! Moves a workload to another size or plan, and sets its instances for a purpose.

use super::capacity::{self, Capacity, Pool, ZONE_REDUNDANT_MINIMUM};
use super::usage::load::Need;
use super::{support, usage};
use crate::catalog::{Plan, Redundancy, Sku, Support};
use crate::scenario::{Hosting, Scenario};

/// The same workload on another size, with that size's default instance counts. A stated peak or concurrency is
/// carried across as cores, so that no size gains from the move.
pub fn rehost(scenario: &Scenario, sku: &'static Sku) -> Scenario {
    let (from, to) = (scenario.hosting.sku().cores, sku.cores);
    let mut moved = Scenario { hosting: hosting_on(&scenario.hosting, sku), ..scenario.clone() };
    let groups = &mut moved.workload.groups;
    for group in groups.iter_mut() {
        group.concurrency = group.concurrency.map(|stated| (to * stated / from).max(1));
    }
    if sku != scenario.hosting.sku() && groups.iter().any(|group| group.peak.is_some()) {
        groups.iter_mut().for_each(|group| group.peak = None);
        for (index, peak) in peaks_to_restate(scenario, sku.plan().scales_by_group()) {
            groups[index].peak = Some((from * peak).div_ceil(to));
        }
    }
    moved
}

/// Each with the index of its group. A peak that the traffic implies is left out, since the traffic moves by itself.
fn peaks_to_restate(scenario: &Scenario, for_each_group: bool) -> Vec<(usize, u64)> {
    let capacity = usage::count(scenario, false).capacity;
    let groups = &scenario.workload.groups;
    let stated = capacity.pools.iter().enumerate().filter(|(_, pool)| pool.peak_beyond_traffic() > 0);
    match (scenario.plan().scales_by_group(), for_each_group) {
        _ if stated.clone().next().is_none() => Vec::new(),
        (_, false) => {
            vec![(groups.iter().position(|group| group.peak.is_some()).unwrap_or(0), capacity.sum(|pool| pool.peak))]
        }
        (true, true) => stated.map(|(index, pool)| (index, pool.peak)).collect(),
        // Nothing says which group a plan's peak belongs to, so the busiest takes what the traffic does not explain.
        (false, true) => {
            let needs = groups.chunks(1).map(|group| Need::of(scenario, group).peak()).enumerate();
            let busiest = needs.rev().max_by_key(|(index, needed)| (*needed, groups[*index].functions > 0));
            let (busiest, needed) = busiest.unwrap_or_default();
            vec![(busiest, needed + capacity.pools[0].peak_beyond_traffic())]
        }
    }
}

fn hosting_on(old: &Hosting, sku: &'static Sku) -> Hosting {
    let mut new = Hosting::of(sku, old.os());
    match (old, &mut new) {
        (_, Hosting::Consumption { observed_memory, .. }) => *observed_memory = old.memory().min(sku.memory),
        (Hosting::Flex(old), Hosting::Flex(new)) => {
            (new.quota, new.deployment_storage) = (old.quota, old.deployment_storage);
        }
        (Hosting::Premium(old), Hosting::Premium(new)) => {
            new.apps = old.apps.iter().map(|stated| stated.map(|_| 1)).collect();
            (new.prewarmed, new.prewarmed_minutes) = (old.prewarmed, old.prewarmed_minutes);
        }
        _ => {}
    }
    new
}

/// A move sets Premium's apps level before it sizes the plan. This gives the largest count back to the app that had it.
pub fn keep_largest_app(before: &Scenario, after: &mut Scenario) {
    let largest =
        |apps: &[Option<u64>]| (0..apps.len()).rev().filter(|app| apps[*app].is_some()).max_by_key(|app| apps[*app]);
    if let (Hosting::Premium(old), Hosting::Premium(new)) = (&before.hosting, &mut after.hosting)
        && let Some((was, is)) = largest(&old.apps).zip(largest(&new.apps))
    {
        new.apps.swap(was, is);
    }
}

/// Switches zone redundancy on, with storage to match and no count below Azure's minimum.
pub fn make_zone_redundant(scenario: &mut Scenario) {
    scenario.zone_redundant = true;
    upgrade_storage(scenario);
    raise_to_minimum(scenario);
}

/// What the user would run in place of a zone-redundant design: the fewest nonzonal instances that carry its peak, and
/// never more than it has. With no peak, only a count above Azure's minimum is taken to be wanted for its own sake.
pub fn without_zones(scenario: &Scenario, capacity: &Capacity) -> Scenario {
    let plan = scenario.plan();
    let fewest = |pool: &Pool| {
        let wanted = match pool.peak {
            0 if pool.configured > ZONE_REDUNDANT_MINIMUM => pool.configured,
            _ => standing_for_peak(plan, pool),
        };
        if plan.bills_by_instance() { wanted.clamp(1, pool.billed) } else { wanted.min(pool.configured) }
    };
    let mut nonzonal = Scenario { zone_redundant: false, ..scenario.clone() };
    if capacity.pools.iter().any(|pool| fewest(pool) != pool.configured) {
        nonzonal.hosting.set_instances(&capacity.pools.iter().map(fewest).collect::<Vec<_>>());
    }
    nonzonal
}

pub fn upgrade_storage(scenario: &mut Scenario) {
    let offered = |kind: &Redundancy| support::storage_support(scenario, scenario.region, *kind) != Support::No;
    let upgraded = |kind: Redundancy| Some(kind.with_zones()).filter(offered).unwrap_or(Redundancy::Zrs);
    let (host, deployment) = (scenario.storage.host.map(upgraded), scenario.deployment_storage().map(upgraded));
    scenario.set_storage(host, deployment);
}

/// Leaves any account that the region does not offer to follow the region instead.
pub fn reset_storage(scenario: &mut Scenario) {
    let offered = |kind: &Redundancy| support::storage_support(scenario, scenario.region, *kind) != Support::No;
    let (host, deployment) = (scenario.storage.host.filter(offered), scenario.deployment_storage().filter(offered));
    scenario.set_storage(host, deployment);
}

/// Writes down the two instances that Azure runs anyway. A Flex group left at 0 is Azure's to fill (ZR-FLEX-2).
pub fn raise_to_minimum(scenario: &mut Scenario) {
    let raise = |count: &mut u64| *count = ZONE_REDUNDANT_MINIMUM.max(*count);
    match &mut scenario.hosting {
        Hosting::Consumption { .. } => {}
        Hosting::Flex(flex) => flex.always_ready.iter_mut().filter(|count| **count > 0).for_each(raise),
        Hosting::Premium(premium) => premium
            .apps
            .iter_mut()
            .flatten()
            .chain([&mut premium.plan_minimum])
            .chain(&mut premium.max_instances)
            .for_each(raise),
        Hosting::Dedicated { instances, .. } => raise(instances),
    }
}

/// Raises each pool, where it is lower, to what still carries its peak after the loss of a zone (CAP-1, CAP-2).
pub fn over_provision(scenario: &mut Scenario) {
    let zones = scenario.zones;
    raise_pools(scenario, &|pool| capacity::provision(pool.peak, zones));
    raise_to_minimum(scenario);
}

/// Raises each pool, where it is lower, to its peak.
pub fn cover_peak(scenario: &mut Scenario) {
    raise_pools(scenario, &|pool| pool.peak);
    if support::is_spread(scenario) {
        raise_to_minimum(scenario);
    }
}

/// The same for a nonzonal design, which may meet its peak by scaling out.
pub fn cover_peak_without_zones(scenario: &mut Scenario) {
    let plan = scenario.plan();
    raise_pools(scenario, &|pool| standing_for_peak(plan, pool));
}

/// A plan that scales by events meets its traffic that way, and its bill counts that. Any other peak has to stand ready.
fn standing_for_peak(plan: Plan, pool: &Pool) -> u64 {
    if pool.peak_beyond_traffic() > 0 || !plan.scales_by_events() { pool.peak } else { 0 }
}

fn raise_pools(scenario: &mut Scenario, wanted: &dyn Fn(&Pool) -> u64) {
    let pools = usage::count(scenario, false).capacity.pools;
    let counts: Vec<u64> = pools.iter().map(|pool| pool.billed.max(wanted(pool))).collect();
    if counts.iter().zip(&pools).any(|(count, pool)| *count > pool.billed) {
        scenario.hosting.set_instances(&counts);
    }
}
