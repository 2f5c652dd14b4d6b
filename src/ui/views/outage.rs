//! The outage view: fail a zone and follow what Azure does.

use super::{Parts, plan, readiness, stages};
use crate::catalog::Support;
use crate::engine::drill::{self, Cell, Drill, Frame, Stage, Status};
use crate::keyword::Keyword;
use crate::link::Key;
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::chart::{Chart, bar_key, figures, line_key};
use crate::ui::widgets::controls::switch;
use crate::ui::widgets::findings::{self, explains_verdict};
use crate::ui::widgets::zones::{Chip, chips, legend, storage};
use crate::ui::widgets::{Tone, card, cited, headline, note, numeric, row_heading};

/// Further scale groups appear in the table under the charts.
const MOST_CHARTS: usize = 6;
const STAGE_RULES: [&str; 5] = ["FAIL-1 FAIL-9", "FAIL-4 FAIL-3", "FAIL-2", "FAIL-6 GAP-4", "FAIL-8"];

pub fn draw(cx: &Cx) -> Parts {
    if let Some((sentence, detail)) = why_no_drill(cx) {
        let lead = headline(Tone::Bad, sentence.into(), detail.into());
        return Parts { lead: lead.with(findings::list(cx, &explains_verdict)), body: readiness::draw(cx) };
    }
    let run = |stage: &Stage| drill::run(&cx.assessment.quote, Drill { stage: *stage, ..cx.display.drill });
    let frames: Vec<Frame> = Stage::ALL.iter().map(run).collect();
    let frame = &frames[cx.display.drill.stage.index()];
    let body = Node::list()
        .with(board(cx, &frames))
        .with(h!("div.columns", capacity(cx, &frames), meanwhile(cx, &frames)))
        .with(readiness::draw(cx));
    Parts { lead: answer(cx, frame).with(findings::list(cx, &explains_verdict)), body }
}

fn why_no_drill(cx: &Cx) -> Option<(String, String)> {
    if cx.assessment.blocker().is_some() {
        return Some((t!(cx, verdict::blocked), t!(cx, outage::blocked)));
    }
    let region = cx.scenario.region;
    (cx.scenario.zones_in(region) == Support::No)
        .then(|| (t!(cx, outage::no_zones, region), t!(cx, outage::nothing_assured)))
}

fn answer(cx: &Cx, frame: &Frame) -> Node {
    let (stage, serving, zone) = (cx.display.drill.stage, frame.total_serving(), cx.display.drill.zone + 1);
    let (tone, sentence) = match frame.status {
        Status::DownNonzonal => (Tone::Bad, t!(cx, outage::down_nonzonal)),
        Status::DownStorage => (Tone::Bad, t!(cx, outage::down_storage)),
        Status::DownApp => (Tone::Bad, t!(cx, outage::down_app)),
        Status::Interrupted => (Tone::Warning, t!(cx, outage::interrupted, zone, serving)),
        Status::Short if !cx.assessment.limits.is_empty() => (Tone::Warning, t!(cx, outage::past_limit, zone, serving)),
        Status::Short => (Tone::Warning, t!(cx, outage::short, zone, serving)),
        Status::Serving if frame.zone_down => (Tone::Good, t!(cx, outage::serving, zone, serving)),
        Status::Serving if stage == Stage::Restored => (Tone::Good, t!(cx, outage::restored, zone)),
        Status::Serving => (Tone::Note, t!(cx, outage::healthy)),
    };
    let detail = match frame.status {
        Status::DownNonzonal => cited(cx, "span", t!(cx, outage::why_nonzonal), "ZR-GEN-2"),
        Status::DownStorage => cited(cx, "span", t!(cx, outage::why_storage), "ST-2 ST-5"),
        Status::DownApp => cited(cx, "span", t!(cx, outage::why_app), "ZR-EP-3"),
        _ if !cx.assessment.spread => t!(cx, outage::nonzonal_start).into(),
        _ if stage == Stage::Replacing && !cx.display.drill.replacements => {
            cited(cx, "span", t!(cx, outage::no_replacement), "FAIL-6")
        }
        _ => cited(cx, "span", cx.name(names::stage_story, stage.word()), STAGE_RULES[stage.index()]),
    };
    let unsure = cx.assessment.spread && cx.assessment.support == Support::Unknown && tone == Tone::Good;
    headline(if unsure { Tone::Unknown } else { tone }, sentence.into(), detail)
        .attr("data-status", frame.status.word())
}

fn board(cx: &Cx, frames: &[Frame]) -> Node {
    let drill = cx.display.drill;
    let frame = &frames[drill.stage.index()];
    let zone = |zone: usize| {
        let sum = |count: fn(&Cell) -> u64| frame.cells.iter().map(|cells| count(&cells[zone])).sum::<u64>();
        let counts = [
            (Chip::Running, sum(|cell| cell.running)),
            (Chip::Temporary, sum(|cell| cell.temporary)),
            (Chip::Lost, sum(|cell| cell.lost)),
        ];
        let is_down = frame.zone_down && zone == drill.zone;
        let next =
            format!("fail-zone={}&stage={}", zone + 1, if is_down { Stage::Restored } else { Stage::CutOff }.word());
        let name = h!(
            "span.zone-name",
            t!(cx, zones::zone, zone + 1),
            h!("b", if is_down { t!(cx, outage::down) } else { (counts[0].1 + counts[1].1).text(cx) })
        );
        let prompt = h!("small", if is_down { t!(cx, outage::restore) } else { t!(cx, outage::fail) });
        cx.button("button.zone", Action::Set(next))
            .state("aria-pressed", is_down)
            .with(name)
            .with(chips(cx, &counts))
            .with(prompt)
    };
    let diagram = h!(
        "div.diagram",
        note(t!(cx, outage::moment, cx.name(names::when, drill.moment.word()), frames[0].total_serving()))
            .attr("data-running", &frames[0].total_serving().to_string()),
        (!cx.assessment.spread).then(|| note(t!(cx, outage::worst_case))),
        (cx.assessment.spread && frames[0].total_serving() > cx.assessment.capacity().billed()).then(|| note(t!(
            cx,
            outage::best_effort,
            cx.assessment.capacity().survivors()
        ))),
        h!("div.zones", each(&mut (0..cx.scenario.zones as usize).map(zone))),
        storage(cx, frame.zone_down),
        legend(cx, &mut [Chip::Running, Chip::Temporary, Chip::Lost].into_iter()),
    );
    let replacements = switch(cx, Key::Replacements, t!(cx, outage::replacements), drill.replacements);
    card(t!(cx, outage::title), h!("div.buttons", plan::moment_control(cx), replacements))
        .with(diagram)
        .with(stages::controls(cx))
}

fn capacity(cx: &Cx, frames: &[Frame]) -> Node {
    let (pools, title) = (&cx.assessment.capacity().pools, t!(cx, outage::capacity));
    let name = |pool: usize| {
        if pools.len() > 1 { cx.scenario.workload.groups[pool].text(cx) } else { t!(cx, outage::whole_plan) }
    };
    let serving =
        |frame: &Frame, pool: usize| if frame.status == Status::DownStorage { 0 } else { frame.serving(pool) };
    let chart = |pool: usize| {
        let peak = pools[pool].peak;
        let mut chart = Chart::new(&[title.as_str(), &name(pool)].join(" · "));
        let top = chart.linear_axis(frames[0].serving(pool).max(peak), &|count| cx.compact(count));
        for (index, frame) in frames.iter().enumerate() {
            let selector = if index == cx.display.drill.stage.index() { "rect.bar.current" } else { "rect.bar" };
            chart.bar(selector, index, frames.len(), serving(frame, pool) as f64 / top);
            chart.x_label((index as f64 + 0.5) / frames.len() as f64, (index + 1).to_string());
        }
        let mut legend = Node::list().with(bar_key(name(pool)));
        if peak > 0 {
            chart.line("needed", &mut [0.0, 1.0].into_iter().map(|x| (x, peak as f64 / top)));
            legend.push(line_key("needed", t!(cx, outage::peak, peak)));
        }
        chart.finish(legend)
    };
    let stage_names = Stage::WORDS.iter().map(|stage| numeric(cx.name(names::stage, stage)));
    let columns: Vec<String> =
        [t!(cx, outage::pool), numeric(cx.name(names::moment, "peak"))].into_iter().chain(stage_names).collect();
    let row = |pool: usize| {
        let counts = [pools[pool].peak].into_iter().chain(frames.iter().map(|frame| serving(frame, pool)));
        h!("tr", row_heading(name(pool).into()), each(&mut counts.map(|count| h!("td.number", count.text(cx)))))
    };
    let no_peak = cx.assessment.capacity().peak().is_none().then(|| note(t!(cx, outage::no_peak)));
    let charts = h!("div.small-charts", each(&mut (0..pools.len().min(MOST_CHARTS)).map(chart)));
    let table = figures(cx, &title, &columns, each(&mut (0..pools.len()).map(row)));
    card(title.clone(), Node::nothing()).with(charts).with(no_peak.into()).with(table)
}

fn meanwhile(cx: &Cx, frames: &[Frame]) -> Node {
    let item = |tone: Tone, text, rules| h!("li", tone.sign(), cited(cx, "p", text, rules));
    let goes_down = frames[Stage::Rerouted.index()].status.is_down();
    let list = h!(
        "ul.findings",
        if goes_down {
            item(Tone::Bad, t!(cx, outage::nothing_assured), "ZR-GEN-2 ST-2")
        } else {
            item(Tone::Good, t!(cx, outage::keeps_serving), "FAIL-7 FAIL-2")
        },
        (!goes_down).then(|| item(Tone::Good, t!(cx, outage::no_data_loss), "FAIL-5")),
        item(Tone::Warning, t!(cx, outage::may_not_work), "FAIL-7"),
        item(Tone::Warning, t!(cx, outage::no_notice), "FAIL-3"),
    );
    card(t!(cx, outage::meanwhile), Node::nothing()).with(list)
}
