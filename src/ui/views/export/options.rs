//! What the export view's code and its decision record share: the choice of format, the name and the downloads.

use crate::keyword::Keyword;
use crate::link::{ExportFormat, Key, Subject};
use crate::scenario::AppProfile;
use crate::text::{names, t};
use crate::ui::store::use_store;
use crate::ui::widgets::buttons::DownloadButton;
use crate::ui::widgets::controls::{Segments, TextField, choices};
use leptos::prelude::*;

pub fn file_name(format: ExportFormat) -> &'static str {
    match format {
        ExportFormat::Bicep => "main.bicep",
        ExportFormat::Terraform => "main.tf",
        ExportFormat::Cli => "deploy.sh",
        ExportFormat::Record => "zonewise-decision.md",
    }
}

/// Its children are the fields that only one format has.
#[component]
pub fn ExportOptions(#[prop(optional)] children: Option<Children>) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let file = Callback::new(move |()| ("zonewise-bill.csv", store.answer.read().bill_csv()));
    let name = move |app| {
        view! {
            <TextField
                setting=Key::Name.of(Subject::App(app))
                label=t!(text, export::name)
                placeholder=AppProfile::DEFAULT_NAME
            />
        }
    };
    view! {
        <section class="card stack screen-only">
            <div class="card-head">
                <Segments
                    setting=Key::Format
                    label=t!(text, export::format)
                    choices=choices(text, names::export_format)
                />
                <DownloadButton label=t!(text, export::bill_csv) file />
            </div>
            <div class="fields aligned">
                <For each=move || [store.editor().document().apps[0].id] key=|app| *app children=name />
                {children.map(|children| children())}
            </div>
        </section>
    }
}

/// Downloads or copies the exported text.
#[component]
pub fn Downloads(contents: Signal<String>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let store = use_store();
    let file = Callback::new(move |()| (file_name(store.display().format), contents.get()));
    view! {
        <div class="buttons">
            <DownloadButton class="primary" label=t!(store.text(), export::download) file />
            <button type="button" on:click=move |_| store.copy(contents.get())>
                {t!(store.text(), shell::copy)}
            </button>
            {children.map(|children| children())}
        </div>
    }
}

#[component]
pub fn Listing(contents: Signal<String>) -> impl IntoView {
    let store = use_store();
    let format = move || store.display().format;
    view! {
        <pre
            class="listing"
            data-export=move || format().word()
            tabindex="0"
            role="group"
            aria-label=move || file_name(format())
        >
            {contents}
        </pre>
    }
}
