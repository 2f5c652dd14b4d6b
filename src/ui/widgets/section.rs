//! Headlines, cards and sentences.

use crate::catalog::{Rule, Support};
use crate::keyword::Keyword;
use crate::report::answer::{Answer, Statement, Tone};
use crate::text::{Span, names, t};
use crate::ui::store::use_store;
use leptos::prelude::*;
#[component]
pub fn Sign(tone: Tone) -> impl IntoView {
    view! { <span class="sign" data-tone=tone.word() aria-hidden="true"></span> }
}

#[component]
pub fn Badge(tone: Tone, text: String) -> impl IntoView {
    view! {
        <span class="badge" data-tone=tone.word()>
            {text}
        </span>
    }
}

#[component]
pub fn SupportBadge(support: Support) -> impl IntoView {
    view! { <Badge tone=support.into() text=use_store().text().name(names::support, support) /> }
}

/// A view's answer, first on the screen. Changes to it are announced.
#[component]
pub fn Headline(
    tone: Tone,
    sentence: Vec<Span>,
    detail: Vec<Span>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <section class="card headline" data-tone=tone.word()>
            <div class="answer">
                <Sign tone />
                <div role="status">
                    <h2>{spans(sentence)}</h2>
                    <p>{spans(detail)}</p>
                </div>
            </div>
            {children.map(|children| children())}
        </section>
    }
}

pub fn plain(text: String) -> Vec<Span> {
    vec![Span::Text(text)]
}

pub fn spans(spans: Vec<Span>) -> AnyView {
    let span = |span| match span {
        Span::Text(text) => text.into_any(),
        Span::Strong(text) => view! { <strong>{text}</strong> }.into_any(),
        Span::Figure { name, value, text } => view! {
            <data data-result=name value=value>
                {text}
            </data>
        }
        .into_any(),
        Span::Link { address, text } => view! {
            <a href=address target="_blank" rel="noopener noreferrer">
                {text}
            </a>
        }
        .into_any(),
    };
    spans.into_iter().map(span).collect::<Vec<_>>().into_any()
}

#[component]
pub fn Card(
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] tools: Option<AnyView>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="card stack">
            <div class="card-head">
                <h2>{move || title.get()}</h2>
                {tools}
            </div>
            {children()}
        </section>
    }
}

#[component]
pub fn Fold(summary: String, #[prop(optional)] open: bool, children: Children) -> impl IntoView {
    view! {
        <details class="fold" open=open>
            <summary>{summary}</summary>
            <div class="stack">{children()}</div>
        </details>
    }
}

pub fn note(text: String) -> AnyView {
    view! { <p class="note">{text}</p> }.into_any()
}

/// Links each rule to its source.
#[component]
pub fn RuleLinks(rules: &'static str) -> impl IntoView {
    let text = use_store().text();
    let link = |rule: &'static Rule| {
        let (label, title) = (Answer::rule_label(text, rule), text.name(names::standing, rule.standing));
        match rule.url {
            Some(address) => view! {
                " "
                <a href=address target="_blank" rel="noopener noreferrer" title=title>
                    {label}
                </a>
            }
            .into_any(),
            None => view! {
                " "
                <span title=title>{label}</span>
            }
            .into_any(),
        }
    };
    view! { <span class="rules">{rules.split(' ').filter_map(Rule::find).map(link).collect::<Vec<_>>()}</span> }
}

/// A paragraph with the rules that it rests on.
#[component]
pub fn Cited(text: String, rules: &'static str, #[prop(default = "note")] class: &'static str) -> impl IntoView {
    view! {
        <p class=class data-rule=rules>
            {text}
            <RuleLinks rules />
        </p>
    }
}

#[component]
pub fn Statements(statements: Vec<Statement>) -> impl IntoView {
    let item = |Statement { text, rules }| view! { <li data-rule=rules>{text} <RuleLinks rules /></li> }.into_any();
    view! { <ul class="notes">{statements.into_iter().map(item).collect::<Vec<_>>()}</ul> }
}

/// Text to run or paste elsewhere, with a button that copies it.
#[component]
pub fn Command(text: String) -> impl IntoView {
    let store = use_store();
    view! {
        <div class="command">
            <code>{text.clone()}</code>
            <button type="button" class="small" on:click=move |_| store.copy(text.clone())>
                {t!(store.text(), shell::copy)}
            </button>
        </div>
    }
}
