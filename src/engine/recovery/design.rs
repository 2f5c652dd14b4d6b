//! A two-region design and its bill. HTTP runs active-active (MR-3); every other trigger active-passive (MR-4).

use super::{DurableState, suggestions};
use crate::catalog::{Catalog, EdgeTier, Meter, MeterKind, Redundancy, Region, Support};
use crate::engine::bill::{Bill, Pricer};
use crate::engine::capacity::Pool;
use crate::engine::limits::{Limit, past_ready_ceiling};
use crate::engine::usage::load::Need;
use crate::engine::usage::{self, Quantity};
use crate::engine::{Estimate, Quote, resize, support};
use crate::keyword::Keyword;
use crate::scenario::{Group, HOURS_PER_MONTH, Probe, SECONDS_PER_MONTH, Scenario, Trigger};
use rust_decimal::Decimal;

/// One region's part of the design.
#[derive(Clone, Debug)]
pub struct Site {
    /// What to deploy there, judged as if it had to take the whole load.
    pub alone: Quote,
    /// With both regions healthy.
    pub compute: Bill,
    pub namespaces: Bill,
}

impl Site {
    pub fn region(&self) -> &'static Region {
        self.alone.scenario.region
    }

    pub fn instances(&self) -> u64 {
        self.alone.capacity().billed()
    }

    /// What keeps it from being deployed, or from taking the whole load.
    pub fn limit(&self) -> Option<Limit> {
        let capacity = self.alone.capacity();
        let ready_for_peak = capacity.sum(|pool| pool.billed.min(pool.peak));
        self.alone.judgement.worst_limit().or_else(|| past_ready_ceiling(capacity, ready_for_peak))
    }
}

#[derive(Clone, Debug)]
pub struct TwoRegions {
    /// The primary, then the secondary.
    pub sites: [Site; 2],
    /// Present where the app has HTTP functions.
    pub front_door: Option<Bill>,
    /// Present where the app has Durable functions.
    pub durable: Option<DurableState>,
    /// To each region (FD-6).
    pub monthly_probes: u64,
    /// The part of both compute bills that the probes cause.
    pub probe_cost: Option<Decimal>,
    /// The same, at the longest interval that Front Door allows.
    pub least_probe_cost: Option<Decimal>,
    /// What it costs to raise the primary alone to its peak, before any traffic moves.
    pub resize_cost: Option<Decimal>,
}

impl TwoRegions {
    pub fn bill(&self) -> Bill {
        let sites = self.sites.iter().flat_map(|site| [&site.compute, &site.alone.storage, &site.namespaces]);
        Bill::joined(sites.chain(&self.front_door))
    }

    pub fn instances(&self) -> u64 {
        self.sites.iter().map(Site::instances).sum()
    }

    pub fn is_deployable(&self) -> bool {
        self.sites.iter().all(|site| site.alone.judgement.is_deployable())
    }

    /// The site that most stands in the way, and why.
    pub fn obstacle(&self) -> Option<(&Site, Limit)> {
        let limited = self.sites.iter().filter_map(|site| Some((site, site.limit()?)));
        limited.min_by_key(|(site, _)| site.alone.judgement.is_deployable())
    }

    /// Whether it takes zone redundancy for granted in a region that is not listed for it.
    pub fn is_unconfirmed(&self) -> bool {
        self.sites.iter().any(|site| site.alone.judgement.spread && site.alone.judgement.support == Support::Unknown)
    }

    /// Whether the primary spans zones and the secondary cannot.
    pub fn secondary_loses_zones(&self) -> bool {
        self.sites[0].alone.judgement.spread && !self.sites[1].alone.judgement.spread
    }
}

/// `None` where no second region was chosen and none can be suggested.
pub fn two_regions(scenario: &Scenario, catalog: &Catalog) -> Option<TwoRegions> {
    let suggested = || Some(suggestions(scenario, catalog, 1).first()?.row.region);
    let secondary = scenario.recovery.secondary.or_else(suggested)?;
    let has_http = scenario.workload.http_groups().next().is_some();
    let probe = scenario.recovery.probe;
    let probes_every = |seconds: u64| if has_http { probe.locations * SECONDS_PER_MONTH / seconds } else { 0 };

    let quotes = [sized(scenario, scenario.region, true), sized(scenario, secondary, false)];
    let [primary, second] = quotes.map(|design| Quote::of(design, catalog));
    let bills = |probes| {
        let first = healthy_compute(&primary.scenario, true, probes, &Bill::default(), catalog);
        let other = healthy_compute(&second.scenario, false, probes, &first, catalog);
        [first, other]
    };
    let total = |bills: &[Bill; 2]| Bill::joined(bills).monthly();
    let (monthly_probes, unprobed) = (probes_every(probe.interval_seconds), total(&bills(0)));
    let over_unprobed = |bills: &[Bill; 2]| Some(total(bills)? - unprobed?);
    let probed = bills(monthly_probes);
    let (probe_cost, least_probe_cost) =
        (over_unprobed(&probed), over_unprobed(&bills(probes_every(Probe::LONGEST_INTERVAL_SECONDS))));
    let resize_cost = primary.compute_over(&Quote::of(scenario.clone(), catalog)).map(|cost| cost.central);

    let site = |alone: Quote, compute, is_primary| {
        let namespaces = Pricer::for_region(&alone.scenario, catalog).bill(&namespaces(scenario, is_primary));
        Site { alone, compute, namespaces }
    };
    let [first, other] = probed;
    Some(TwoRegions {
        sites: [site(primary, first, true), site(second, other, false)],
        front_door: has_http.then(|| front_door(scenario, catalog)),
        durable: DurableState::of(scenario, secondary),
        monthly_probes,
        probe_cost,
        least_probe_cost,
        resize_cost,
    })
}

/// A region's compute under its share of the traffic. `earlier` has drawn on the free grant already.
fn healthy_compute(design: &Scenario, is_primary: bool, probes: u64, earlier: &Bill, catalog: &Catalog) -> Bill {
    let mut sharing = design.clone();
    sharing.workload.monthly_probes = probes;
    for group in &mut sharing.workload.groups {
        if group.is_http() {
            group.scale_traffic(Decimal::new(5, 1));
        } else if !is_primary {
            group.traffic.clear();
        }
    }
    let usage = usage::count(&sharing, support::is_spread(design));
    Pricer::for_region(design, catalog).after(earlier).bill(&usage.quantities)
}

fn sized(base: &Scenario, region: &'static Region, is_primary: bool) -> Scenario {
    let mut scenario = Scenario { region, ..base.clone() };
    scenario.recovery.secondary = None;
    let pools = usage::count(base, false).capacity.pools;
    let counts: Vec<u64> =
        pools.iter().enumerate().map(|(index, pool)| standing(base, index, pool, is_primary)).collect();
    scenario.hosting.set_instances(&counts);
    if !is_primary {
        resize::reset_storage(&mut scenario);
    }
    if support::is_spread(&scenario) {
        resize::raise_to_minimum(&mut scenario);
    } else {
        scenario.zone_redundant = false;
    }
    let storage = scenario.host_storage();
    if is_primary && DurableState::needs_geo_storage(base) && !storage.spans_regions() {
        scenario.storage.host = Some(if storage.spans_zones() { Redundancy::Gzrs } else { Redundancy::Grs });
    }
    scenario
}

/// The instances that a region keeps ready in one pool. Both stand ready for the whole HTTP peak, and for other triggers
/// the idle one pays only its minimum (MR-5), unless its plan cannot scale out when the work comes.
fn standing(base: &Scenario, index: usize, pool: &Pool, is_primary: bool) -> u64 {
    let (plan, groups) = (base.plan(), &base.workload.groups);
    let members = if plan.scales_by_group() { &groups[index..=index] } else { groups };
    let http: Vec<Group> = members.iter().filter(|group| group.is_http()).cloned().collect();
    let is_all_http = members.iter().all(|group| group.is_http() || !group.has_traffic());
    let wanted = match http.as_slice() {
        [_, ..] if is_all_http => return pool.highest(),
        _ if !plan.scales_by_events() && pool.peak == 0 => pool.billed,
        _ if !plan.scales_by_events() => pool.peak,
        // A stated peak is shared out as the traffic is.
        http => (Need::of(base, http).peak() * pool.peak).div_ceil(pool.needed.max(1)),
    };
    wanted.max(if is_primary { pool.billed } else { u64::from(plan.bills_by_instance()) })
}

/// Both namespaces are billed while they are paired (EH-5). Service Bus pairs only on Premium (SB-1).
fn namespaces(scenario: &Scenario, is_primary: bool) -> Vec<Quantity> {
    let (workload, recovery) = (&scenario.workload, &scenario.recovery);
    let hours = Estimate::exact((recovery.messaging_units * HOURS_PER_MONTH).into());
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
    Pricer::new(recovery.billing_zone.word(), &scenario.pricing, catalog).bill(&[
        quantity(MeterKind::FrontDoorBase, 1),
        quantity(
            MeterKind::FrontDoorRequests,
            scenario.workload.monthly_executions(|trigger| trigger == Trigger::Http),
        ),
        quantity(MeterKind::FrontDoorEgress, recovery.egress_gb.unwrap_or(0)),
    ])
}
