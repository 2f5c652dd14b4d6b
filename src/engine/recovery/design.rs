//! A two-region design and its bill. HTTP runs active-active (MR-3); every other trigger active-passive (MR-4).

use super::suggestions;
use crate::catalog::{Catalog, EdgeTier, Meter, MeterKind, Plan, Redundancy, Region, Support};
use crate::engine::bill::{Bill, Cashier};
use crate::engine::findings::{Fix, Limit, exceeded_limits};
use crate::engine::usage::{self, Quantity};
use crate::engine::{Quote, resize, support};
use crate::keyword::Keyword;
use crate::scenario::{DurableProvider, DurableRecovery, HOURS_PER_MONTH, SECONDS_PER_MONTH, Scenario, Trigger};
use rust_decimal::Decimal;

/// One region's part of the design, with both regions healthy.
#[derive(Clone, Debug)]
pub struct Site {
    /// What to deploy there, under its share of the traffic.
    pub scenario: Scenario,
    pub instances: u64,
    pub compute: Bill,
    pub storage: Bill,
    pub namespaces: Bill,
    /// The limits that it would pass if it had to take the whole load.
    pub limits: Vec<Limit>,
}

#[derive(Clone, Debug)]
pub struct TwoRegions {
    /// The primary, then the secondary.
    pub sites: [Site; 2],
    /// Present where the app has HTTP functions.
    pub front_door: Option<Bill>,
    /// To each region (FD-6).
    pub monthly_probes: u64,
    /// The part of both compute bills that the probes cause.
    pub probe_cost: Option<Decimal>,
    /// What it costs to raise the primary alone to its peak, before any traffic moves.
    pub resize_cost: Option<Decimal>,
}

impl TwoRegions {
    pub fn bill(&self) -> Bill {
        let sites = self.sites.iter().flat_map(|site| [&site.compute, &site.storage, &site.namespaces]);
        Bill::joined(sites.chain(&self.front_door))
    }
}

/// `None` where no second region was chosen and none can be suggested.
pub fn two_regions(scenario: &Scenario, catalog: &Catalog) -> Option<TwoRegions> {
    let suggested = || Some(suggestions(scenario, catalog, 1).first()?.row.region);
    let secondary = scenario.recovery.secondary.or_else(suggested)?;
    let has_http = scenario.workload.position(Trigger::Http.word()).is_some();
    let probe = scenario.recovery.probe;
    let monthly_probes = if has_http { probe.locations * SECONDS_PER_MONTH / probe.interval_seconds } else { 0 };

    let sites = |probes| {
        let primary = site(scenario, scenario.region, probes, None, catalog);
        let secondary = site(scenario, secondary, probes, Some(&primary.compute), catalog);
        [primary, secondary]
    };
    let compute = |[primary, secondary]: &[Site; 2]| Some(primary.compute.monthly()? + secondary.compute.monthly()?);
    let (probed, unprobed) = (sites(monthly_probes), sites(0));
    let alone = |scenario: &Scenario| Quote::of(scenario, catalog).compute.monthly();
    Some(TwoRegions {
        resize_cost: alone(&sized(scenario, scenario.region, true))
            .zip(alone(scenario))
            .map(|(raised, now)| raised - now),
        probe_cost: compute(&probed).zip(compute(&unprobed)).map(|(with, without)| with - without),
        sites: probed,
        front_door: has_http.then(|| front_door(scenario, catalog)),
        monthly_probes,
    })
}

/// `primary` is the first region's compute bill, given when this is the second region.
fn site(base: &Scenario, region: &'static Region, probes: u64, primary: Option<&Bill>, catalog: &Catalog) -> Site {
    let is_primary = primary.is_none();
    let mut scenario = sized(base, region, is_primary);
    let spread = support::is_spread(&scenario);
    let limits = exceeded_limits(&scenario, &usage::count(&scenario, spread).capacity);

    scenario.workload.monthly_probes = probes;
    for group in &mut scenario.workload.groups {
        if group.trigger == Trigger::Http {
            group.traffic = group.traffic.as_ref().map(|traffic| traffic.scaled(Decimal::new(5, 1)));
        } else if !is_primary {
            group.traffic = None;
        }
    }
    let usage = usage::count(&scenario, spread);
    let cashier = Cashier::for_region(&scenario, catalog);
    let (storage, namespaces) = (cashier.bill(&usage::storage(&scenario)), cashier.bill(&namespaces(base, is_primary)));
    let no_bill = Bill::default();
    let compute = cashier.after(primary.unwrap_or(&no_bill)).bill(&usage.quantities);
    Site { instances: usage.capacity.billed(), compute, storage, namespaces, limits, scenario }
}

/// An active region stands ready for the whole load, and an idle one pays only its minimum (MR-5).
fn sized(base: &Scenario, region: &'static Region, is_primary: bool) -> Scenario {
    let mut scenario = Scenario { region, ..base.clone() };
    if support::accounts(&scenario).any(|(_, kind)| region.offers(kind) == Support::No) {
        scenario = Fix::ResetStorage.apply(&scenario);
    }
    let http = scenario.workload.position(Trigger::Http.word());
    let pools = usage::count(&scenario, false).capacity.pools;
    let counts = pools.iter().enumerate().map(|(index, pool)| {
        let active_active = if scenario.plan() == Plan::Flex { http == Some(index) } else { http.is_some() };
        match (active_active, is_primary) {
            (true, _) => pool.billed.max(pool.peak),
            (false, true) => pool.billed,
            (false, false) => u64::from(scenario.plan() != Plan::Flex),
        }
    });
    let counts: Vec<u64> = counts.collect();
    scenario.hosting.set_instances(&counts);
    if support::is_spread(&scenario) {
        resize::raise_to_minimum(&mut scenario);
    } else {
        scenario.zone_redundant = false;
    }

    let recovery = &base.recovery;
    let geo_state =
        recovery.durable_provider == DurableProvider::Storage && recovery.durable_recovery == DurableRecovery::Geo;
    if is_primary && geo_state && base.workload.uses(Trigger::Durable) && !scenario.host_storage().spans_regions() {
        scenario.storage.host =
            Some(if scenario.host_storage().spans_zones() { Redundancy::Gzrs } else { Redundancy::Grs });
    }
    scenario.recovery.secondary = None;
    scenario
}

/// Both namespaces are billed while they are paired (EH-5). Service Bus pairs only on Premium (SB-1).
fn namespaces(scenario: &Scenario, is_primary: bool) -> Vec<Quantity> {
    let (workload, recovery) = (&scenario.workload, &scenario.recovery);
    let hours = Decimal::from(recovery.messaging_units * HOURS_PER_MONTH);
    let units = |kind| Quantity::standing(Meter::Plain(kind), hours, HOURS_PER_MONTH, None);
    let mut quantities = Vec::new();
    if workload.uses(Trigger::EventHubs) && recovery.event_hubs == EdgeTier::Premium {
        quantities.push(units(MeterKind::EventHubsProcessing));
    } else if workload.uses(Trigger::EventHubs) {
        let events = if is_primary { workload.monthly_executions(|trigger| trigger == Trigger::EventHubs) } else { 0 };
        quantities.push(units(MeterKind::EventHubsThroughput));
        quantities.push(Quantity::counted(Meter::Plain(MeterKind::EventHubsIngress), events));
    }
    if workload.uses(Trigger::ServiceBus) {
        quantities.push(units(MeterKind::ServiceBusMessaging));
    }
    quantities
}

fn front_door(scenario: &Scenario, catalog: &Catalog) -> Bill {
    let recovery = &scenario.recovery;
    let quantity = |kind, count| Quantity::counted(Meter::FrontDoor(kind, recovery.front_door), count);
    Cashier::new(recovery.billing_zone.word(), &scenario.pricing, catalog).bill(&[
        quantity(MeterKind::FrontDoorBase, 1),
        quantity(
            MeterKind::FrontDoorRequests,
            scenario.workload.monthly_executions(|trigger| trigger == Trigger::Http),
        ),
        quantity(MeterKind::FrontDoorEgress, recovery.egress_gb.unwrap_or(0)),
    ])
}
