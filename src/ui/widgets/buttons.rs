//! Buttons that change the document, or hand something to the user.

use crate::document::Edit;
use crate::link::{Change, View};
use crate::ui::browser;
use crate::ui::store::use_store;
use leptos::prelude::*;
/// It is disabled where a lock or the region policy would refuse its edit.
#[component]
pub fn EditButton(
    edit: Edit,
    class: &'static str,
    /// The view to go to afterwards.
    #[prop(optional)]
    then: Option<View>,
    /// For screen readers, where the text alone does not say what the button is for.
    #[prop(optional)]
    label: Option<String>,
    children: Children,
) -> impl IntoView {
    let store = use_store();
    let disabled = untrack(|| !store.editor().permits(&|| Change::Edit(edit.clone())));
    let click = move |event: web_sys::MouseEvent| {
        // By the second click of a double click, another button may have taken this one's place.
        if event.detail() < 2 {
            store.change(&mut |editor| {
                let _ = editor.apply(Change::Edit(edit.clone()));
                then.filter(|view| store.offers(*view))
                    .inspect(|view| editor.show(&|display| display.view = Some(*view)));
            });
        }
    };
    view! {
        <button type="button" class=class disabled=disabled aria-label=label on:click=click>
            {children()}
        </button>
    }
}

#[component]
pub fn DownloadButton(
    label: String,
    #[prop(default = "")] class: &'static str,
    /// Gives the file's name and its text.
    file: Callback<(), (&'static str, String)>,
) -> impl IntoView {
    let click = move |_| {
        let (name, text) = file.run(());
        browser::download(name, &text);
    };
    view! {
        <button type="button" class=class on:click=click>
            {label}
        </button>
    }
}
