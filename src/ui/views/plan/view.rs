//! The plan view as a whole, and its compact card.

use crate::engine::drill::Stage;
use crate::engine::judgement::Verdict;
use crate::keyword::Keyword;
use crate::link::{Editor, ExportFormat, Key, View};
use crate::report::answer::Answer;
use crate::text::{Span, t};
use crate::ui::lazy::{Lazy, part};
use crate::ui::store::use_store;
use crate::ui::views::plan::cost::CostCard;
use crate::ui::views::plan::day::Weekday;
use crate::ui::views::plan::diagram::{ZoneCard, diagram, facts};
use crate::ui::widgets::findings::{findings, reasons};
use crate::ui::widgets::lead::Lead;
use crate::ui::widgets::section::{Card, Headline, spans};
use leptos::prelude::*;

part!(DAY in day = Weekday);

fn headline(answer: &Answer, more: AnyView) -> AnyView {
    let verdict = Span::Figure {
        name: "verdict",
        value: answer.assessment.verdict.word().to_owned(),
        text: answer.verdict(&answer.assessment.quote),
    };
    view! {
        <Headline tone=answer.tone() sentence=vec![verdict] detail=answer.cost_sentence()>
            {more}
        </Headline>
    }
    .into_any()
}

#[component]
pub fn PlanView() -> impl IntoView {
    let store = use_store();
    let has_traffic = Memo::new(move |_| store.answer.read().scenario().workload.has_traffic());
    let worth_knowing = move || {
        let answer = store.answer.read();
        if answer.assessment.findings.iter().all(|finding| finding.explains_verdict) {
            return ().into_any();
        }
        let (title, list) = (t!(answer, plan::findings), findings(&answer, &|finding| !finding.explains_verdict));
        view! { <Card title>{list}</Card> }.into_any()
    };
    view! {
        <Lead>{move || store.answer.with(|answer| headline(answer, reasons(answer)))}</Lead>
        <div class="body" id="view-plan">
            <ZoneCard />
            {worth_knowing}
            <CostCard />
            {move || if has_traffic.get() { view! { <Lazy part=&DAY /> }.into_any() } else { ().into_any() }}
            <NextSteps />
        </div>
    }
}

/// Where the answer usually leads, among the views that the host allows.
#[component]
fn NextSteps() -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let switch_over: fn(&mut Editor) = |editor| {
        let _ = editor.enter(Key::Zr.into(), "on");
        editor.show(&|display| {
            (display.view, display.format, display.existing) = (Some(View::Export), ExportFormat::Cli, true)
        });
    };
    let compare: fn(&mut Editor) = |editor| editor.show(&|display| display.view = Some(View::Compare));
    let fail_a_zone: fn(&mut Editor) = |editor| {
        editor.show(&|display| {
            (display.view, display.failed_zone, display.stage) = (Some(View::Outage), Some(1), Some(Stage::CutOff))
        });
    };
    let can_switch = Memo::new(move |_| {
        let assessment = &store.answer.read().assessment;
        assessment.spread || (assessment.verdict == Verdict::CanEnable && !store.is_locked(Key::Zr))
    });
    move || {
        let mut buttons = Vec::new();
        let mut offer = |view, label: String, mut step: fn(&mut Editor)| {
            if store.offers(view) {
                buttons.push(
                    view! {
                        <button type="button" on:click=move |_| store.change(&mut step)>
                            {label}
                        </button>
                    }
                    .into_any(),
                );
            }
        };
        if can_switch.get() {
            offer(View::Export, t!(text, export::existing), switch_over);
        }
        offer(View::Compare, t!(text, plan::find_cheaper), compare);
        offer(View::Outage, t!(text, plan::fail_a_zone), fail_a_zone);
        if buttons.is_empty() {
            return ().into_any();
        }
        view! {
            <div class="buttons">
                <span class="note">{t!(text, plan::next)}</span>
                {buttons}
            </div>
        }
        .into_any()
    }
}

/// The compact, read-only form of the view.
#[component]
pub fn AnswerCard() -> impl IntoView {
    let store = use_store();
    move || {
        let answer = store.answer.read();
        let priced = answer.assessment.quote.compute.lines.first().map(|line| answer.price_source(line) + " · ");
        let footnote = vec![
            Span::Text(priced.unwrap_or_default()),
            Span::Link { address: store.address(), text: t!(answer, plan::open) },
        ];
        let more = view! {
            <div class="stack">
                <strong>
                    {t!(
                        answer, plan::design, size = answer.scenario().hosting.sku(), region = answer.scenario().region
                    )}
                </strong>
                {diagram(answer.diagram(store.display().moment))}
                {facts(answer.capacity_facts())}
            </div>
            {reasons(&answer)}
            <p class="note">{spans(footnote)}</p>
        };
        headline(&answer, more.into_any())
    }
}
