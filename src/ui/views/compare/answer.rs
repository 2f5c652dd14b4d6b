//! The recommended design, and what would change that recommendation.

use crate::catalog::Plan;
use crate::document::PlanEdit;
use crate::engine::compare::{Candidate, Comparison};
use crate::engine::usage::load::CONCURRENCY_PER_CORE;
use crate::keyword::Keyword;
use crate::link::View;
use crate::report::answer::{Answer, Tone};
use crate::scenario::Runtime;
use crate::text::{Arg, Locale, Span, spans, t};
use crate::ui::store::use_store;
use crate::ui::widgets::buttons::EditButton;
use crate::ui::widgets::section::{Headline, note, plain};
use leptos::prelude::*;

fn design(text: &Locale, candidate: &Candidate) -> String {
    let (size, region) = (candidate.scenario.hosting.sku(), candidate.scenario.region);
    match candidate.instances {
        0 => t!(text, compare::scales_from_zero, size, region),
        instances => t!(text, compare::design, instances, size, region),
    }
}

pub fn headline(answer: &Answer, comparison: &Comparison) -> AnyView {
    let others = other_answers(answer, comparison);
    let Some((best, cost)) = comparison.recommended().and_then(|best| Some((best, best.cost?))) else {
        let (tone, sentence, detail) = match comparison.unpriced().count() {
            0 => (Tone::Bad, t!(answer, compare::none), t!(answer, compare::none_detail)),
            count => (Tone::Unknown, t!(answer, compare::unpriced, count), t!(answer, compare::unpriced_detail)),
        };
        return view! {
            <Headline tone sentence=plain(sentence) detail=plain(detail)>
                <div class="stack indented">{others}</div>
            </Headline>
        }
        .into_any();
    };
    let (money, design) = (answer.money(), design(answer, best));
    let sentence = if answer.capacity().peak().is_some() {
        t!(answer, compare::best_for_peak, design)
    } else {
        t!(answer, compare::best, design)
    };
    let mut detail =
        spans!(answer, compare::cost, cost = Span::Strong(money.amount(cost.central)), period = money.period_name());
    detail.extend(
        answer
            .assessment
            .compute_monthly()
            .map(|now| Span::Text(t!(answer, compare::current, cost = money.amount(now)))),
    );
    let best_of = |plan: &Plan| {
        let best = comparison.feasible().find(|candidate| candidate.scenario.plan() == *plan)?;
        Some([best.scenario.hosting.sku().text(answer), money.amount(best.cost?.central)].join(" "))
    };
    let by_plan = t!(answer, compare::by_plan, designs = answer.list(Plan::ALL.iter().filter_map(best_of)));
    let (caveats, edit, adopt) =
        (caveats(answer, comparison, best), use_store().adoption(best.scenario.clone()), t!(answer, compare::adopt));
    let size = best.scenario.hosting.sku().name;
    view! {
        <Headline tone=Tone::Good sentence=plain(sentence) detail attr:data-recommended=size>
            <div class="stack indented">
                <p data-by-plan="">{by_plan}</p>
                {others}
                {caveats}
                <div class="buttons">
                    <EditButton class="primary" edit then=View::Plan>
                        {adopt}
                    </EditButton>
                </div>
            </div>
        </Headline>
    }
    .into_any()
}

/// What would be cheapest if a region were confirmed, or if zones were not needed.
fn other_answers(answer: &Answer, comparison: &Comparison) -> AnyView {
    let cost = |candidate: &Candidate| answer.money().per_period(candidate.cost.unwrap_or_default().central);
    let unconfirmed = comparison.better_if_confirmed().map(|better| {
        let can_paste = better.scenario.plan().has_live_region_list();
        let how = if can_paste { t!(answer, compare::confirm_by_list) } else { t!(answer, compare::confirm_by_plan) };
        view! {
            <p data-if-confirmed="">
                {t!(answer, compare::if_confirmed, design = design(answer, better), cost = cost(better)) + &how}
            </p>
        }
    });
    let without_zones = comparison.without_zones().next().map(|best| {
        view! {
            <p data-without-zones="">
                {t!(answer, compare::without_zones, design = design(answer, best), cost = cost(best))}
            </p>
        }
    });
    view! {
        {unconfirmed}
        {without_zones}
    }
    .into_any()
}

/// The assumptions that the recommendation rests on.
fn caveats(answer: &Answer, comparison: &Comparison, best: &Candidate) -> Vec<AnyView> {
    let (workload, has_peak, count) =
        (&answer.scenario().workload, answer.capacity().peak().is_some(), CONCURRENCY_PER_CORE);
    let assumes_concurrency = workload.groups.iter().any(|group| group.has_traffic() && group.concurrency.is_none());
    let notes = [
        (!has_peak).then(|| t!(answer, compare::no_peak)),
        comparison
            .close_calls()
            .next()
            .map(|other| t!(answer, compare::close_call, best = design(answer, best), other = design(answer, other))),
        assumes_concurrency.then(|| match workload.runs(Runtime::Python) {
            true => t!(answer, compare::python_concurrency, count),
            false => t!(answer, compare::concurrency, count),
        }),
    ];
    let two_zones = (has_peak && best.scenario.plan().may_get_only_two_zones() && best.scenario.zones > 2).then(|| {
        let (edit, label) = (use_store().plan_edit(PlanEdit::Zones(2)), t!(answer, compare::assume_two_zones));
        view! {
            <p class="note">
                {t!(answer, compare::two_zones)} " " <EditButton class="link" edit>
                    {label}
                </EditButton>
            </p>
        }
        .into_any()
    });
    notes.into_iter().flatten().map(note).chain(two_zones).collect()
}
