//! The form itself, and its folds.

use crate::keyword::Keyword;
use crate::link::Key;
use crate::text::t;
use crate::ui::browser;
use crate::ui::form::essentials::{PlanChoice, Size};
use crate::ui::form::folded::{SECTION_LABELS, Section, SectionFields};
use crate::ui::form::region::RegionSearch;
use crate::ui::lazy::{Keyed, Lazy, part};
use crate::ui::store::use_store;
use crate::ui::widgets::controls::Switch;
use leptos::prelude::*;

part!(FIELDS in form = SectionFields);

fn section_of(key: Key) -> Option<Section> {
    use Key::*;
    match key {
        AppCount | Functions | Names | Groups | Apps | Runtime => Some(Section::Functions),
        Peak | Executions | Duration | Concurrency | Shape | Hours | Arrivals => Some(Section::Traffic),
        Storage | DeploymentStorage | StorageGb | StorageWrites | StorageReads => Some(Section::Storage),
        Grant | Savings | Discount | Currency | Fx | Rate => Some(Section::Pricing),
        Zones | Prewarmed | PrewarmedMinutes | MaxInstances | Quota => Some(Section::Limits),
        _ => None,
    }
}

#[component]
pub fn DesignForm() -> impl IntoView {
    let store = use_store();
    let (text, kind) = (store.text(), move || store.editor().scenario().plan());
    // Another link starts the controls afresh, and another kind of plan has others.
    let link = Signal::derive(move || store.opened.get().to_string());
    let link_and_kind = Signal::derive(move || link.get() + kind().word());
    let has_examples = store.options.read_untracked().locked.is_empty();
    let sections = Section::ALL.iter().copied().filter(|section| has_examples || *section != Section::Examples);
    let folds: Vec<_> =
        sections.map(|section| view! { <SectionFold section key=link_and_kind /> }.into_any()).collect();
    view! {
        <div
            class="card form"
            role="group"
            aria-label=t!(text, form::title)
            on:click=|event| browser::hold_still(event_target(&event))
        >
            <div class="stack">
                <PlanChoice />
                <Keyed key=link>
                    <RegionSearch />
                </Keyed>
                <Keyed key=link_and_kind>
                    <Size kind=untrack(kind) />
                </Keyed>
                <Switch setting=Key::Zr label=t!(text, form::zone_redundancy) />
            </div>
            <div on:pointerover=|_| FIELDS.fetch_ahead() on:focusin=|_| FIELDS.fetch_ahead()>
                {folds}
            </div>
        </div>
    }
}

/// It opens by itself for a link that has something in it. On Flex the functions are the capacity, so they always count.
#[component]
fn SectionFold(section: Section, key: Signal<String>) -> impl IntoView {
    let store = use_store();
    let current_key = Memo::new(move |_| key.get());
    let is_in_use = move || {
        let editor = store.editor();
        let is_capacity = section == Section::Functions && editor.scenario().plan().scales_by_group();
        is_capacity || editor.link().keys().any(|key| section_of(key) == Some(section))
    };
    let was_opened = RwSignal::new(false);
    let opens = Memo::new(move |was_open| {
        current_key.with(|_| ());
        was_open == Some(&true) || untrack(is_in_use)
    });
    let is_wanted = Memo::new(move |_| opens.get() || was_opened.get());
    let contents = move || {
        provide_context(section);
        is_wanted.get().then(|| {
            view! {
                <Keyed key>
                    <Lazy part=&FIELDS />
                </Keyed>
            }
            .into_any()
        })
    };
    view! {
        <details
            class="section"
            data-section=section.word()
            open=move || opens.get()
            on:toggle=move |_| was_opened.set(true)
        >
            <summary>{store.text().name(SECTION_LABELS, section)}</summary>
            {contents}
        </details>
    }
}
