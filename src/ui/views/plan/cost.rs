//! The bill without zone redundancy and with it, side by side.

use crate::engine::Quote;
use crate::link::Key;
use crate::number::float;
use crate::report::answer::Answer;
use crate::text::{names, t};
use crate::ui::store::use_store;
use crate::ui::widgets::bill::{MissingRates, caveats};
use crate::ui::widgets::chart::percent;
use crate::ui::widgets::controls::{Segments, choices};
use crate::ui::widgets::section::{Card, Statements};
use crate::ui::widgets::table::TextTable;
use leptos::prelude::*;

#[component]
pub fn CostCard() -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let period =
        view! { <Segments setting=Key::Period label=t!(text, plan::period) choices=choices(text, names::period) /> };
    let assumptions = Memo::new(move |_| store.answer.read().assumptions());
    view! {
        <Card title=t!(text, plan::cost) tools=period.into_any()>
            {move || bars(&store.answer.read())}
            <MissingRates bills=Callback::new(move |()| store.answer.read().compared_bills()) />
            {move || view! { <TextTable table=store.answer.read().side_by_side() /> }}
            {move || view! { <Statements statements=assumptions.get() /> }}
            {move || store.answer.with(|answer| caveats(answer, &answer.compared_bills()))}
        </Card>
    }
}

fn bars(answer: &Answer) -> AnyView {
    let alternatives = answer.alternatives();
    let length = |quote: &Quote| quote.compute.monthly().map_or(0.0, float);
    let longest = alternatives.iter().map(|(_, quote)| length(quote)).fold(0.0, f64::max);
    if alternatives.len() < 2 || longest == 0.0 {
        return ().into_any();
    }
    let bar = |(label, quote): (String, &Quote)| {
        view! {
            <div data-current=std::ptr::eq(quote, &answer.assessment.quote)>
                <span>{label}</span>
                <svg aria-hidden="true">
                    <rect width=percent(length(quote) / longest) height="100%" rx="4"></rect>
                </svg>
                <strong>{answer.money().amount_or_unknown(quote.compute.monthly())}</strong>
            </div>
        }
        .into_any()
    };
    view! { <div class="bars">{alternatives.into_iter().map(bar).collect::<Vec<_>>()}</div> }.into_any()
}
