//! Findings about zone redundancy: whether it can be had, what it forces, and what it leaves at peak.

use super::{Advice, Finding, Fix, always_ready_ceiling, exceeded_limits};
use crate::catalog::{Catalog, Os, Plan, Sku, Support, Tier};
use crate::engine::capacity::{self, Capacity, Pool, ZONE_REDUNDANT_MINIMUM};
use crate::engine::{support, usage};
use crate::scenario::{Hosting, Scenario};

pub(super) fn advise(scenario: &Scenario, capacity: &Capacity, catalog: &Catalog) -> Vec<Advice> {
    let mut found = Vec::new();
    found.extend(availability(scenario, catalog));
    found.extend(nonzonal(scenario));
    if let Some(zones) = capacity.zones {
        let exposed = support::accounts(scenario).filter(|(_, kind)| !kind.spans_zones());
        found.extend(
            exposed.map(|(account, kind)| Finding::StorageNotZonal(account, kind).fixed_by([Fix::UpgradeStorage])),
        );
        found.extend(shortfall(scenario, capacity, zones));
        found.extend(two_zones(scenario, capacity));
        found.extend(placement(scenario));
    }
    found.extend(minimums(scenario, capacity));
    found.extend(below_peak(scenario, capacity));
    found
}

fn availability(scenario: &Scenario, catalog: &Catalog) -> Option<Advice> {
    let sku = scenario.hosting.sku();
    if !sku.tier.has_zones() {
        return Some(Finding::SizeHasNoZones.fixed_by(alternatives(scenario, catalog)));
    }
    let finding = match support::zone_support(scenario, sku, scenario.region) {
        Support::Yes => return None,
        Support::No => Finding::RegionHasNoSupport,
        Support::Unknown => Finding::RegionNotListed,
    };
    let elsewhere = support::nearest_supported(scenario, sku, catalog).map(|region| Fix::Move(sku, region));
    let mut others: Vec<Fix> = alternatives(scenario, catalog).collect();
    // Another plan is worth offering if it keeps the region, or if this size is listed nowhere.
    others.retain(|fix| elsewhere.is_none() || matches!(fix, Fix::Move(_, region) if *region == scenario.region));
    Some(finding.fixed_by(elsewhere.into_iter().chain(others)))
}

/// For each plan that has zones, the smallest listed size that is no smaller, as near as it is offered.
fn alternatives(scenario: &Scenario, catalog: &Catalog) -> impl Iterator<Item = Fix> {
    let (hosting, current) = (&scenario.hosting, scenario.hosting.sku());
    // Consumption is Windows by default, and Flex is Microsoft's successor to it (PLAN-CON-2).
    let fits_flex = (hosting.os() == Os::Linux && hosting.app_count() == 1) || current.tier == Tier::Consumption;
    let tiers = [Tier::Flex, Tier::ElasticPremium, Tier::PremiumV3].into_iter();
    tiers.filter(move |tier| *tier != current.tier && (*tier != Tier::Flex || fits_flex)).filter_map(move |tier| {
        let fits = |sku: &&Sku| sku.millicores >= current.millicores && sku.memory_mb >= hosting.memory_mb();
        let sizes = Sku::all().iter().filter(|sku| sku.tier == tier).filter(fits);
        let sku = sizes.min_by_key(|sku| (sku.millicores, sku.memory_mb))?;
        Some(Fix::Move(sku, support::nearest_supported(scenario, sku, catalog)?))
    })
}

fn nonzonal(scenario: &Scenario) -> Option<Advice> {
    let possible = support::zone_support(scenario, scenario.hosting.sku(), scenario.region) != Support::No;
    (possible && !scenario.zone_redundant).then(|| Finding::Nonzonal.fixed_by([Fix::SwitchOn]))
}

fn minimums(scenario: &Scenario, capacity: &Capacity) -> Vec<Advice> {
    let spread = capacity.zones.is_some();
    let added = capacity.sum(Pool::added);
    let set_minimum = spread.then_some(Fix::SetMinimum);
    let mut found = Vec::new();
    if let Hosting::Flex(flex) = &scenario.hosting {
        if added > 0 {
            found.push(Finding::FlexMinimum { groups: capacity.pools.len() as u64, added }.alone());
        }
        if spread && flex.always_ready.contains(&1) {
            found.push(Finding::FlexCountBelowTwo.fixed_by(set_minimum));
        }
    } else if added > 0 {
        let billed = capacity.billed();
        found.push(Finding::MinimumRaised { configured: billed - added, billed }.fixed_by(set_minimum));
    }
    if let Hosting::Premium(premium) = &scenario.hosting {
        let low_apps = premium.apps.iter().filter(|count| **count < ZONE_REDUNDANT_MINIMUM).count() as u64;
        if spread && low_apps > 0 {
            found.push(Finding::AppsBelowTwo { apps: low_apps }.fixed_by(set_minimum));
        }
        let largest = premium.apps.iter().copied().max().unwrap_or(0);
        if largest > premium.plan_minimum {
            found.push(Finding::AppsSetTheFloor { floor: largest }.alone());
        }
    }
    found
}

fn shortfall(scenario: &Scenario, capacity: &Capacity, zones: u64) -> Vec<Advice> {
    let Some((group, pool)) = capacity.short_pools().next() else { return Vec::new() };
    let (survivors, provision) = (capacity::survivors(pool.billed, zones), capacity::provision(pool.peak, zones));
    let finding = Finding::PeakShortfall { group, survivors, peak: pool.peak, provision };

    let fixed = Fix::OverProvision.apply(scenario);
    let fixed_capacity = usage::count(&fixed, true).capacity;
    let blocking = exceeded_limits(&fixed, &fixed_capacity).into_iter().find(|limit| limit.stops_deployment());
    match always_ready_ceiling(&fixed, &fixed_capacity).or(blocking) {
        Some(limit) => vec![finding.alone(), Finding::ProvisionPastLimit(limit).alone()],
        None => vec![finding.fixed_by([Fix::OverProvision])],
    }
}

/// Flex and Dedicated plans are promised only two zones.
fn two_zones(scenario: &Scenario, capacity: &Capacity) -> Option<Advice> {
    let (survivors, provision) = (capacity.survivors_over(2), capacity.provision(2));
    let worse = survivors < capacity.survivors() || provision > capacity.provision(scenario.zones);
    (worse && scenario.plan() != Plan::Premium).then(|| Finding::WorseOverTwoZones { survivors, provision }.alone())
}

fn placement(scenario: &Scenario) -> Option<Advice> {
    match scenario.hosting.sku().tier {
        Tier::IsolatedV2 => Some(Finding::Environment.alone()),
        _ => (scenario.plan() == Plan::Dedicated).then(|| Finding::ScaleUnit.alone()),
    }
}

fn below_peak(scenario: &Scenario, capacity: &Capacity) -> Option<Advice> {
    let pool = capacity.pools.iter().find(|pool| !pool.elastic && pool.highest() > pool.billed)?;
    let fixable = pool.peak == pool.highest() && pool.peak <= scenario.hosting.sku().max_instances;
    Some(
        Finding::BelowPeak { instances: pool.billed, peak: pool.highest() }.fixed_by(fixable.then_some(Fix::CoverPeak)),
    )
}
