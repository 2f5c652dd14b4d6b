//! What goes with a bill: boxes for the user's own rates, and caveats.

use crate::catalog::{Catalog, Meter, Savings};
use crate::engine::bill::Bill;
use crate::link::{Key, Subject};
use crate::report::answer::Answer;
use crate::report::bill::Caveats;
use crate::text::{names, t};
use crate::ui::lazy::Keyed;
use crate::ui::store::use_store;
use crate::ui::widgets::controls::TextField;
use crate::ui::widgets::section::note;
use leptos::prelude::*;

#[component]
pub fn RateField(place: &'static str, meter: Meter) -> impl IntoView {
    let store = use_store();
    let (text, setting) = (store.text(), Key::Rate.of(Subject::Rate(place, meter)));
    let listed =
        Catalog::bundled().at(place).get(meter, Savings::None).map(|price| price.paid_tiers()[0].rate.to_string());
    let placeholder = untrack(|| setting.in_terms(&store.editor().settings().terms)).or(listed).unwrap_or_default();
    let label = t!(
        text,
        bill::rate_label,
        meter,
        place = text.place(place),
        unit = text.name(names::unit, meter.kind().unit())
    );
    view! { <TextField setting label placeholder /> }
}

/// Asks for each price that the list lacks. A box stays once it is filled, so that typing is never cut short.
#[component]
pub fn MissingRates(bills: Callback<(), Vec<Bill>>) -> impl IntoView {
    let missing = move || {
        let mut missing: Vec<(&'static str, Meter)> = Vec::new();
        for line in bills.run(()).iter().flat_map(|bill| &bill.lines) {
            let rate = (line.place, line.quantity.meter);
            if Catalog::bundled().at(rate.0).get(rate.1, Savings::None).is_none() && !missing.contains(&rate) {
                missing.push(rate);
            }
        }
        missing
    };
    let key = Signal::derive(move || missing().iter().map(|(place, meter)| meter.id() + place).collect());
    let boxes = move || {
        let fields: Vec<_> =
            untrack(missing).into_iter().map(|(place, meter)| view! { <RateField place meter /> }.into_any()).collect();
        (!fields.is_empty()).then(|| {
            view! {
                <div class="inset stack">
                    <p>{t!(use_store().text(), bill::ask_for_rates)}</p>
                    <div class="fields">{fields}</div>
                </div>
            }
            .into_any()
        })
    };
    view! { <Keyed key>{boxes()}</Keyed> }
}

pub fn caveats(answer: &Answer, bills: &[Bill]) -> AnyView {
    let Caveats { notes, stale } = answer.caveats(bills);
    let mut views: Vec<_> = notes.into_iter().map(note).collect();
    views.extend(stale.map(|stale| {
        view! {
            <p class="note" data-stale="">
                {stale}
            </p>
        }
        .into_any()
    }));
    views.into_any()
}
