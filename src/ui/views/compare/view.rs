//! The compare view as a whole, and what it asks of any design.

use crate::catalog::Area;
use crate::engine::compare::{Comparison, compare};
use crate::keyword::Keyword;
use crate::link::Key;
use crate::scenario::Scenario;
use crate::text::{names, t};
use crate::ui::store::{use_search, use_store};
use crate::ui::views::compare::answer::headline;
use crate::ui::views::compare::break_even::BreakEven;
use crate::ui::views::compare::ranking::Ranking;
use crate::ui::widgets::controls::{Select, TextField, options};
use crate::ui::widgets::lead::Lead;
use crate::ui::widgets::section::{Card, Cited};
use leptos::prelude::*;

/// The areas that a subscription in the public cloud can search.
const AREAS: [Area; 4] = [Area::Europe, Area::Americas, Area::AsiaPacific, Area::MiddleEastAfrica];

#[component]
pub fn CompareView() -> impl IntoView {
    let (store, comparison) = (use_store(), use_search(compare));
    view! {
        <Lead>{move || headline(&store.answer.read(), &comparison.read())}</Lead>
        <div class="body" id="view-compare">
            <SearchFields comparison />
            <Ranking comparison />
            <BreakEven comparison />
        </div>
    }
}

#[component]
fn SearchFields(comparison: Memo<Comparison>) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let of_design = move |read: fn(&Scenario) -> String| Signal::derive(move || read(store.editor().scenario()));
    let searched = Memo::new(move |_| (store.value(Key::Regions.into()), store.editor().scenario().region));
    let presets = move || {
        let (current, region) = searched.get();
        let mut choices = vec![(String::new(), t!(text, compare::only_here, region))];
        choices.extend(AREAS.map(|area| (area.word().to_owned(), text.name(names::area, area))));
        choices.push(("all".to_owned(), t!(text, compare::anywhere)));
        if choices.iter().all(|(value, _)| *value != current) {
            choices.push((current.clone(), t!(text, compare::own_list)));
        }
        options(choices, &current)
    };
    let terms =
        Memo::new(move |_| comparison.with(|comparison| (comparison.regions.len(), comparison.requirements.os)));
    let fairness = move || {
        let (regions, os) = terms.get();
        view! {
            <Cited
                text=t!(text, compare::fairness, regions, os = text.name(names::os, os))
                rules="CAP-2 CAP-4 CAP-5 PLAN-FLEX-1"
            />
        }
    };
    view! {
        <Card title=t!(text, compare::requirements)>
            <div class="fields">
                <Select setting=Key::Regions label=t!(text, compare::regions)>
                    {presets}
                </Select>
                <TextField
                    setting=Key::Regions
                    label=t!(text, compare::named_regions)
                    placeholder=of_design(|design| design.region.name.to_owned())
                />
                <TextField
                    setting=Key::MinMemory
                    label=t!(text, compare::least_memory)
                    placeholder=of_design(|design| design.hosting.memory().0.to_string())
                />
                <TextField
                    setting=Key::MinCores
                    label=t!(text, compare::least_cores)
                    placeholder=of_design(|design| design.hosting.sku().cores.decimal().to_string())
                />
            </div>
            {fairness}
        </Card>
    }
}
