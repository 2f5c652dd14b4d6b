//! The regions view as a whole, and its answer.

use crate::catalog::{RegionFilter, Support};
use crate::engine::compare::{RegionRow, by_region, cheapest_region};
use crate::report::answer::{Answer, Tone};
use crate::text::t;
use crate::ui::store::{use_search, use_store};
use crate::ui::views::regions::listing::RegionTable;
use crate::ui::views::regions::map::RegionMap;
use crate::ui::views::regions::paste::PasteList;
use crate::ui::widgets::lead::Lead;
use crate::ui::widgets::section::{Headline, plain};
use leptos::prelude::*;

#[component]
pub fn RegionsView() -> impl IntoView {
    let (store, all) = (use_store(), use_search(by_region));
    let shown = Memo::new(move |_| store.answer.read().shown_regions(&all.read(), &store.display()));
    view! {
        <Lead>
            {move || {
                let (tone, sentence, detail) = headline(
                    &store.answer.read(),
                    &all.read(),
                    &RegionFilter::new(&store.display().filter),
                );
                view! { <Headline tone sentence=plain(sentence) detail=plain(detail) /> }
            }}
        </Lead>
        <div class="body" id="view-regions">
            <div class="columns">
                <RegionMap shown />
                <PasteList />
            </div>
            <RegionTable shown />
        </div>
    }
}

fn headline(answer: &Answer, all: &[RegionRow], filter: &RegionFilter) -> (Tone, String, String) {
    let size = answer.scenario().hosting.sku();
    if !size.tier.has_zones() {
        return (Tone::Bad, t!(answer, regions::nowhere, size), t!(answer, regions::nowhere_detail));
    }
    let rows: Vec<&RegionRow> = all.iter().filter(|row| filter.matches(row.region)).collect();
    let count = |support| rows.iter().filter(|row| row.judgement.support == support).count();
    let sentence = match rows.len() {
        0 => return (Tone::Unknown, t!(answer, regions::no_match), t!(answer, regions::no_match_detail)),
        total if filter.is_empty() => t!(answer, regions::summary, size, count = count(Support::Yes), total),
        total => t!(answer, regions::filtered_summary, size, count = count(Support::Yes), total),
    };
    let unlisted =
        (count(Support::Unknown) > 0).then(|| t!(answer, regions::not_listed, count = count(Support::Unknown)));
    let cheapest = cheapest_region(answer.scenario(), &rows).and_then(|row| {
        Some(t!(answer, regions::cheapest, region = row.region, cost = answer.money().per_period(row.monthly?)))
    });
    (Tone::Note, sentence, unlisted.into_iter().chain(cheapest).collect())
}
