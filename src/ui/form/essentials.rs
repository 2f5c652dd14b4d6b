//! The plan, its size and its instance count.

use crate::catalog::{Plan, Sku, Tier};
use crate::keyword::Keyword;
use crate::link::{Key, Subject};
use crate::text::{Arg, Locale, names, t};
use crate::ui::store::use_store;
use crate::ui::widgets::controls::{Captioned, Choice, Radio, Segments, Select, Stepper, TextField, choices, options};
use leptos::prelude::*;

#[component]
pub fn PlanChoice() -> impl IntoView {
    let text = use_store().text();
    let card = |plan: &Plan| {
        view! {
            <label>
                <Radio setting=Key::Plan.into() value=plan.word().to_owned() />
                <span>
                    <strong>{plan.text(text)}</strong>
                    <small>{text.name(names::plan_summary, *plan)}</small>
                </span>
            </label>
        }
        .into_any()
    };
    let cards: Vec<_> = Plan::ALL.iter().map(card).collect();
    view! {
        <Captioned caption=t!(text, form::plan)>
            <div class="plans" role="radiogroup" aria-label=t!(text, form::plan)>
                {cards}
            </div>
        </Captioned>
    }
}

fn specification(text: &Locale, sku: &Sku) -> String {
    sku.cores.text(text) + " · " + &sku.memory.text(text)
}

#[component]
pub fn Size(kind: Plan) -> impl IntoView {
    let store = use_store();
    let (text, own) = (store.text(), move |key: Key| key.of(Subject::Kind(kind)));
    let side_by_side = |key, name: fn(&Locale, &Sku) -> String| {
        let choices = Sku::of(kind).map(|size| (size.name.to_owned(), name(text, size))).collect();
        view! {
            <Captioned caption=t!(text, form::size)>
                <Segments setting=own(key) label=t!(text, form::size) choices />
                <span class="hint">
                    {move || specification(text, store.editor().document().first_plan().size(kind))}
                </span>
            </Captioned>
        }
        .into_any()
    };
    let size = match kind {
        Plan::Consumption => {
            view! { <TextField setting=own(Key::Memory) label=t!(text, form::observed_memory) /> }.into_any()
        }
        Plan::Flex => side_by_side(Key::Memory, |text, size| t!(text, format::megabytes, count = size.memory.0)),
        Plan::Premium => side_by_side(Key::Sku, |_, size| size.name.to_owned()),
        Plan::Dedicated => {
            let current = Memo::new(move |_| store.value(own(Key::Sku)));
            view! {
                <Select setting=own(Key::Sku) label=t!(text, form::size)>
                    {move || sizes_by_tier(text, &current.get())}
                </Select>
            }
            .into_any()
        }
    };
    let instances = kind
        .bills_by_instance()
        .then(|| view! { <Stepper setting=own(Key::Instances) label=t!(text, form::instances) /> }.into_any());
    let count_and_system = kind.offers_windows().then(|| {
        view! {
            <div class="pair uneven">
                {instances} <Captioned caption=t!(text, form::os)>
                    <Segments setting=own(Key::Os) label=t!(text, form::os) choices=choices(text, names::os) />
                </Captioned>
            </div>
        }
        .into_any()
    });
    view! {
        {size}
        {count_and_system}
    }
}

fn sizes_by_tier(text: &Locale, current: &str) -> AnyView {
    let group = |tier: &Tier| {
        let sizes = Sku::of(Plan::Dedicated).filter(|sku| sku.tier == *tier);
        let sizes: Vec<Choice> =
            sizes.map(|sku| (sku.name.to_owned(), [sku.name, " · ", &specification(text, sku)].concat())).collect();
        (!sizes.is_empty()).then(|| {
            view! { <optgroup label=text.name(names::tier, *tier)>{options(sizes, current)}</optgroup> }.into_any()
        })
    };
    Tier::ALL.iter().filter_map(group).collect::<Vec<_>>().into_any()
}
