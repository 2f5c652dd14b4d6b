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
use crate::ui::widgets::{
    Tone, badge, card, cited, headings, headline, note, numeric, row_heading, table, with_figures,
};
use std::ptr;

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
    let (sku, region) = (candidate.scenario.hosting.sku(), candidate.scenario.region);
    match candidate.instances {
        0 => t!(cx, compare::scales_from_zero, sku, region),
        instances => t!(cx, compare::design, instances, sku, region),
    }
}

fn answer(cx: &Cx, comparison: &Comparison) -> Node {
    let Some((best, cost)) = comparison.recommended().and_then(|best| Some((best, best.cost?))) else {
        let (tone, sentence, detail) = match comparison.unpriced().count() {
            0 => (Tone::Bad, t!(cx, compare::none), t!(cx, compare::none_detail)),
            count => (Tone::Unknown, t!(cx, compare::unpriced, count), t!(cx, compare::unpriced_detail)),
        };
        return headline(tone, sentence.into(), detail.into())
            .with(h!("div.stack.indented", other_answers(cx, comparison)));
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

    let close = comparison
        .close_calls()
        .next()
        .map(|other| note(t!(cx, compare::close_call, design(cx, best), design(cx, other))));
    let two_zones = (has_peak && best.scenario.plan().may_get_only_two_zones() && best.scenario.zones > 2).then(|| {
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
        other_answers(cx, comparison),
        (!has_peak).then(|| note(t!(cx, compare::no_peak))),
        close,
        concurrency,
        two_zones,
        h!("div.buttons", adopt)
    );
    headline(Tone::Good, sentence.into(), detail).with(more).attr("data-recommended", best.scenario.hosting.sku().name)
}

/// What would be cheapest if zones were not needed, or if a region were confirmed.
fn other_answers(cx: &Cx, comparison: &Comparison) -> Node {
    let cost = |candidate: &Candidate| cx.money.per_period(candidate.cost.unwrap_or_default().central);
    let without_zones = comparison.without_zones().next().map(|best| {
        h!("p", t!(cx, compare::without_zones, design(cx, best), cost(best))).flag("data-without-zones", true)
    });
    let unconfirmed = comparison.better_if_confirmed().map(|better| {
        let can_paste = better.scenario.plan().has_live_region_list();
        let how = if can_paste { t!(cx, compare::confirm_by_list) } else { t!(cx, compare::confirm_by_plan) };
        h!("p", t!(cx, compare::if_confirmed, design(cx, better), cost(better)), how).flag("data-if-confirmed", true)
    });
    Node::list().with(unconfirmed.into()).with(without_zones.into())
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
    let best = comparison.recommended();
    let shortlist: Vec<&Candidate> = comparison.feasible().chain(comparison.unpriced()).take(SHORTLIST).collect();
    let nonzonal: Vec<&Candidate> =
        comparison.without_zones().take(if cx.scenario.zone_redundant { 0 } else { SHORTLIST }).collect();
    let is_listed =
        |candidate: &&Candidate| shortlist.iter().chain(&nonzonal).any(|listed| ptr::eq(*listed, *candidate));
    let ceiling = best.and_then(|best| best.cost).map(|cost| cost.central);
    let is_cheaper = |candidate: &&Candidate| {
        shortlist.is_empty() || candidate.cost.zip(ceiling).is_some_and(|(cost, ceiling)| cost.central < ceiling)
    };
    let (cheaper, rest): (Vec<_>, Vec<_>) =
        comparison.candidates.iter().filter(|candidate| !is_listed(candidate)).partition(is_cheaper);

    let listing = |title: &str, candidates: &[&Candidate]| {
        let head = headings(&[
            t!(cx, compare::size),
            numeric(t!(cx, compare::instances)),
            numeric(cost_heading(cx)),
            t!(cx, compare::outcome),
            t!(cx, compare::action),
        ]);
        h!(
            "div.ranking",
            table(title, head, each(&mut candidates.iter().map(|candidate| row(cx, comparison, candidate))))
        )
    };
    let part = |title: String, candidates: &[&Candidate]| {
        (!candidates.is_empty()).then(|| card(title.clone(), Node::nothing()).with(listing(&title, candidates)))
    };
    // Not a fold, whose rows would be drawn on every keystroke even while it is shut.
    let others = t!(cx, compare::dearer, rest.len());
    let toggle = cx.button("button.link", Action::ToggleAllDesigns).state("aria-expanded", cx.session.all_designs);
    let rest = (!rest.is_empty()).then(|| {
        let rows = cx.session.all_designs.then(|| listing(&others, &rest));
        Node::list().with(h!("div.buttons", toggle.with(others.as_str().into()))).with(rows.into())
    });
    let ruled_out = if best.is_some() { t!(cx, compare::cheaper_ruled_out) } else { t!(cx, compare::ruled_out) };
    Node::list()
        .with(part(t!(cx, form::title), &[&comparison.current]).map(|card| card.flag("data-own-design", true)).into())
        .with(part(t!(cx, compare::ranking), &shortlist).map(|card| card.with(rest.into())).into())
        .with(part(t!(cx, compare::nonzonal_ranking), &nonzonal).into())
        .with(part(ruled_out, &cheaper).into())
}

fn row(cx: &Cx, comparison: &Comparison, candidate: &Candidate) -> Node {
    let scenario = &candidate.scenario;
    let is_best = comparison.recommended().is_some_and(|best| ptr::eq(best, candidate));
    let is_own = ptr::eq(candidate, &comparison.current);
    let mode = if candidate.judgement.spread { t!(cx, compare::zone_redundant) } else { t!(cx, compare::nonzonal) };
    let overlaps = !is_own && comparison.is_close_call(candidate);
    let outcome = match candidate.obstacles.as_slice() {
        [] if is_best => badge(Tone::Good, t!(cx, compare::recommended).into()),
        [] if overlaps => badge(Tone::Good, t!(cx, compare::overlaps).into()),
        [] => badge(Tone::Good, t!(cx, compare::works).into()),
        obstacles => {
            let reasons: Vec<String> =
                obstacles.iter().map(|obstacle| cx.obstacle(&comparison.requirements, *obstacle)).collect();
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
        h!("td", (!is_own).then(|| adopt.attr("aria-label", &[t!(cx, compare::choose), name, mode].join(" ")))),
    );
    with_figures(row, candidate.judgement.verdict, candidate.instances, candidate.cost.map(|cost| cost.central))
        .flag("data-current", is_best)
}
