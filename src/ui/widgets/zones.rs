//! The zone diagram's parts, shared by the plan and the drills.

use crate::keyword::{Keyword, keywords};
use crate::link::Key;
use crate::report::answer::Tone;
use crate::text::{Labels, messages, names, t};
use crate::ui::store::use_store;
use crate::ui::widgets::controls::{Segments, choices};
use leptos::prelude::*;

/// Above this many of a kind in one zone, a single chip carries the count.
const MOST_CHIPS: u64 = 12;
const LABELS: Labels<Chip> = Labels::new(messages::names::chip);

keywords! {
    /// One instance in a diagram.
    pub enum Chip {
        Configured = "configured",
        Added = "added",
        OnDemand = "on-demand",
        Running = "running",
        Lost = "lost",
        Temporary = "temporary",
    }
}

fn chip(kind: Chip) -> AnyView {
    view! { <i class="chip" data-kind=kind.word()></i> }.into_any()
}

#[component]
pub fn Chips(counts: Vec<(Chip, u64)>) -> impl IntoView {
    let (text, mut chips, mut described) = (use_store().text(), Vec::new(), Vec::new());
    for (kind, count) in counts.into_iter().filter(|(_, count)| *count > 0) {
        described.push(t!(text, zones::count_of, kind = text.name(LABELS, kind), count));
        if count > MOST_CHIPS {
            chips.push(view! { <span class="many">{chip(kind)} {t!(text, zones::times, count)}</span> }.into_any());
        } else {
            chips.extend((0..count).map(|_| chip(kind)));
        }
    }
    let label = if described.is_empty() { t!(text, zones::empty) } else { text.list(described) };
    view! {
        <span class="chips" role="img" aria-label=label>
            {chips}
        </span>
    }
}

#[component]
pub fn ChipLegend(kinds: Vec<Chip>) -> impl IntoView {
    let text = use_store().text();
    let items: Vec<_> =
        kinds.into_iter().map(|kind| view! { <li>{chip(kind)} {text.name(LABELS, kind)}</li> }.into_any()).collect();
    view! {
        <ul class="legend" aria-hidden="true">
            {items}
        </ul>
    }
}

/// A bar across the zones for each account that spans them, and a short one for each that does not.
pub fn storage_bars(accounts: Vec<(Tone, String)>) -> Vec<AnyView> {
    let bar = |(tone, words): (Tone, String)| {
        let (class, tone) =
            if tone == Tone::Good { ("storage spanning", None) } else { ("storage", Some(tone.word())) };
        view! {
            <p class=class data-tone=tone>
                {words}
            </p>
        }
        .into_any()
    };
    accounts.into_iter().map(bar).collect()
}

/// Only a design with a peak has more than one moment to show.
#[component]
pub fn MomentChoice() -> impl IntoView {
    let store = use_store();
    let (text, has_peak) = (store.text(), Memo::new(move |_| store.answer.read().capacity().peak().is_some()));
    move || match has_peak.get() {
        true => {
            view! { <Segments setting=Key::Show label=t!(text, plan::moment) choices=choices(text, names::moment) /> }
                .into_any()
        }
        false => ().into_any(),
    }
}
