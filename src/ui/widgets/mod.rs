//! The pieces that several views share, so that they all look and read alike.

pub mod bill;
pub mod chart;
pub mod controls;
pub mod findings;
pub mod zones;

use super::action::Action;
use super::context::Cx;
use super::markup::{Node, each, h};
use crate::catalog::{Rule, Standing, Support};
use crate::engine::bill::cents;
use crate::engine::judgement::Verdict;
use crate::keyword::Keyword;
use crate::text::messages::names;
use crate::text::t;
use rust_decimal::Decimal;

/// Each tone has a sign of its own, so that colour never carries the meaning alone.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Good,
    Warning,
    Bad,
    Unknown,
    Note,
}

impl Tone {
    pub fn word(self) -> &'static str {
        ["good", "warning", "bad", "unknown", "note"][self as usize]
    }

    pub fn sign(self) -> Node {
        h!("span.sign").tone(self.word()).decorative()
    }
}

impl From<Support> for Tone {
    fn from(support: Support) -> Self {
        match support {
            Support::Yes => Self::Good,
            Support::Unknown => Self::Unknown,
            Support::No => Self::Bad,
        }
    }
}

pub fn badge(tone: Tone, label: Node) -> Node {
    h!("span.badge", label).tone(tone.word())
}

pub fn support_badge(cx: &Cx, support: Support) -> Node {
    badge(support.into(), cx.name(names::support, support.word()).into())
}

/// A view's answer, first on the screen. Changes to it are announced.
pub fn headline(tone: Tone, sentence: Node, detail: Node) -> Node {
    let words = h!("div", h!("h2", sentence), h!("p", detail)).attr("role", "status");
    h!("section.card.headline", h!("div.answer", tone.sign(), words)).tone(tone.word())
}

pub fn card(title: String, tools: Node) -> Node {
    h!("section.card.stack", h!("div.card-head", h!("h2", title), tools))
}

/// Marks a row with the design that it stands for, in values that depend on neither language nor currency.
pub fn with_figures(row: Node, verdict: Verdict, instances: u64, compute: Option<Decimal>) -> Node {
    let row = row.attr("data-verdict", verdict.word()).attr("data-instances", &instances.to_string());
    row.attr("data-compute-monthly", &plain_amount(compute))
}

pub fn plain_amount(monthly: Option<Decimal>) -> String {
    monthly.map_or("unknown".to_owned(), |monthly| cents(monthly).to_string())
}

pub fn note(text: String) -> Node {
    h!("p.note", text)
}

pub fn fold(summary: String, contents: Node) -> Node {
    h!("details.fold", h!("summary", summary), h!("div.stack", contents))
}

/// A heading that starts with `#` is over numbers, and is aligned with them.
pub fn headings(labels: &[String]) -> Node {
    let heading = |label: &String| match label.strip_prefix('#') {
        Some(label) => h!("th.number", label),
        None => h!("th", label.as_str()),
    };
    h!("tr", each(&mut labels.iter().map(|label| heading(label).attr("scope", "col"))))
}

pub fn numeric(label: String) -> String {
    ["#", &label].concat()
}

pub fn row_heading(contents: Node) -> Node {
    h!("th", contents).attr("scope", "row")
}

/// A wide table scrolls within its own frame, which the keyboard can reach.
pub fn table(label: &str, head: Node, rows: Node) -> Node {
    let frame = h!("div.scroll", h!("table", h!("thead", head), h!("tbody", rows)));
    frame.attr("tabindex", "0").attr("role", "group").attr("aria-label", label)
}

pub fn external_link(address: &str, label: String) -> Node {
    h!("a", label).attr("href", address).attr("target", "_blank").attr("rel", "noopener noreferrer")
}

pub fn command(cx: &Cx, text: fn(&Cx) -> String) -> Node {
    h!(
        "div.command",
        h!("code", text(cx)),
        cx.button("button.small", Action::Copy(text)).with(t!(cx, shell::copy).into())
    )
}

/// Links each rule to its source. What we derived ourselves says so.
pub fn rule_links(cx: &Cx, ids: &str) -> Node {
    let link = |rule: &Rule| {
        let label =
            if rule.standing == Standing::Derived { t!(cx, shell::derived_rule, rule.id) } else { rule.id.to_owned() };
        let standing = cx.name(names::standing, rule.standing.word());
        let link = match rule.url {
            Some(address) => external_link(address, label),
            None => h!("span", label),
        };
        Node::list().with(" ".into()).with(link.attr("title", &standing))
    };
    h!("span.rules", each(&mut ids.split(' ').filter_map(Rule::find).map(link)))
}

/// A sentence with the rules that it rests on.
pub fn cited(cx: &Cx, selector: &'static str, text: String, ids: &str) -> Node {
    h!(selector, text, rule_links(cx, ids)).attr("data-rule", ids)
}
