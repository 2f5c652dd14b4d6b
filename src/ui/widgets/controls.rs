//! Form controls. Each is named after the link field that it edits.

use crate::keyword::Keyword;
use crate::link::Key;
use crate::text::{Arg, Names, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};

/// Options as the value that goes into the link and the label that is shown.
pub type Choices<'a, 'value> = &'a mut dyn Iterator<Item = (&'value str, String)>;

pub fn labelled(label: String, control: Node) -> Node {
    h!("label.field", h!("span.label", label), control)
}

fn control(cx: &Cx, selector: &'static str, field: &str) -> Node {
    h!(selector).attr("name", field).flag("disabled", cx.locks(field))
}

/// Shows the text as it was typed. `neutral` is what counts while it is blank.
pub fn input(cx: &Cx, field: &str, neutral: &str) -> Node {
    let neutral = cx.editor.settings().terms.get(field).unwrap_or(neutral);
    let input = control(cx, "input", field).attr("type", "text").attr("value", cx.editor.form().text(field));
    let input = input.attr("placeholder", neutral).attr("autocomplete", "off").attr("spellcheck", "false");
    if cx.problem_in(field).is_some() { input.state("aria-invalid", true) } else { input }
}

pub fn error(cx: &Cx, field: &str) -> Node {
    cx.problem_in(field).map(|problem| h!("span.error", cx.fault(&problem.fault))).into()
}

pub fn text_field(cx: &Cx, field: &str, label: String, neutral: &str) -> Node {
    labelled(label, input(cx, field, neutral)).with(error(cx, field))
}

pub fn text(cx: &Cx, key: Key, label: String, neutral: &str) -> Node {
    text_field(cx, key.word(), label, neutral)
}

pub fn number(cx: &Cx, key: Key, label: String, neutral: u64) -> Node {
    text(cx, key, label, &neutral.text(cx))
}

pub fn hint(text: String) -> Node {
    h!("span.hint", text)
}

pub fn stepper(cx: &Cx, key: Key, label: String, current: u64) -> Node {
    let step = |sign: &str, name: String, to: u64| {
        cx.setter("button", key.word(), &to.to_string()).with(sign.into()).attr("aria-label", &name)
    };
    let controls = h!(
        "div.stepper",
        step("−", t!(cx, form::fewer), current.saturating_sub(1).max(1)),
        input(cx, key.word(), "1").attr("inputmode", "numeric").attr("aria-label", &label),
        step("+", t!(cx, form::more), current + 1),
    );
    h!("div.field", h!("span.label", label).decorative(), controls, error(cx, key.word()))
}

pub fn option(value: &str, label: String, current: &str) -> Node {
    h!("option", label).attr("value", value).flag("selected", value == current)
}

pub fn options(choices: Choices, current: &str) -> Node {
    each(&mut choices.map(|(value, label)| option(value, label, current)))
}

pub fn named_options(cx: &Cx, names: &Names, current: &str) -> Node {
    options(&mut names.words().map(|word| (word, cx.name(names, word))), current)
}

pub fn select(cx: &Cx, field: &str, label: String, options: Node) -> Node {
    labelled(label, control(cx, "select", field).with(options))
}

pub fn named_select(cx: &Cx, key: Key, label: String, names: &Names, current: &str) -> Node {
    select(cx, key.word(), label, named_options(cx, names, current))
}

pub fn radio(cx: &Cx, key: Key, value: &str, current: &str) -> Node {
    control(cx, "input", key.word()).attr("type", "radio").attr("value", value).flag("checked", value == current)
}

/// A few choices side by side.
pub fn segments(cx: &Cx, key: Key, label: &str, choices: Choices, current: &str) -> Node {
    let segment = |(value, label): (&str, String)| h!("label", radio(cx, key, value, current), h!("span", label));
    h!("div.segments", each(&mut choices.map(segment))).attr("role", "radiogroup").attr("aria-label", label)
}

pub fn named_segments(cx: &Cx, key: Key, label: &str, names: &Names, current: &str) -> Node {
    segments(cx, key, label, &mut names.words().map(|word| (word, cx.name(names, word))), current)
}

/// A visible caption for a control that carries its own accessible name.
pub fn captioned(label: String, control: Node) -> Node {
    h!("div.field", h!("span.label", label).decorative(), control)
}

/// A box that writes `on` into the field when it is ticked, and `off` when it is cleared.
pub fn checkbox(cx: &Cx, key: Key, on: &str, off: &str, checked: bool) -> Node {
    control(cx, "input", key.word())
        .attr("type", "checkbox")
        .attr("value", on)
        .attr("data-off", off)
        .flag("checked", checked)
}

pub fn switch(cx: &Cx, key: Key, label: String, on: bool) -> Node {
    h!("label.switch", h!("span", label), checkbox(cx, key, "on", "off", on).attr("role", "switch"))
}
