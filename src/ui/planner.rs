//! The component: it draws the store, and hands it the events of every control inside.

use super::Store;
use super::form::{REGION_SEARCH, RENAME};
use super::views::AUDIT_ANSWER;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

/// Controls are named after the link's fields, so one listener of each kind serves them all.
#[component]
pub fn Planner(store: Store) -> impl IntoView {
    view! {
        <div
            class="zonewise"
            on:input=move |event| edited(store, &event, false)
            on:change=move |event| edited(store, &event, true)
            on:click=move |event| clicked(store, &event)
            on:keydown=move |event| pressed(store, &event)
            on:focusout=move |event| left(store, &event)
        >
            {move || store.draw()}
        </div>
    }
}

fn target(event: &Event) -> Option<(Element, String)> {
    let element: Element = event.target()?.unchecked_into();
    let name = element.get_attribute("name").unwrap_or_default();
    Some((element, name))
}

fn property(element: &Element, name: &str) -> wasm_bindgen::JsValue {
    js_sys::Reflect::get(element, &name.into()).unwrap_or_default()
}

/// A new name, or an answer to the auditor, counts when the user has finished. Every other field counts at each keystroke.
fn edited(store: Store, event: &Event, finished: bool) {
    let Some((control, name)) = target(event).filter(|(_, name)| !name.is_empty()) else { return };
    if finished != (name.starts_with(RENAME) || name.starts_with(AUDIT_ANSWER)) {
        return;
    }
    let kind = property(&control, "type").as_string().unwrap_or_default();
    let unchecked = kind == "checkbox" && property(&control, "checked").is_falsy();
    let text = if unchecked { control.get_attribute("data-off") } else { property(&control, "value").as_string() };
    store.edit(&name, &text.unwrap_or_default(), kind.starts_with("text"));
}

fn clicked(store: Store, event: &Event) {
    let Some((element, name)) = target(event) else { return };
    if name == REGION_SEARCH {
        return store.search_regions(&|search, _| search.open());
    }
    let Ok(Some(button)) = element.closest("[data-action], [data-field]") else { return };
    let data = |name| button.get_attribute(name).unwrap_or_default();
    match data("data-action").parse() {
        Ok(index) => store.act(index),
        Err(_) => store.edit(&data("data-field"), &data("data-value"), false),
    }
}

fn pressed(store: Store, event: &KeyboardEvent) {
    let key = event.key();
    let navigates = matches!(key.as_str(), "ArrowDown" | "ArrowUp" | "Enter" | "Escape") && !event.is_composing();
    if navigates && target(event).is_some_and(|(_, name)| name == REGION_SEARCH) {
        event.prevent_default();
        store.search_regions(&|search, scenario| search.press(&key, scenario));
    }
}

fn left(store: Store, event: &Event) {
    if target(event).is_some_and(|(_, name)| name == REGION_SEARCH) {
        store.search_regions(&|search, _| search.leave());
    }
}
