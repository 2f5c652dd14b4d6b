//! Findings, each with its sources and the fixes that clear it.

use super::{Tone, rule_links};
use crate::engine::Quote;
use crate::engine::findings::{Finding, Severity};
use crate::engine::fix::Fix;
use crate::ui::Mode;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};

/// Such findings belong right under the verdict.
pub fn explains_verdict(finding: &Finding) -> bool {
    finding.explains_verdict
}

pub fn list(cx: &Cx, wanted: &dyn Fn(&Finding) -> bool) -> Node {
    let findings = cx.assessment.findings.iter().filter(|finding| wanted(finding));
    h!("ul.findings", each(&mut findings.map(|finding| item(cx, finding))))
}

fn item(cx: &Cx, finding: &Finding) -> Node {
    let tone = match finding.severity {
        Severity::Blocker => Tone::Bad,
        Severity::Warning => Tone::Warning,
        Severity::Note => Tone::Note,
    };
    let can_fix = !finding.fixes.is_empty() && cx.session.options.mode != Mode::Card;
    let fixes =
        can_fix.then(|| h!("div.buttons.fixes", each(&mut finding.fixes.iter().map(|fix| fix_button(cx, *fix)))));
    let words = h!("p", cx.finding(cx.scenario, &finding.detail), rule_links(cx, finding.rules));
    h!("li", tone.sign(), h!("div", words, fixes)).attr("data-finding", finding.id).attr("data-rule", finding.rules)
}

fn fix_button(cx: &Cx, fix: Fix) -> Node {
    let (before, after) = (&cx.assessment.quote, Quote::of(fix.apply(cx.scenario), cx.catalog));
    let label = cx.fix_label(fix, cx.scenario, &after.scenario);
    let price = cx.money.fix_price(before, &after).map(|price| h!("span.price", " ", price));
    let details = Some(cx.money.fix_details(fix, before, &after)).filter(|details| !details.is_empty());
    cx.adopter("button.fix", after.scenario, None)
        .with(h!("span", label, price))
        .with(details.map(|details| h!("small", " ", details)).into())
}
