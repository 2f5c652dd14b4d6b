//! The audit view as a whole, and its answer.

use crate::audit::report::{Cost, PlanRow, Report};
use crate::report::answer::Tone;
use crate::text::{Money, Span, spans, t};
use crate::ui::store::use_store;
use crate::ui::views::audit::answers::Parameters;
use crate::ui::views::audit::intake::Intake;
use crate::ui::views::audit::plans::PlanTable;
use crate::ui::views::audit::state::use_auditor;
use crate::ui::widgets::lead::Lead;
use crate::ui::widgets::section::{Headline, plain};
use leptos::prelude::*;

#[component]
pub fn AuditView() -> impl IntoView {
    let (store, auditor) = (use_store(), use_auditor());
    Effect::new(move || auditor.follow_terms(&store.editor()));
    view! {
        <Lead>{move || headline(store.answer.read().money(), auditor.report.get().as_deref())}</Lead>
        <div class="body" id="view-audit">
            <Intake />
            <Show when=move || auditor.report.get().is_some_and(|report| !report.plans.is_empty())>
                <PlanTable />
            </Show>
            <Parameters />
        </div>
    }
}

fn is_priced(plan: &PlanRow) -> bool {
    plan.today.is_some() && plan.zone_redundant_cost.is_some()
}

/// A sum over the plans that have both costs, so that the two totals can be compared.
fn total(plans: &[PlanRow], cost: fn(&PlanRow) -> Option<Cost>) -> Cost {
    let costs = plans.iter().filter(|plan| is_priced(plan)).filter_map(cost);
    costs.fold(Cost::default(), |sum, cost| Cost::new(sum.monthly() + cost.monthly(), sum.at_least || cost.at_least))
}

fn headline(money: Money, report: Option<&Report>) -> AnyView {
    let text = money.locale;
    let brief =
        |tone, sentence, detail| view! { <Headline tone sentence=plain(sentence) detail=plain(detail) /> }.into_any();
    let plans = match report {
        None => return brief(Tone::Note, t!(text, audit::invitation), t!(text, audit::privacy)),
        Some(report) if report.plans.is_empty() => {
            return brief(Tone::Unknown, t!(text, audit::no_plans), t!(text, audit::no_plans_detail));
        }
        Some(report) => &report.plans,
    };
    let count = |wanted: &dyn Fn(&PlanRow) -> bool| plans.iter().filter(|plan| wanted(plan)).count();
    let (safe, unsettled) = (count(&|plan| plan.tone() == Tone::Good), count(&|plan| plan.tone() == Tone::Unknown));
    let (unpriced, mut detail) = (count(&|plan| !is_priced(plan)), Vec::new());
    if unpriced < plans.len() {
        let (today, redundant) = (total(plans, |plan| plan.today), total(plans, |plan| plan.zone_redundant_cost));
        let amount = |cost| Span::Strong(money.audited(Some(cost)));
        detail = spans!(
            text,
            audit::totals,
            today = amount(today),
            period = money.period_name(),
            redundant = amount(redundant)
        );
        let extra = redundant.monthly() - today.monthly();
        detail.extend(
            (!extra.is_zero()).then(|| Span::Text(t!(text, audit::difference, amount = money.difference(extra)))),
        );
    }
    detail.extend((unpriced > 0).then(|| Span::Text(t!(text, audit::unpriced, count = unpriced))));
    detail.extend((unsettled > 0).then(|| Span::Text(t!(text, audit::unsettled, count = unsettled))));
    let (tone, sentence) = match plans.len() - safe - unsettled {
        0 if unsettled == 0 => (Tone::Good, t!(text, audit::all_safe, count = safe)),
        0 => (Tone::Unknown, t!(text, audit::none_known, total = plans.len())),
        exposed => (Tone::Warning, t!(text, audit::exposed, exposed, total = plans.len())),
    };
    view! { <Headline tone sentence=plain(sentence) detail attr:data-plans-found=plans.len() /> }.into_any()
}
