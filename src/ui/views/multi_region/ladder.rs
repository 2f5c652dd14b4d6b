//! The table that an architect takes to a review.

use crate::catalog::Support;
use crate::engine::bill::Bill;
use crate::engine::recovery::{
    Flow, NAMESPACE_FAILOVER_MINUTES, Rung, RungKind, TwoRegions, detection_seconds, flows, ladder,
};
use crate::keyword::Keyword;
use crate::text::messages::names;
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::bill::{cost_heading, total_cell};
use crate::ui::widgets::{cited, headings, numeric, row_heading, table, with_figures};

pub fn ladder_table(cx: &Cx, second: Option<&TwoRegions>, with_buttons: bool) -> Node {
    let head = headings(&[
        t!(cx, ladder::level),
        numeric(cost_heading(cx)),
        t!(cx, ladder::survives),
        t!(cx, ladder::downtime),
        t!(cx, ladder::data_loss),
    ]);
    let rows = each(&mut ladder(cx.assessment, cx.catalog).iter().map(|rung| row(cx, rung, with_buttons)));
    table(&t!(cx, ladder::title), head, rows.with(second.map(|design| two_regions_row(cx, design)).into()))
}

pub fn footnote(cx: &Cx) -> Node {
    cited(cx, "p.note", t!(cx, ladder::footnote), "MR-1 MR-2 FAIL-4 FAIL-5 FD-4 EH-5")
}

fn out_of_reach(level: &str, name: String, obstacle: String) -> Node {
    let row = h!(
        "tr",
        row_heading(h!("span.unbroken", name)),
        h!("td.number", "–"),
        h!("td.wide", obstacle),
        h!("td", "–"),
        h!("td", "–")
    );
    row.attr("data-rung", level)
}

/// A level's whole bill, and what it adds to the first level's.
fn cost_cell(cx: &Cx, bill: &Bill) -> Node {
    let extra = bill.monthly().zip(cx.assessment.nonzonal().bill().monthly()).map(|(own, nonzonal)| own - nonzonal);
    let extra = extra
        .filter(|extra| !extra.is_zero())
        .map(|extra| h!("small", t!(cx, ladder::over_nonzonal, cx.money.difference(extra))));
    total_cell(cx, bill).with(extra.into())
}

fn row(cx: &Cx, rung: &Rung, with_buttons: bool) -> Node {
    let (name, quote) = (cx.name(names::rung, rung.kind.word()), &rung.quote);
    let (judgement, capacity) = (&quote.judgement, quote.capacity());
    let obstacle = match rung.obstacle() {
        _ if !rung.is_offered() => Some(t!(cx, ladder::not_offered)),
        _ if rung.kind == RungKind::OverProvisioned && capacity.peak().is_none() => Some(t!(cx, ladder::needs_peak)),
        limit => limit.map(|limit| cx.limit(limit)),
    };
    if let Some(obstacle) = obstacle {
        return out_of_reach(rung.kind.word(), name, obstacle);
    }
    let survives = match rung.kind {
        RungKind::Nonzonal | RungKind::WithGaps => None,
        _ if judgement.carries_peak == Some(true) => Some(t!(cx, ladder::a_zone_at_peak, capacity.survivors())),
        _ => Some(t!(cx, ladder::a_zone, capacity.survivors())),
    };
    let (survives, downtime, data_loss) = match survives {
        Some(survives) => (survives, t!(cx, ladder::seconds), t!(cx, ladder::no_loss)),
        None => (t!(cx, ladder::nothing), t!(cx, ladder::not_stated), t!(cx, ladder::not_stated)),
    };
    let choice = if rung.is_current {
        Some(h!("small", t!(cx, form::title)))
    } else {
        let button = || cx.adopter("button.link", quote.scenario.clone(), None).with(t!(cx, compare::choose).into());
        with_buttons.then(|| button().attr("aria-label", &[t!(cx, compare::choose), name.clone()].join(" ")))
    };
    let unlisted =
        (judgement.spread && judgement.support == Support::Unknown).then(|| h!("small", t!(cx, regions::if_offered)));
    let limit = judgement.worst_limit().map(|limit| h!("small", cx.limit(limit)));
    let row = h!(
        "tr",
        row_heading(h!("span.unbroken", name, h!("small", t!(cx, ladder::instances, capacity.billed())), choice)),
        cost_cell(cx, &quote.bill()),
        h!("td.wide", survives, unlisted, limit),
        h!("td.wide", downtime),
        h!("td.wide", data_loss)
    );
    let row = with_figures(row, judgement.verdict, capacity.billed(), quote.compute.monthly());
    row.attr("data-rung", rung.kind.word()).flag("data-current", rung.is_current)
}

fn two_regions_row(cx: &Cx, design: &TwoRegions) -> Node {
    let (level, name) = ("two-regions", t!(cx, ladder::two_regions));
    if let Some((site, limit)) = design.obstacle() {
        return out_of_reach(level, name, t!(cx, ladder::for_flow, site.region(), cx.limit(limit)));
    }
    let survives = if design.durable.is_none_or(|state| state.outlasts_region()) {
        t!(cx, ladder::a_region)
    } else {
        t!(cx, ladder::a_region_but_durable)
    };
    let by_flow = |describe: &dyn Fn(Flow) -> String| {
        let line =
            |flow: Flow| h!("div", t!(cx, ladder::for_flow, cx.name(names::flow, flow.word()), describe(flow)), " ");
        h!("td.wide", each(&mut flows(cx.scenario).into_iter().map(line)))
    };
    let row = h!(
        "tr",
        row_heading(h!("span.unbroken", name, h!("small", t!(cx, ladder::instances, design.instances())))),
        cost_cell(cx, &design.bill()),
        h!("td.wide", survives, design.is_unconfirmed().then(|| h!("small", t!(cx, regions::if_offered)))),
        by_flow(&|flow| downtime(cx, flow)),
        by_flow(&|flow| data_loss(cx, design, flow))
    );
    row.attr("data-rung", level)
}

fn downtime(cx: &Cx, flow: Flow) -> String {
    let (fastest, slowest) = detection_seconds(cx.scenario.recovery.probe);
    let (soonest, latest) = NAMESPACE_FAILOVER_MINUTES;
    match flow {
        Flow::Http => t!(cx, ladder::probe_time, fastest, slowest),
        Flow::EventHubs | Flow::ServiceBus => t!(cx, ladder::namespace_time, soonest, latest),
        Flow::Durable | Flow::Other => t!(cx, ladder::manual_time),
    }
}

fn data_loss(cx: &Cx, design: &TwoRegions, flow: Flow) -> String {
    match (flow, design.durable) {
        (Flow::EventHubs | Flow::ServiceBus, _) => t!(cx, ladder::left_behind),
        (Flow::Durable, Some(state)) => cx.name(names::durable_loss, state.word()),
        _ => t!(cx, ladder::your_data),
    }
}
