//! The zones that the plan uses, and how far it may scale.

use crate::catalog::Plan;
use crate::link::{Key, Subject};
use crate::text::{Arg, t};
use crate::ui::store::use_store;
use crate::ui::widgets::controls::{Captioned, Segments, TextField, hint};
use leptos::prelude::*;

#[component]
pub fn LimitFields(kind: Plan) -> impl IntoView {
    let store = use_store();
    let (text, own) = (store.text(), move |key: Key| key.of(Subject::Kind(kind)));
    let regional_limit = Signal::derive(move || {
        let editor = store.editor();
        let limit = editor.scenario().region.premium_max(editor.scenario().hosting.os());
        limit.map_or_else(|| t!(text, format::unknown), |limit| limit.text(text))
    });
    let of_kind = match kind {
        Plan::Flex => view! {
            <TextField setting=own(Key::MaxInstances) label=t!(text, form::flex_maximum) />
            <TextField setting=own(Key::Quota) label=t!(text, form::quota) />
        }
        .into_any(),
        Plan::Premium => view! {
            <TextField setting=own(Key::MaxInstances) label=t!(text, form::burst) placeholder=regional_limit />
            <TextField setting=own(Key::Prewarmed) label=t!(text, form::prewarmed) />
            <TextField
                setting=own(Key::PrewarmedMinutes)
                label=t!(text, form::prewarmed_minutes)
                hint=t!(text, form::prewarmed_hint)
            />
        }
        .into_any(),
        Plan::Consumption | Plan::Dedicated => ().into_any(),
    };
    let choices = ["2", "3"].map(|count| (count.to_owned(), count.to_owned())).to_vec();
    view! {
        <div class="stack">
            <Captioned caption=t!(text, form::zones)>
                <Segments setting=Key::Zones label=t!(text, form::zones) choices />
                {hint(t!(text, form::zones_hint))}
            </Captioned>
            {of_kind}
        </div>
    }
}
