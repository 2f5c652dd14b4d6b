//! The plan's apps, and the one whose functions the form shows.

use crate::catalog::Plan;
use crate::document::{AppId, Edit};
use crate::link::{Change, Key, Subject};
use crate::scenario::Premium;
use crate::text::{Arg, names, t};
use crate::ui::browser;
use crate::ui::form::functions::FunctionFields;
use crate::ui::store::{Store, use_store};
use crate::ui::widgets::buttons::EditButton;
use crate::ui::widgets::controls::{ChoiceSelect, Select, TextBox, choices, options};
use leptos::prelude::*;

fn shown_app(store: Store) -> Memo<AppId> {
    Memo::new(move |_| store.editor().state().shown_app().id)
}

#[component]
pub fn Apps(kind: Plan) -> impl IntoView {
    let store = use_store();
    let (text, shown) = (store.text(), shown_app(store));
    let ids = move || store.editor().document().apps.iter().map(|app| app.id).collect::<Vec<_>>();
    let several = Memo::new(move |_| ids().len() > 1);
    let add = move |_| {
        store.change(&mut |editor| {
            if editor.apply(Change::Edit(Edit::AddApp(editor.document().first_plan().id))).is_ok() {
                let added = editor.document().apps.last().map(|app| app.id);
                editor.show(&|display| display.app = added);
            }
        });
    };
    let can_add = move || {
        let editor = store.editor();
        editor.permits(&|| Change::Edit(Edit::AddApp(editor.document().first_plan().id)))
    };
    view! {
        <div class="stack">
            <Show when=move || several.get() || kind.bills_by_instance()>
                <div
                    class="rows apps"
                    class:ready=kind.keeps_each_app_ready()
                    role="group"
                    tabindex="-1"
                    aria-label=t!(text, form::apps)
                    on:click:capture=|event| browser::keep_focus_in_list(event_target(&event))
                >
                    <div class="label" aria-hidden="true">
                        <span>{t!(text, form::apps)}</span>
                        {kind.keeps_each_app_ready().then(|| view! { <span>{t!(text, form::always_ready)}</span> })}
                    </div>
                    <For each=ids key=|id| *id children=move |id| view! { <AppRow id kind several /> } />
                </div>
                <button type="button" class="link" disabled=move || !can_add() on:click=add>
                    {t!(text, form::add_app)}
                </button>
            </Show>
            <AppChoice label=t!(text, form::functions_of) />
            <For each=move || [shown.get()] key=|id| *id let:app>
                <FunctionFields app kind />
                <ChoiceSelect
                    setting=Key::Runtime.of(Subject::App(app))
                    label=t!(text, form::runtime)
                    choices=choices(text, names::runtime)
                />
            </For>
        </div>
    }
}

#[component]
fn AppRow(id: AppId, kind: Plan, several: Memo<bool>) -> impl IntoView {
    let store = use_store();
    let (text, own) = (store.text(), move |key: Key| key.of(Subject::App(id)));
    let position = move || store.editor().document().app_position(id).unwrap_or(0);
    let name = Memo::new(move |_| store.editor().document().app_name(position()));
    let always_ready = kind.keeps_each_app_ready().then(|| {
        view! {
            <TextBox
                setting=own(Key::Apps)
                numeric=true
                name=Signal::derive(move || format!("always-ready.{}", position() + 1))
                label=Signal::derive(move || t!(text, form::always_ready_of, group = name.get()))
                placeholder=Some(
                    Signal::derive(move || {
                        store.answer.read().capacity().billed().min(Premium::MAX_ALWAYS_READY).text(text)
                    }),
                )
            />
        }
    });
    let remove = move || {
        let label = t!(text, form::remove, name = name.get());
        several.get().then(|| {
            view! {
                <EditButton class="quiet remove" edit=Edit::RemoveApp(id) label>
                    "×"
                </EditButton>
            }
        })
    };
    view! {
        <div>
            <TextBox
                setting=own(Key::Name)
                label=Signal::derive(move || t!(text, form::app_name, number = position() + 1))
                placeholder=Some(name.into())
            />
            {always_ready}
            {remove}
        </div>
    }
}

/// Shown only where there are several apps.
#[component]
pub fn AppChoice(label: String) -> impl IntoView {
    let store = use_store();
    let apps = move || {
        let editor = store.editor();
        let choice = |position: usize| ((position + 1).to_string(), editor.document().app_name(position));
        options((0..editor.document().apps.len()).map(choice).collect(), &store.value(Key::ShownApp.into()))
    };
    view! {
        <Show when=move || { store.editor().document().apps.len() > 1 }>
            <Select setting=Key::ShownApp label=label.clone()>
                {apps}
            </Select>
        </Show>
    }
}
