//! The contents of the folded sections, which the first load leaves out.

use crate::keyword::{Keyword, keywords};
use crate::link::DEFAULT_EXAMPLE;
use crate::text::{Labels, messages};
use crate::ui::form::apps::Apps;
use crate::ui::form::limits::LimitFields;
use crate::ui::form::pricing::{StorageFields, TermsFields};
use crate::ui::form::traffic::TrafficFields;
use crate::ui::store::use_store;
use leptos::prelude::*;

pub const SECTION_LABELS: Labels<Section> = Labels::new(messages::names::section);
const EXAMPLE_LABELS: Labels<Example> = Labels::new(messages::names::example);

keywords! {
    pub enum Section {
        Functions = "functions",
        Traffic = "traffic",
        Storage = "storage",
        Pricing = "pricing",
        Limits = "limits",
        Examples = "examples",
    }
}

keywords! {
    enum Example { Premium = "premium", Flex = "flex", Office = "office", Gaps = "gaps", Regions = "regions" }
}

impl Example {
    fn link(self) -> &'static str {
        match self {
            Self::Premium => DEFAULT_EXAMPLE,
            Self::Flex => "plan=flex&memory=2048&region=swedencentral&zr=on&functions=http:5,queue:3,timer:1",
            Self::Office => {
                "plan=flex&memory=2048&region=uksouth&zr=on&executions=200/s&duration=250&shape=office&regions=europe&view=compare"
            }
            Self::Gaps => "plan=dedicated&sku=P1v3&region=westeurope&zr=on&instances=4&peak=4&storage=lrs",
            Self::Regions => {
                "plan=premium&sku=EP1&region=northeurope&zr=on&instances=2&functions=http:4,eventhubs:1&view=multi-region"
            }
        }
    }
}

/// Those of the [`Section`] in its context.
#[component]
pub fn SectionFields() -> impl IntoView {
    let kind = untrack(|| use_store().editor().scenario().plan());
    match expect_context() {
        Section::Functions => view! { <Apps kind /> }.into_any(),
        Section::Traffic => view! { <TrafficFields kind /> }.into_any(),
        Section::Storage => view! { <StorageFields kind /> }.into_any(),
        Section::Pricing => view! { <TermsFields /> }.into_any(),
        Section::Limits => view! { <LimitFields kind /> }.into_any(),
        Section::Examples => view! { <Examples /> }.into_any(),
    }
}

#[component]
fn Examples() -> impl IntoView {
    let store = use_store();
    let button = |example: &'static Example| {
        let label = store.text().name(EXAMPLE_LABELS, *example);
        view! {
            <button type="button" class="link" on:click=move |_| store.open_design(example.link())>
                {label}
            </button>
        }
    };
    view! { <div class="stack examples">{Example::ALL.iter().map(button).collect_view()}</div> }
}
