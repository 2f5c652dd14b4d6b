//! The table that an architect takes to a review.

use crate::catalog::Support;
use crate::engine::recovery::{Flow, NAMESPACE_FAILOVER_MINUTES, Rung, RungKind, detection_seconds, flows};
use crate::keyword::Keyword;
use crate::text::messages::{ladder as sentences, names};
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::bill::{cost_heading, total_cell};
use crate::ui::widgets::{cited, headings, numeric, row_heading, table};

pub fn ladder_table(cx: &Cx, rungs: &[Rung], with_buttons: bool) -> Node {
    let head = headings(&[
        t!(cx, ladder::level),
        numeric(cost_heading(cx)),
        t!(cx, ladder::survives),
        t!(cx, ladder::downtime),
        t!(cx, ladder::data_loss),
    ]);
    table(&t!(cx, ladder::title), head, each(&mut rungs.iter().map(|rung| row(cx, rung, with_buttons))))
}

pub fn footnote(cx: &Cx) -> Node {
    cited(cx, "p.note", t!(cx, ladder::footnote), "MR-1 MR-2 FAIL-4 FAIL-5 FD-4 EH-5")
}

fn row(cx: &Cx, rung: &Rung, with_buttons: bool) -> Node {
    let name = cx.name(names::rung, rung.kind.word());
    let obstacle = match rung.limit {
        _ if rung.support == Support::No => Some(t!(cx, ladder::not_offered)),
        _ if rung.kind == RungKind::OverProvisioned && rung.peak.is_none() => Some(t!(cx, ladder::needs_peak)),
        limit => limit.map(|limit| cx.limit(&rung.scenario, limit)),
    };
    if let Some(obstacle) = obstacle {
        let cells = Node::list()
            .with(h!("td.number", "–"))
            .with(h!("td.wide", obstacle))
            .with(h!("td", "–"))
            .with(h!("td", "–"));
        return h!("tr", row_heading(h!("span.unbroken", name)), cells).attr("data-rung", rung.kind.word());
    }
    let (survives, downtime, data_loss) = match rung.kind {
        RungKind::Nonzonal => {
            (t!(cx, ladder::nothing), t!(cx, ladder::not_stated).into(), t!(cx, ladder::not_stated).into())
        }
        RungKind::TwoRegions => (t!(cx, ladder::a_region), by_flow(cx, downtime), by_flow(cx, data_loss)),
        kind => {
            let sentence = if kind == RungKind::ZoneRedundant { sentences::a_zone } else { sentences::a_zone_at_peak };
            (cx.say(sentence, [&rung.survivors]), t!(cx, ladder::seconds).into(), t!(cx, ladder::no_loss).into())
        }
    };
    let can_adopt = with_buttons && rung.kind != RungKind::TwoRegions && rung.scenario != *cx.scenario;
    let adopt = can_adopt.then(|| {
        let button = cx.adopter("button.link", rung.scenario.clone(), None).with(t!(cx, compare::choose).into());
        button.attr("aria-label", &[t!(cx, compare::choose), name.clone()].join(" "))
    });
    let unlisted = (rung.support == Support::Unknown).then(|| h!("small", t!(cx, regions::if_offered)));
    let heading = h!("span.unbroken", name, h!("small", t!(cx, ladder::instances, rung.instances)), adopt);
    let row = h!(
        "tr",
        row_heading(heading),
        total_cell(cx, &rung.bill),
        h!("td.wide", survives, unlisted),
        h!("td.wide", downtime),
        h!("td.wide", data_loss)
    );
    row.attr("data-rung", rung.kind.word())
}

fn by_flow(cx: &Cx, describe: fn(&Cx, Flow) -> String) -> Node {
    let line =
        |flow: Flow| h!("div", t!(cx, ladder::for_flow, cx.name(names::flow, flow.word()), describe(cx, flow)), " ");
    each(&mut flows(cx.scenario).into_iter().map(line))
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

fn data_loss(cx: &Cx, flow: Flow) -> String {
    match flow {
        Flow::EventHubs | Flow::ServiceBus => t!(cx, ladder::left_behind),
        Flow::Durable => cx.name(names::durable_loss, cx.scenario.recovery.durable_recovery.word()),
        Flow::Http | Flow::Other => t!(cx, ladder::your_data),
    }
}
