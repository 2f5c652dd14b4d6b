//! Findings, each with its sources and the fixes that clear it.

use crate::engine::Quote;
use crate::engine::findings::{Finding, Severity};
use crate::engine::fix::Fix;
use crate::report::answer::{Answer, Tone};
use crate::ui::options::Mode;
use crate::ui::store::use_store;
use crate::ui::widgets::buttons::EditButton;
use crate::ui::widgets::section::{RuleLinks, Sign};
use leptos::prelude::*;
pub fn findings(answer: &Answer, wanted: &dyn Fn(&Finding) -> bool) -> AnyView {
    let items: Vec<_> = answer
        .assessment
        .findings
        .iter()
        .filter(|finding| wanted(finding))
        .map(|finding| item(answer, finding))
        .collect();
    view! { <ul class="findings">{items}</ul> }.into_any()
}

/// Those that belong right under the verdict.
pub fn reasons(answer: &Answer) -> AnyView {
    findings(answer, &|finding| finding.explains_verdict)
}

fn item(answer: &Answer, finding: &Finding) -> AnyView {
    let tone = match finding.severity {
        Severity::Blocker => Tone::Bad,
        Severity::Warning => Tone::Warning,
        Severity::Note => Tone::Note,
    };
    let can_fix = !finding.fixes.is_empty() && use_store().mode() != Mode::Card;
    let fixes = can_fix.then(|| {
        let buttons: Vec<_> = finding.fixes.iter().map(|fix| fix_button(answer, *fix)).collect();
        view! { <div class="buttons fixes">{buttons}</div> }.into_any()
    });
    view! {
        <li data-finding=finding.id data-rule=finding.rules>
            <Sign tone />
            <div>
                <p>{answer.finding(answer.scenario(), &finding.detail)} <RuleLinks rules=finding.rules /></p>
                {fixes}
            </div>
        </li>
    }
    .into_any()
}

fn fix_button(answer: &Answer, fix: Fix) -> AnyView {
    let (before, after) = (&answer.assessment.quote, Quote::of(fix.apply(answer.scenario()), answer.catalog));
    let label = answer.fix_label(fix, &before.scenario, &after.scenario);
    let price = answer.money().fix_price(before, &after).unwrap_or_default();
    let details = answer.money().fix_details(fix, before, &after);
    view! {
        <EditButton class="fix" edit=use_store().adoption(after.scenario)>
            {label}
            " "
            <span class="price">{price}</span>
            " "
            <small>{details}</small>
        </EditButton>
    }
    .into_any()
}
