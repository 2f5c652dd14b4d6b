//! Form controls. Each stands for one `Setting`, which turns its text into a typed change.

use crate::keyword::Keyword;
use crate::link::{Change, Editor, Fault, Setting};
use crate::text::{Labels, Locale, t};
use crate::ui::store::use_store;
use leptos::prelude::*;
/// Text that is being typed, or that was left in a box although it is not valid.
#[derive(Clone)]
struct Draft {
    text: String,
    fault: Option<Fault>,
    /// The setting's own text at the time. Once that changes by other means, the draft is out of date.
    over: String,
}

/// All that a text box shows of the document. It is one memo, so that an edit elsewhere costs the box one comparison.
#[derive(PartialEq)]
struct Committed {
    name: String,
    text: String,
    usual: String,
    fault: Option<Fault>,
}

impl Committed {
    fn of(setting: Setting, editor: &Editor) -> Self {
        Self {
            name: setting.name(editor.document()),
            text: editor.spelling(setting),
            usual: setting.in_terms(&editor.company_terms()).unwrap_or_else(|| setting.neutral(editor.state())),
            fault: editor.problem(setting).map(|problem| problem.fault.clone()),
        }
    }
}

/// A text box that commits only what is valid, with the reason beside it for what is not.
#[component]
pub fn TextBox(
    setting: Setting,
    /// What counts while the box is blank. By default, the company's value or the one that a link has anyway.
    #[prop(optional_no_strip)]
    placeholder: Option<Signal<String>>,
    /// For screen readers, where no label encloses the box.
    #[prop(optional)]
    label: Option<Signal<String>>,
    /// For a setting that has no field of its own in the link.
    #[prop(optional)]
    name: Option<Signal<String>>,
    #[prop(optional)] numeric: bool,
) -> impl IntoView {
    let (store, draft) = (use_store(), RwSignal::new(None::<Draft>));
    let text = store.text();
    let committed = Memo::new(move |_| Committed::of(setting, &store.editor()));
    let current = move || draft.get().filter(|draft| draft.over == committed.read().text);
    let shown = move || current().map_or_else(|| committed.read().text.clone(), |draft| draft.text);
    let typed_fault = move || current().and_then(|draft| draft.fault);
    let fault = move || typed_fault().or_else(|| committed.read().fault.clone());
    let on_input = move |event| {
        let text = event_target_value(&event);
        let fault = store.type_in(setting, &text).err();
        let over = committed.read_untracked().text.clone();
        draft.set(Some(Draft { text, fault, over }));
    };
    let on_key = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Escape" && !event.is_composing() {
            store.undo_typing(setting);
            draft.set(None);
        }
    };
    let on_blur = move |_| {
        store.finish_typing();
        draft.try_update(|draft| draft.take_if(|draft| draft.fault.is_none()).is_some());
    };
    let remark = move || match fault() {
        Some(fault) if fault.is_prompt() => view! { <span class="hint prompt">{text.fault(&fault)}</span> }.into_any(),
        Some(fault) => view! {
            <span class="error" role=typed_fault().map(|_| "alert")>
                {text.fault(&fault)}
            </span>
        }
        .into_any(),
        None => ().into_any(),
    };
    view! {
        <input
            type="text"
            name=move || name.map_or_else(|| committed.read().name.clone(), |name| name.get())
            value=shown
            prop:value=shown
            placeholder=move || {
                placeholder.map_or_else(|| committed.read().usual.clone(), |placeholder| placeholder.get())
            }
            inputmode=numeric.then_some("numeric")
            autocomplete="off"
            spellcheck="false"
            disabled=store.is_locked(setting.key)
            aria-label=move || label.map(|label| label.get())
            aria-invalid=move || fault().filter(|fault| !fault.is_prompt()).map(|_| "true".to_owned())
            on:input=on_input
            on:keydown=on_key
            on:blur=on_blur
        />
        {remark}
    }
}

#[component]
pub fn Field(#[prop(into)] label: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <label class="field">
            <span class="label">{move || label.get()}</span>
            {children()}
        </label>
    }
}

#[component]
pub fn TextField(
    #[prop(into)] setting: Setting,
    #[prop(into)] label: Signal<String>,
    #[prop(optional, into)] placeholder: Option<Signal<String>>,
    #[prop(optional)] hint: Option<String>,
) -> impl IntoView {
    view! {
        <Field label>
            <TextBox setting placeholder />
            {hint.map(self::hint)}
        </Field>
    }
}

pub fn hint(text: String) -> AnyView {
    view! { <span class="hint">{text}</span> }.into_any()
}

/// A visible caption for a control that carries its own accessible name.
#[component]
pub fn Captioned(caption: String, children: Children) -> impl IntoView {
    view! {
        <div class="field">
            <span class="label" aria-hidden="true">
                {caption}
            </span>
            {children()}
        </div>
    }
}

#[component]
pub fn Stepper(setting: Setting, label: String) -> impl IntoView {
    let store = use_store();
    let button = move |sign: &'static str, label: String, step: i64| {
        let click = move |_| {
            let count: i64 = store.value(setting).parse().unwrap_or(1);
            store.choose(setting, &(count + step).max(1).to_string());
        };
        view! {
            <button type="button" aria-label=label disabled=store.is_locked(setting.key) on:click=click>
                {sign}
            </button>
        }
    };
    view! {
        <Captioned caption=label.clone()>
            <div class="stepper">
                {button("−", t!(store.text(), form::fewer), -1)} <TextBox setting label=label.into() numeric=true />
                {button("+", t!(store.text(), form::more), 1)}
            </div>
        </Captioned>
    }
}

/// The value that a link has for it, and its label.
pub type Choice = (String, String);

pub fn choices<K: Keyword>(text: &Locale, labels: Labels<K>) -> Vec<Choice> {
    K::ALL.iter().map(|variant| (variant.word().to_owned(), text.name(labels, *variant))).collect()
}

pub fn options(choices: Vec<Choice>, current: &str) -> AnyView {
    let option = |(value, label): Choice| {
        view! {
            <option prop:selected=value == current value=value.clone()>
                {label}
            </option>
        }
        .into_any()
    };
    choices.into_iter().map(option).collect::<Vec<_>>().into_any()
}

/// Its children are the options.
#[component]
pub fn Select(#[prop(into)] setting: Setting, label: String, children: Children) -> impl IntoView {
    let store = use_store();
    view! {
        <Field label>
            <select
                name=move || setting.name(store.editor().document())
                disabled=store.is_locked(setting.key)
                on:change=move |event| store.choose(setting, &event_target_value(&event))
            >
                {children()}
            </select>
        </Field>
    }
}

/// A [`Select`] whose choices never change.
#[component]
pub fn ChoiceSelect(#[prop(into)] setting: Setting, label: String, choices: Vec<Choice>) -> impl IntoView {
    let store = use_store();
    let current = Memo::new(move |_| store.value(setting));
    view! {
        <Select setting label>
            {move || options(choices.clone(), &current.get())}
        </Select>
    }
}

#[component]
pub fn Radio(setting: Setting, value: String) -> impl IntoView {
    let store = use_store();
    let (own, chosen, tried) = (value.clone(), value.clone(), value.clone());
    let checked = Memo::new(move |_| store.value(setting) == own);
    let disabled = move || {
        let editor = store.editor();
        editor.locks().hold(setting.key)
            || !editor.permits(&|| setting.change(&tried, editor.state()).unwrap_or(Change::Nothing))
    };
    view! {
        <input
            type="radio"
            name=setting.key.word()
            value=value
            checked=move || checked.get()
            prop:checked=move || checked.get()
            disabled=disabled
            on:change=move |_| store.choose(setting, &chosen)
        />
    }
}

/// A few choices side by side.
#[component]
pub fn Segments(#[prop(into)] setting: Setting, label: String, choices: Vec<Choice>) -> impl IntoView {
    let segment = |(value, label)| {
        view! {
            <label>
                <Radio setting value />
                <span>{label}</span>
            </label>
        }
        .into_any()
    };
    view! {
        <div class="segments" role="radiogroup" aria-label=label>
            {choices.into_iter().map(segment).collect::<Vec<_>>()}
        </div>
    }
}

#[component]
pub fn Switch(#[prop(into)] setting: Setting, label: String) -> impl IntoView {
    let store = use_store();
    let is_on = Memo::new(move |_| store.value(setting) != "off");
    view! {
        <label class="switch">
            <span>{label}</span>
            <input
                type="checkbox"
                role="switch"
                name=setting.key.word()
                checked=move || is_on.get()
                prop:checked=move || is_on.get()
                disabled=store.is_locked(setting.key)
                on:change=move |event| store.choose(setting, if event_target_checked(&event) { "on" } else { "off" })
            />
        </label>
    }
}
