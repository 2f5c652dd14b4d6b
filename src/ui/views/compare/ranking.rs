//! The user's design, the designs that work, and why each cheaper one is out.

use crate::engine::compare::{Candidate, Comparison};
use crate::keyword::Keyword;
use crate::link::View;
use crate::report::answer::{Answer, Tone, plain_amount};
use crate::report::table::{Cell, Heading};
use crate::text::{Arg, t};
use crate::ui::store::use_store;
use crate::ui::widgets::buttons::EditButton;
use crate::ui::widgets::section::{Badge, Card};
use crate::ui::widgets::table::{TableFrame, cells};
use leptos::prelude::*;
use std::ptr;

/// The working designs that are shown without unfolding.
const SHORTLIST: usize = 5;

#[component]
pub fn Ranking(comparison: Memo<Comparison>) -> impl IntoView {
    let (store, shows_all) = (use_store(), RwSignal::new(false));
    move || {
        let (answer, comparison) = (store.answer.read(), comparison.read());
        let shortlist: Vec<&Candidate> = comparison.feasible().chain(comparison.unpriced()).take(SHORTLIST).collect();
        let nonzonal: Vec<&Candidate> =
            comparison.without_zones().take(if answer.scenario().zone_redundant { 0 } else { SHORTLIST }).collect();
        let is_listed =
            |candidate: &&Candidate| shortlist.iter().chain(&nonzonal).any(|listed| ptr::eq(*listed, *candidate));
        let ceiling = comparison.recommended().and_then(|best| best.cost);
        let is_cheaper = |candidate: &&Candidate| {
            shortlist.is_empty()
                || candidate.cost.zip(ceiling).is_some_and(|(cost, ceiling)| cost.central < ceiling.central)
        };
        let (cheaper, rest): (Vec<_>, Vec<_>) =
            comparison.candidates.iter().filter(|candidate| !is_listed(candidate)).partition(is_cheaper);

        let part = |title: String, candidates: &[&Candidate], more: Option<AnyView>| {
            let table = (!candidates.is_empty()).then(|| listing(&answer, &comparison, title.clone(), candidates));
            table.map(|table| view! { <Card title>{table} {more}</Card> }.into_any())
        };
        let others = t!(answer, compare::dearer, count = rest.len());
        let rest = (!rest.is_empty()).then(|| {
            view! {
                <div class="buttons">
                    <button
                        type="button"
                        class="link"
                        aria-expanded=shows_all.get().to_string()
                        on:click=move |_| *shows_all.write() ^= true
                    >
                        {others.clone()}
                    </button>
                </div>
                {shows_all.get().then(|| listing(&answer, &comparison, others, &rest))}
            }
            .into_any()
        });
        let ruled_out =
            if ceiling.is_some() { t!(answer, compare::cheaper_ruled_out) } else { t!(answer, compare::ruled_out) };
        view! {
            <div data-own-design="">{part(t!(answer, form::title), &[&comparison.current], None)}</div>
            {part(t!(answer, compare::ranking), &shortlist, rest)}
            {part(t!(answer, compare::nonzonal_ranking), &nonzonal, None)}
            {part(ruled_out, &cheaper, None)}
        }
    }
}

fn listing(answer: &Answer, comparison: &Comparison, title: String, candidates: &[&Candidate]) -> AnyView {
    let headings = vec![
        Heading::words(t!(answer, compare::size)),
        Heading::numbers(t!(answer, compare::instances)),
        Heading::numbers(answer.money().cost_heading()),
        Heading::sentences(t!(answer, compare::outcome)),
        Heading::words(t!(answer, compare::action)),
    ];
    let rows: Vec<_> = candidates.iter().map(|candidate| row(answer, comparison, candidate, &headings)).collect();
    view! {
        <div class="ranking">
            <TableFrame title headings>
                {rows}
            </TableFrame>
        </div>
    }
    .into_any()
}

fn row(answer: &Answer, comparison: &Comparison, candidate: &Candidate, headings: &[Heading]) -> AnyView {
    let (scenario, money, monthly) = (&candidate.scenario, answer.money(), candidate.cost.map(|cost| cost.central));
    let is_best = comparison.recommended().is_some_and(|best| ptr::eq(best, candidate));
    let is_own = ptr::eq(candidate, &comparison.current);
    let name = scenario.hosting.sku().text(answer);
    let mode =
        if candidate.judgement.spread { t!(answer, compare::zone_redundant) } else { t!(answer, compare::nonzonal) };
    let works = |text| view! { <Badge tone=Tone::Good text /> }.into_any();
    let outcome = match candidate.obstacles.as_slice() {
        [] if is_best => works(t!(answer, compare::recommended)),
        [] if !is_own && comparison.is_close_call(candidate) => works(t!(answer, compare::overlaps)),
        [] => works(t!(answer, compare::works)),
        obstacles => {
            let reasons: Vec<String> =
                obstacles.iter().map(|obstacle| answer.obstacle(&comparison.requirements, *obstacle)).collect();
            view! { <span class="reasons">{reasons.join(" ")}</span> }.into_any()
        }
    };
    let adopt = (!is_own).then(|| {
        let (edit, words) = (use_store().adoption(scenario.clone()), t!(answer, compare::choose));
        view! {
            <EditButton class="small" edit then=View::Plan label=format!("{words} {name} {mode}")>
                {words}
            </EditButton>
        }
    });
    let figures = vec![
        Cell::from(name).noting(Some([mode, scenario.region.text(answer)].join(" · "))),
        candidate.instances.text(answer).into(),
        Cell::from(money.amount_or_unknown(monthly)).noting(candidate.cost.and_then(|cost| money.range(cost))),
    ];
    view! {
        <tr
            data-verdict=candidate.judgement.verdict.word()
            data-instances=candidate.instances
            data-compute-monthly=plain_amount(monthly)
            data-current=is_best
        >
            {cells(figures, headings, None)}
            <td class="wide">{outcome}</td>
            <td>{adopt}</td>
        </tr>
    }
    .into_any()
}
