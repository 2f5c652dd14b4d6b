//! The compare view: the cheapest design that carries the peak after losing a zone, and why each cheaper one is out.

use super::{Parts, break_even};
use crate::catalog::{Area, Plan};
use crate::engine::compare::{Candidate, Comparison, compare};
use crate::engine::usage::load::CONCURRENCY_PER_CORE;
use crate::keyword::Keyword;
use crate::link::{Key, View};
use crate::scenario::Runtime;
use crate::text::messages::{compare as sentences, names};
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::bill::{cost_heading, range_text};
use crate::ui::widgets::controls::{named_options, option, select, text};
use crate::ui::widgets::{Tone, badge, card, cited, headings, headline, note, numeric, row_heading, table};

/// The working designs that are shown without unfolding.
const SHORTLIST: usize = 5;

pub fn draw(cx: &Cx) -> Parts {
    let comparison = compare(cx.scenario, cx.catalog);
    let body = Node::list()
        .with(requirements(cx, &comparison))
        .with(ranking(cx, &comparison))
        .with(break_even::draw(cx, &comparison));
    Parts { lead: answer(cx, &comparison), body }
}

fn design(cx: &Cx, candidate: &Candidate) -> String {
    t!(cx, compare::design, candidate.instances, candidate.scenario.hosting.sku(), candidate.scenario.region)
}

fn answer(cx: &Cx, comparison: &Comparison) -> Node {
    let Some((best, cost)) = comparison.recommended().and_then(|best| Some((best, best.cost?))) else {
        return headline(Tone::Bad, t!(cx, compare::none).into(), t!(cx, compare::none_detail).into());
    };
    let has_peak = cx.assessment.capacity().peak().is_some();
    let sentence = if has_peak {
        t!(cx, compare::best_for_peak, design(cx, best))
    } else {
        t!(cx, compare::best, design(cx, best))
    };
    let current = cx.assessment.compute_monthly().map(|now| t!(cx, compare::current, cx.money.amount(now)));
    let detail = cx
        .rich(sentences::cost, [h!("strong", cx.money.amount(cost.central)), cx.money.period_name().into()])
        .with(current.into());

    let close = comparison.close_calls().next().map(|other| note(t!(cx, compare::close_call, design(cx, other))));
    let two_zones = (has_peak && best.scenario.plan() != Plan::Premium && best.scenario.zones > 2).then(|| {
        let cautious = cx.setter("button.link", Key::Zones.word(), "2").with(t!(cx, compare::assume_two_zones).into());
        h!("p.note", t!(cx, compare::two_zones), " ", cautious)
    });
    let workload = &cx.scenario.workload;
    let assumes_concurrency =
        workload.groups.iter().any(|group| group.traffic.is_some() && group.concurrency.is_none());
    let concurrency = assumes_concurrency.then(|| match workload.runtime {
        Runtime::Python => note(t!(cx, compare::python_concurrency, CONCURRENCY_PER_CORE)),
        _ => note(t!(cx, compare::concurrency, CONCURRENCY_PER_CORE)),
    });
    let adopt =
        cx.adopter("button.primary", best.scenario.clone(), Some(View::Plan)).with(t!(cx, compare::adopt).into());
    let more = h!(
        "div.stack.indented",
        best_by_plan(cx, comparison),
        (!has_peak).then(|| note(t!(cx, compare::no_peak))),
        close,
        concurrency,
        two_zones,
        h!("div.buttons", adopt)
    );
    headline(Tone::Good, sentence.into(), detail).with(more).attr("data-recommended", best.scenario.hosting.sku().name)
}

/// "Would another plan be cheaper?", at a glance.
fn best_by_plan(cx: &Cx, comparison: &Comparison) -> Node {
    let best_of = |plan: &Plan| {
        let best = comparison.feasible().find(|candidate| candidate.scenario.plan() == *plan)?;
        Some([best.scenario.hosting.sku().text(cx), cx.money.amount(best.cost?.central)].join(" "))
    };
    h!("p", t!(cx, compare::by_plan, cx.list(&mut Plan::ALL.iter().filter_map(best_of)))).flag("data-by-plan", true)
}

fn requirements(cx: &Cx, comparison: &Comparison) -> Node {
    let hosting = &cx.scenario.hosting;
    let typed = cx.editor.form().get(Key::Regions.word()).unwrap_or("");
    let preset = Area::from_word(typed).map_or(typed, |area| area.word());
    let is_preset = preset.is_empty() || names::area.words().any(|word| word == preset);
    let choices = Node::list()
        .with(option("", t!(cx, compare::only_here, cx.scenario.region), preset))
        .with(named_options(cx, names::area, preset))
        .with((!is_preset).then(|| option(preset, t!(cx, compare::own_list), preset)).into());
    let fields = h!(
        "div.fields",
        select(cx, Key::Regions.word(), t!(cx, compare::regions), choices),
        text(cx, Key::Regions, t!(cx, compare::named_regions), cx.scenario.region.name),
        text(cx, Key::MinMemory, t!(cx, compare::least_memory), &hosting.memory_mb().text(cx)),
        text(cx, Key::MinCores, t!(cx, compare::least_cores), &cx.number(hosting.sku().cores(), 2)),
    );
    let os = cx.name(names::os, hosting.os().word());
    let fairness =
        cited(cx, "p.note", t!(cx, compare::fairness, comparison.regions.len(), os), "CAP-2 CAP-4 CAP-5 PLAN-FLEX-1");
    card(t!(cx, compare::requirements), Node::nothing()).with(fields).with(fairness)
}

fn ranking(cx: &Cx, comparison: &Comparison) -> Node {
    let candidates = &comparison.candidates;
    let best = candidates.iter().position(|candidate| candidate.obstacles.is_empty());
    let cheaper = best.unwrap_or(candidates.len());
    let working = (cheaper..candidates.len()).filter(|index| candidates[*index].obstacles.is_empty());
    let shortlist: Vec<usize> = working.take(SHORTLIST).collect();
    let rest: Vec<usize> = (cheaper..candidates.len()).filter(|index| !shortlist.contains(index)).collect();
    let part = |title: &str, indexes: &mut dyn Iterator<Item = usize>| {
        let head = headings(&[
            t!(cx, compare::size),
            numeric(t!(cx, compare::instances)),
            numeric(cost_heading(cx)),
            t!(cx, compare::outcome),
            t!(cx, compare::action),
        ]);
        h!(
            "div.ranking",
            table(
                title,
                head,
                each(&mut indexes.map(|index| row(cx, comparison, &candidates[index], best == Some(index))))
            )
        )
    };
    let (works, ruled_out, dearer) =
        (t!(cx, compare::ranking), t!(cx, compare::ruled_out), t!(cx, compare::dearer, rest.len()));
    // Not a fold, whose rows would be drawn on every keystroke even while it is shut.
    let toggle = cx.button("button.link", Action::ToggleAllDesigns).state("aria-expanded", cx.session.all_designs);
    let rest = (!rest.is_empty()).then(|| {
        let rows = cx.session.all_designs.then(|| part(&dearer, &mut rest.into_iter()));
        Node::list().with(h!("div.buttons", toggle.with(dearer.as_str().into()))).with(rows.into())
    });
    let works = best
        .map(|_| card(works.clone(), Node::nothing()).with(part(&works, &mut shortlist.into_iter())).with(rest.into()));
    let ruled_out =
        (cheaper > 0).then(|| card(ruled_out.clone(), Node::nothing()).with(part(&ruled_out, &mut (0..cheaper))));
    Node::list().with(works.into()).with(ruled_out.into())
}

fn row(cx: &Cx, comparison: &Comparison, candidate: &Candidate, is_best: bool) -> Node {
    let scenario = &candidate.scenario;
    let mode = if scenario.zone_redundant { t!(cx, compare::zone_redundant) } else { t!(cx, compare::nonzonal) };
    let overlaps =
        comparison.recommended().and_then(|best| best.cost).zip(candidate.cost).is_some_and(|(a, b)| a.overlaps(&b));
    let outcome = match candidate.obstacles.as_slice() {
        [] if is_best => badge(Tone::Good, t!(cx, compare::recommended).into()),
        [] if overlaps => badge(Tone::Good, t!(cx, compare::overlaps).into()),
        [] => badge(Tone::Good, t!(cx, compare::works).into()),
        obstacles => {
            let reasons: Vec<String> =
                obstacles.iter().map(|obstacle| cx.obstacle(scenario, &comparison.requirements, *obstacle)).collect();
            h!("span.reasons", reasons.join(" "))
        }
    };
    let range = candidate.cost.and_then(|cost| range_text(cx, cost)).map(|range| h!("small", range));
    let name = scenario.hosting.sku().text(cx);
    let adopt = cx.adopter("button.small", scenario.clone(), Some(View::Plan)).with(t!(cx, compare::choose).into());
    let row = h!(
        "tr",
        row_heading(h!("span", name.as_str(), h!("small", [mode.as_str(), &scenario.region.text(cx)].join(" · ")))),
        h!("td.number", candidate.instances.text(cx)),
        h!("td.number", cx.money.amount_or_unknown(candidate.cost.map(|cost| cost.central)), range),
        h!("td.wide", outcome),
        h!("td", adopt.attr("aria-label", &[t!(cx, compare::choose), name, mode].join(" "))),
    );
    row.flag("data-current", is_best)
}
