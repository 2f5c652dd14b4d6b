//! Findings, each with its sources and the fixes that clear it.

use super::{Tone, rule_links};
use crate::engine::Quote;
use crate::engine::findings::{Advice, Finding, Fix, Severity};
use crate::text::t;
use crate::ui::Mode;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};

/// Whether a finding explains the verdict, and so belongs right under it.
pub fn explains_verdict(advice: &Advice) -> bool {
    use Finding::*;
    matches!(
        advice.finding,
        SizeHasNoZones
            | RegionHasNoSupport
            | RegionNotListed
            | Nonzonal
            | StorageNotZonal(..)
            | PeakShortfall { .. }
            | ProvisionPastLimit(_)
            | Limit(_)
            | RegionNotAllowed
    )
}

pub fn list(cx: &Cx, wanted: &dyn Fn(&Advice) -> bool) -> Node {
    h!(
        "ul.findings",
        each(&mut cx.assessment.advice.iter().filter(|advice| wanted(advice)).map(|advice| item(cx, advice)))
    )
}

fn item(cx: &Cx, advice: &Advice) -> Node {
    let rules = advice.finding.rules(cx.scenario);
    let tone = match advice.finding.severity() {
        Severity::Blocker => Tone::Bad,
        Severity::Warning => Tone::Warning,
        Severity::Note => Tone::Note,
    };
    let can_fix = !advice.fixes.is_empty() && cx.session.options.mode != Mode::Card;
    let fixes = can_fix.then(|| h!("div.buttons", each(&mut advice.fixes.iter().map(|fix| fix_button(cx, *fix)))));
    let words = h!("p", cx.finding(cx.scenario, &advice.finding), rule_links(cx, rules));
    h!("li", tone.sign(), h!("div", words, fixes)).attr("data-rule", rules)
}

/// Says what the fix does to the compute bill, where it does anything.
pub fn fix_button(cx: &Cx, fix: Fix) -> Node {
    let fixed = fix.apply(cx.scenario);
    let quote = Quote::of(&fixed, cx.catalog);
    let price = match (fix, quote.compute.monthly(), cx.assessment.compute_monthly()) {
        (Fix::Move(..), Some(cost), _) => {
            Some(t!(cx, fix::move_cost, cx.money.per_period(cost), quote.usage.capacity.billed()))
        }
        (_, Some(cost), Some(now)) if cost != now => {
            Some(t!(cx, format::per_period, cx.money.difference(cost - now), cx.money.period_name()))
        }
        _ => None,
    };
    let label = cx.fix(fix, cx.scenario, &fixed);
    cx.adopter("button.fix", fixed, None)
        .with(label.into())
        .with(price.map(|price| h!("span.price", " ", price)).into())
}
