//! The multi-region view: the ladder of protection, and a second region in detail.

mod failover;
mod ladder;
mod second_region;

pub use ladder::ladder_table;

use super::Parts;
use crate::catalog::Plan;
use crate::engine::bill::cents;
use crate::engine::limits::Limit;
use crate::engine::recovery::{self, Site, TwoRegions, monthly_downtime_minutes, service_levels};
use crate::keyword::Keyword;
use crate::scenario::Probe;
use crate::text::messages::{multi as sentences, names};
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::bill::{caveats, itemised, missing_rates, range_text, total_text};
use crate::ui::widgets::{Tone, card, cited, headings, headline, numeric, row_heading, rule_links, table};
use rust_decimal::Decimal;

pub fn draw(cx: &Cx) -> Parts {
    let design = recovery::two_regions(cx.scenario, cx.catalog);
    let mut body = Node::list().with(
        card(t!(cx, ladder::title), Node::nothing())
            .with(ladder_table(cx, design.as_ref(), true))
            .with(ladder::footnote(cx)),
    );
    body.push(second_region::draw(cx, design.as_ref()));
    if let Some(design) = design.as_ref().filter(|design| design.is_deployable()) {
        body = body.with(failover::draw(cx, design)).with(bill(cx, design));
    }
    Parts { lead: answer(cx, design.as_ref()), body: body.with(levels(cx)) }
}

fn answer(cx: &Cx, design: Option<&TwoRegions>) -> Node {
    let Some(design) = design else {
        return headline(Tone::Unknown, t!(cx, multi::no_second).into(), t!(cx, multi::no_second_detail).into());
    };
    if let Some((site, limit)) = design.obstacle() {
        return headline(Tone::Bad, obstacle_sentence(cx, site, limit).into(), cx.limit(limit).into());
    }
    let (secondary, both, now) = (design.sites[1].region(), design.bill(), cx.assessment.bill());
    let sentence = match both.monthly().zip(now.monthly()) {
        Some((both, one)) => t!(cx, multi::adds, secondary, cx.money.per_period(both - one)),
        None if design.sites.iter().all(|site| site.compute.is_complete())
            && now.monthly().is_some_and(|now| cents(both.priced_total().central - now) > Decimal::ZERO) =>
        {
            t!(
                cx,
                multi::adds_at_least,
                secondary,
                cx.money.per_period(both.priced_total().central - now.priced_total().central)
            )
        }
        None => t!(cx, multi::adds_unknown, secondary),
    };
    let totals = [
        h!("strong", total_text(cx, &both)).flag("data-two-regions", true),
        cx.money.period_name().into(),
        total_text(cx, &now).into(),
    ];
    let unlisted = design.is_unconfirmed().then(|| t!(cx, multi::if_offered));
    let range = both.total().and_then(|total| range_text(cx, total)).map(|range| t!(cx, multi::range, range));
    let detail = cx.rich(sentences::totals, totals).with(range.into()).with(unlisted.into());
    let has_weakness = design.secondary_loses_zones() || design.durable.is_some_and(|state| !state.outlasts_region());
    headline(if has_weakness { Tone::Warning } else { Tone::Note }, sentence.into(), detail).with(surprises(cx, design))
}

fn obstacle_sentence(cx: &Cx, site: &Site, limit: Limit) -> String {
    if matches!(limit, Limit::Over { .. }) && cx.assessment.is_deployable() {
        t!(cx, multi::past_limit, site.region())
    } else {
        t!(cx, multi::cannot_deploy, site.region())
    }
}

/// What the second region does not give, and the parts of its cost that are not a copy of today's design.
fn surprises(cx: &Cx, design: &TwoRegions) -> Node {
    let (primary, region, secondary) = (&design.sites[0], cx.scenario.region, design.sites[1].region());
    let shown =
        |cost: Option<Decimal>| cost.filter(|cost| cents(*cost) > Decimal::ZERO).map(|cost| cx.money.amount(cost));
    let saving = design.probe_cost.zip(design.least_probe_cost).map(|(now, least)| now - least);
    let advice = shown(saving).map(|saving| t!(cx, multi::longer_interval, Probe::LONGEST_INTERVAL_SECONDS, saving));
    let parts = [
        design.secondary_loses_zones().then(|| t!(cx, multi::no_zones_there, secondary)),
        (secondary.geography != region.geography).then(|| t!(cx, multi::other_geography, secondary, region)),
        design
            .durable
            .filter(|state| !state.outlasts_region())
            .map(|state| cx.name(names::durable_story, state.word())),
        shown(design.resize_cost).map(|cost| t!(cx, multi::for_resize, cost, region, primary.instances())),
        shown(design.probe_cost).map(|cost| {
            t!(cx, multi::for_probes, cost, cx.scenario.recovery.probe.locations) + &advice.unwrap_or_default()
        }),
        shown(primary.namespaces.monthly()).map(|cost| t!(cx, multi::for_namespaces, cost, region)),
    ];
    let items = each(&mut parts.into_iter().flatten().map(|part| h!("li", part)));
    (!items.is_empty()).then(|| h!("div.indented", h!("ul.notes", items))).into()
}

fn bill(cx: &Cx, design: &TwoRegions) -> Node {
    let bill = design.bill();
    let probes = design.front_door.as_ref().map(|_| {
        cited(
            cx,
            "li",
            t!(
                cx,
                multi::probes,
                design.monthly_probes,
                cx.money.amount_or_unknown(design.probe_cost),
                cx.money.period_name()
            ),
            "FD-6",
        )
    });
    let no_egress = design.front_door.is_some() && cx.scenario.recovery.egress_gb.is_none();
    let notes = h!(
        "ul.notes",
        cited(cx, "li", t!(cx, multi::sizing), "MR-5 BILL-CON-3"),
        probes,
        no_egress.then(|| h!("li", t!(cx, multi::no_egress))),
        cited(cx, "li", t!(cx, multi::unpriced), "BILL-GEN-3"),
    );
    card(t!(cx, multi::bill), Node::nothing())
        .with(missing_rates(cx, &bill))
        .with(itemised(cx, &bill))
        .with(notes)
        .with(caveats(cx, &[bill]))
}

fn levels(cx: &Cx) -> Node {
    let (levels, title) = (service_levels(cx.scenario), t!(cx, sla::title));
    let row = |selector, label: String, rules, percent| {
        let minutes = t!(cx, sla::minutes, cx.number(monthly_downtime_minutes(percent), 1));
        h!(
            selector,
            row_heading(h!("span", label, rule_links(cx, rules))),
            h!("td.number", cx.number(percent, 6) + "%"),
            h!("td.number", minutes)
        )
    };
    let components = levels.components.iter().map(|(component, percent)| {
        row("tr", cx.name(names::component, component.word()), component.rules(), *percent)
    });
    let rows = each(&mut components.into_iter())
        .with(row("tr.total", t!(cx, sla::one_region), "SLA-9", levels.one_region))
        .with(levels.two_regions.map(|percent| row("tr.total", t!(cx, sla::two_regions), "SLA-11", percent)).into());
    let by_plan = match cx.scenario.plan() {
        Plan::Consumption => Some(cited(cx, "li", t!(cx, sla::consumption), "SLA-1 SLA-2")),
        Plan::Dedicated => Some(cited(cx, "li", t!(cx, sla::dedicated), "SLA-5 X-6")),
        _ => None,
    };
    let notes = h!(
        "ul.notes",
        cited(cx, "li", t!(cx, sla::not_raised), "SLA-3"),
        by_plan,
        cited(cx, "li", t!(cx, sla::upper_bound), "SLA-12")
    );
    let head = headings(&[t!(cx, sla::component), numeric(t!(cx, sla::level)), numeric(t!(cx, sla::downtime))]);
    card(title.clone(), Node::nothing()).with(table(&title, head, rows)).with(notes)
}
