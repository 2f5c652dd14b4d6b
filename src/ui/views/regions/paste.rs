//! Takes the CLI's list of Flex regions. Only the regions read from it go into the document.

use crate::document::{Edit, TermsEdit};
use crate::link::{Key, PasteError, PastedList, Setting, read_flex_regions};
use crate::text::t;
use crate::ui::store::use_store;
use crate::ui::views::plan::diagram::FLEX_REGIONS_COMMAND;
use crate::ui::widgets::buttons::EditButton;
use crate::ui::widgets::controls::Field;
use crate::ui::widgets::section::{Card, Cited, Command, note};
use leptos::prelude::*;

const MOST_SKIPPED_NAMED: usize = 5;

#[component]
pub fn PasteList() -> impl IntoView {
    let (store, outcome) = (use_store(), RwSignal::new(None::<Result<PastedList, PasteError>>));
    let (text, setting) = (store.text(), Setting::from(Key::FlexRegions));
    let on_input = move |event| {
        let pasted = event_target_value(&event);
        let read = (!pasted.trim().is_empty()).then(|| read_flex_regions(&pasted));
        match &read {
            Some(Ok(list)) => drop(
                store.type_in(setting, &list.regions.iter().map(|region| region.name).collect::<Vec<_>>().join(",")),
            ),
            _ => store.undo_typing(setting),
        }
        outcome.set(read);
    };
    let remark = move || match outcome.get()? {
        Err(error) => Some(
            view! {
                <p class="error" role="alert">
                    {text.paste_error(error)}
                </p>
            }
            .into_any(),
        ),
        Ok(list) if list.unknown.is_empty() => None,
        Ok(list) => {
            Some(note(t!(text, paste::skipped, names = text.list(list.unknown.into_iter().take(MOST_SKIPPED_NAMED)))))
        }
    };
    let in_use = move || {
        let count = store.editor().scenario().flex_regions.as_ref()?.len();
        let forget = store.editor().document().terms.flex_regions.is_some().then(|| {
            view! {
                <EditButton class="link" edit=Edit::Terms(TermsEdit::FlexRegions(None))>
                    {t!(text, paste::forget)}
                </EditButton>
            }
        });
        Some(view! { <p role="status">{t!(text, paste::in_use, count)} " " {forget}</p> })
    };
    view! {
        <Card title=t!(text, paste::title)>
            <Cited text=t!(text, paste::why) rules="ZR-FLEX-1 REG-3" />
            <Command text=FLEX_REGIONS_COMMAND.to_owned() />
            <Field label=t!(text, paste::label)>
                <textarea
                    class="code"
                    name="pasted-regions"
                    rows="3"
                    spellcheck="false"
                    disabled=store.is_locked(Key::FlexRegions)
                    on:input=on_input
                    on:blur=move |_| store.finish_typing()
                ></textarea>
            </Field>
            {remark}
            {in_use}
        </Card>
    }
}
