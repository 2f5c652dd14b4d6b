//! The region search: a combo box that takes any of a region's names and shows its support.

use crate::catalog::{Region, RegionFilter};
use crate::engine::support;
use crate::keyword::Keyword;
use crate::link::{Fault, Key, Problem, Setting};
use crate::scenario::Scenario;
use crate::text::{Arg, t};
use crate::ui::browser;
use crate::ui::store::use_store;
use crate::ui::widgets::controls::Field;
use crate::ui::widgets::section::SupportBadge;
use leptos::prelude::*;
#[derive(Clone, Default)]
struct Query {
    /// `None` while the box shows the current region.
    typed: Option<String>,
    is_open: bool,
    /// The option that Enter would choose.
    active: usize,
}

/// An exact match, or else the current region, comes first.
fn matches(query: &Query, scenario: &Scenario) -> Vec<&'static Region> {
    let typed = query.typed.as_deref().unwrap_or("");
    let (first, filter) =
        (if typed.is_empty() { Some(scenario.region) } else { Region::find(typed) }, RegionFilter::new(typed));
    let others = Region::all().iter().filter(|region| Some(*region) != first && filter.matches(region));
    first.into_iter().chain(others).filter(|region| scenario.allows(region)).collect()
}

#[component]
pub fn RegionSearch() -> impl IntoView {
    let (store, query, setting) = (use_store(), RwSignal::new(Query::default()), Setting::from(Key::Region));
    let text = store.text();
    let found = move || matches(&query.read(), store.editor().scenario());
    let listed = move || if query.read().is_open { found() } else { Vec::new() };
    let rest = move |typed| {
        store.finish_typing();
        query.set(Query { typed, ..Query::default() });
    };
    let choose = move |region: &Region| {
        let _ = store.type_in(setting, region.name);
        rest(None);
    };
    let on_input = move |event| {
        let typed = event_target_value(&event);
        match Region::find(&typed) {
            Some(region) => drop(store.type_in(setting, region.name)),
            None => store.undo_typing(setting),
        }
        query.set(Query { typed: Some(typed), is_open: true, active: 0 });
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        let (Query { is_open, active, .. }, count) = (query.get(), found().len());
        match event.key().as_str() {
            _ if event.is_composing() => return,
            "Escape" => {
                store.undo_typing(setting);
                rest(None);
            }
            "Enter" => listed().get(active).copied().map_or_else(|| query.write().is_open = false, choose),
            "ArrowUp" | "ArrowDown" if !is_open => query.write().is_open = true,
            "ArrowUp" => query.write().active = active.saturating_sub(1),
            "ArrowDown" => query.write().active = (active + 1).min(count.saturating_sub(1)),
            _ => return,
        }
        event.prevent_default();
        let input: web_sys::Element = event_target(&event);
        browser::later(move || scroll_to_active_option(&input));
    };
    // Text that names no one region stays, so that the user sees what was not taken.
    let on_blur = move |_| {
        let Some(Query { typed, .. }) = query.try_get() else { return };
        match (typed.filter(|typed| !typed.trim().is_empty()), &found()[..]) {
            (Some(_), [only]) => choose(only),
            (Some(typed), [first, ..]) if Region::find(&typed) == Some(first) => choose(first),
            (typed, _) => rest(typed),
        }
    };
    let from_link = move || store.editor().problem(setting).cloned();
    let shown = move || {
        let typed = query.get().typed.or_else(|| Some(from_link()?.value));
        typed.unwrap_or_else(|| store.editor().scenario().region.text(text))
    };
    let unresolved = move || {
        let typed = query.get().typed.filter(|_| listed().is_empty())?;
        let fault = if Region::find(&typed).is_some() { Fault::RegionNotAllowed } else { Fault::Region };
        Some(text.problem(&Problem::new(Key::Region.word(), &typed, fault)))
    };
    let option = move |(index, region): (usize, &'static Region)| {
        let support = support::zone_support(store.editor().scenario(), store.editor().scenario().hosting.sku(), region);
        view! {
            <li
                role="option"
                id=format!("region-option-{index}")
                aria-selected=(index == query.read().active).to_string()
                on:click=move |_| choose(region)
            >
                <span>{region.text(text)} <small>{region.name}</small></span>
                <SupportBadge support />
            </li>
        }
        .into_any()
    };
    let beneath = move || {
        match (listed(), unresolved(), from_link()) {
            // Choosing with the mouse must not take the focus from the box, which would close the list.
            (regions, ..) if !regions.is_empty() => view! {
                <ul
                    class="options"
                    id="regions"
                    role="listbox"
                    aria-label=t!(text, form::region)
                    tabindex="-1"
                    on:mousedown=|event| event.prevent_default()
                >
                    {regions.into_iter().enumerate().map(option).collect::<Vec<_>>()}
                </ul>
            }
            .into_any(),
            (_, Some(complaint), _) => view! {
                <span class="error" role="alert">
                    {complaint}
                </span>
            }
            .into_any(),
            (_, _, Some(problem)) => view! { <span class="error">{text.fault(&problem.fault)}</span> }.into_any(),
            _ => ().into_any(),
        }
    };
    let select_all = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let is_expanded = move || !listed().is_empty();
    view! {
        <div class="combo">
            <Field label=t!(text, form::region)>
                <input
                    type="text"
                    name="region-search"
                    role="combobox"
                    value=shown
                    prop:value=shown
                    autocomplete="off"
                    spellcheck="false"
                    disabled=store.is_locked(Key::Region)
                    aria-autocomplete="list"
                    aria-expanded=move || is_expanded().to_string()
                    aria-invalid=move || (unresolved().is_some() || from_link().is_some()).to_string()
                    aria-controls=move || is_expanded().then(|| "regions".to_owned())
                    aria-activedescendant=move || {
                        is_expanded().then(|| format!("region-option-{}", query.read().active))
                    }
                    on:input=on_input
                    on:keydown=on_key
                    on:focus=select_all
                    on:click=move |_| query.write().is_open = true
                    on:blur=on_blur
                />
            </Field>
            {beneath}
        </div>
    }
}

fn scroll_to_active_option(input: &web_sys::Element) {
    let Some(option) = browser::in_same_planner(input, "[aria-selected=true]") else { return };
    let nearest = web_sys::ScrollIntoViewOptions::new();
    nearest.set_block(web_sys::ScrollLogicalPosition::Nearest);
    option.scroll_into_view_with_scroll_into_view_options(&nearest);
}
