//! Findings about instances: those that Azure adds, and what the loss of a zone leaves for the peak.

use super::{Detail, Kind, Severity};
use crate::catalog::{Catalog, Plan};
use crate::engine::Quote;
use crate::engine::capacity::{self, Pool};
use crate::engine::fix::Fix;
use crate::engine::limits::{Limit, past_ready_ceiling};
use crate::scenario::Hosting;

pub(super) const KINDS: &[Kind] = &[
    Kind {
        id: "work-not-served",
        severity: Severity::Warning,
        explains_verdict: true,
        check: |quote, _| {
            let executions = quote.usage.unserved;
            (executions > 0).then(|| Detail::WorkNotServed { executions }.under(""))
        },
    },
    Kind {
        id: "peak-shortfall",
        severity: Severity::Warning,
        explains_verdict: true,
        check: |quote, catalog| {
            let capacity = quote.capacity();
            let (zones, (group, pool)) = capacity.zones.zip(capacity.short_pools().next())?;
            let (survivors, provision) = (capacity.ready_survivors(pool), capacity::provision(pool.peak, zones));
            let fix = limit_on_provisioning(quote, catalog).is_none().then_some(Fix::OverProvision);
            Some(
                Detail::PeakShortfall { group, survivors, peak: pool.peak, provision }
                    .under("CAP-1 CAP-2 CAP-3")
                    .fixed_by(fix),
            )
        },
    },
    Kind {
        id: "provision-past-limit",
        severity: Severity::Warning,
        explains_verdict: true,
        check: |quote, catalog| Some(Detail::ProvisionPastLimit(limit_on_provisioning(quote, catalog)?).under("CAP-5")),
    },
    Kind {
        id: "minimum-raised",
        severity: Severity::Warning,
        explains_verdict: false,
        check: |quote, _| {
            let (Pool { configured, billed, .. }, spread) = (quote.capacity().pools[0], quote.judgement.spread);
            let rules = match quote.scenario.plan() {
                Plan::Consumption | Plan::Flex => return None,
                Plan::Premium if spread => "ZR-EP-2 ZR-EP-4 ZR-GEN-3",
                Plan::Premium => "PLAN-EP-2",
                Plan::Dedicated if spread => "ZR-ASP-3 ZR-GEN-3",
                Plan::Dedicated => "BILL-ASP-1",
            };
            let fix = spread.then_some(Fix::SetMinimum);
            (billed > configured).then(|| Detail::MinimumRaised { configured, billed }.under(rules).fixed_by(fix))
        },
    },
    Kind {
        id: "flex-minimum",
        severity: Severity::Warning,
        explains_verdict: false,
        check: |quote, _| {
            let (groups, added) = (quote.capacity().pools.len() as u64, quote.capacity().sum(Pool::added));
            let applies = quote.scenario.plan().scales_by_group() && added > 0;
            applies.then(|| Detail::FlexMinimum { groups, added }.under("ZR-FLEX-2 ZR-FLEX-3 ZR-FLEX-4"))
        },
    },
    Kind {
        id: "plan-for-each-app",
        severity: Severity::Note,
        explains_verdict: false,
        check: |quote, _| {
            let apps = quote.scenario.workload.apps.len();
            (apps > 1 && !quote.scenario.plan().holds_several_apps())
                .then(|| Detail::PlanForEachApp { apps }.under("PLAN-FLEX-1"))
        },
    },
    Kind {
        id: "flex-count-below-two",
        severity: Severity::Warning,
        explains_verdict: false,
        check: |quote, _| {
            let Hosting::Flex(flex) = &quote.scenario.hosting else { return None };
            let applies = quote.judgement.spread && flex.always_ready.contains(&1);
            applies.then(|| Detail::FlexCountBelowTwo.under("ZR-FLEX-5").fixed_by([Fix::SetMinimum]))
        },
    },
    Kind {
        id: "reserved-above-always-ready",
        severity: Severity::Warning,
        explains_verdict: false,
        check: |quote, _| {
            past_ready_ceiling(quote.capacity(), quote.capacity().billed())
                .filter(|_| quote.judgement.is_deployable())?;
            Some(Detail::ReservedAboveAlwaysReady.under("PLAN-EP-4 PLAN-EP-3 CAP-5"))
        },
    },
    Kind {
        id: "apps-set-the-floor",
        severity: Severity::Note,
        explains_verdict: false,
        check: |quote, _| {
            let Hosting::Premium(premium) = &quote.scenario.hosting else { return None };
            let floor = quote.scenario.hosting.stated_apps().max().filter(|largest| *largest > premium.plan_minimum)?;
            Some(Detail::AppsSetTheFloor { floor }.under("PLAN-EP-3 ZR-EP-4"))
        },
    },
    Kind {
        id: "worse-over-two-zones",
        severity: Severity::Note,
        explains_verdict: false,
        check: |quote, _| {
            let (capacity, plan) = (quote.capacity(), quote.scenario.plan());
            let zones = capacity.zones.filter(|_| plan.may_get_only_two_zones())?;
            let (survivors, provision) = (capacity.survivors_over(2), capacity.provision(2));
            let rules = if plan.scales_by_group() { "ZR-FLEX-6 CAP-4 X-5" } else { "ZR-ASP-5 CAP-4 X-5" };
            let is_worse = survivors < capacity.survivors() || provision > capacity.provision(zones);
            is_worse.then(|| Detail::WorseOverTwoZones { survivors, provision }.under(rules))
        },
    },
];

/// The ceiling that keeps a short design from being over-provisioned (CAP-5).
fn limit_on_provisioning(quote: &Quote, catalog: &Catalog) -> Option<Limit> {
    let capacity = quote.capacity();
    let (zones, _) = capacity.zones.zip(capacity.short_pools().next())?;
    past_ready_ceiling(capacity, capacity.provision(zones)?).or_else(|| {
        let raised = Quote::of(Fix::OverProvision.apply(&quote.scenario), catalog).judgement;
        let mut blockers = raised.limits.iter().filter(|exceeded| exceeded.kind.stops_deployment);
        blockers.find(|exceeded| !quote.judgement.limits.contains(exceeded)).map(|exceeded| exceeded.limit)
    })
}
