//! The audit view. Files go from the browser straight to the auditor; this module sees only its report.

mod intake;
mod plans;

use super::Parts;
use crate::audit::report::{Cost, Job, PlanRow, Report};
use crate::catalog::Plan;
use crate::engine::judgement::Verdict;
use crate::keyword::keywords;
use crate::link;
use crate::scenario::Scenario;
use crate::text::messages::audit as sentences;
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, h};
use crate::ui::widgets::{Tone, headline};
use std::sync::OnceLock;

/// Before a field of the job, names the control that answers it.
pub const AUDIT_ANSWER: &str = "audit.";
pub const AUDIT_PAGE: &str = "audit-page";

keywords! {
    pub enum AuditStatus { Idle = "idle", Running = "running", Cancelled = "cancelled", Failed = "failed" }
}

#[derive(Debug)]
pub struct AuditState {
    pub job: Job,
    pub status: AuditStatus,
    /// From 0 to 100.
    pub progress: u32,
    pub page: usize,
    encoded: Vec<u8>,
    /// Decoded by the view, so that the decoder is not in the first download.
    report: OnceLock<Option<Report>>,
}

impl Default for AuditState {
    fn default() -> Self {
        Self {
            job: Job::default(),
            status: AuditStatus::Idle,
            progress: 0,
            page: 0,
            encoded: Vec::new(),
            report: OnceLock::new(),
        }
    }
}

impl AuditState {
    pub fn receive(&mut self, encoded: Vec<u8>) {
        (self.encoded, self.report, self.status) = (encoded, OnceLock::new(), AuditStatus::Idle);
    }

    pub fn answer(&mut self, field: &str, text: &str) {
        self.job.answers.retain(|(known, _)| known != field);
        self.job.answers.push((field.to_owned(), text.to_owned()));
    }

    /// Takes on the scenario's prices and policy. True if that makes the report out of date.
    pub fn follow_terms(&mut self, scenario: &Scenario) -> bool {
        let Scenario { pricing, flex_regions, allowed_regions, .. } = scenario.clone();
        let terms =
            link::write(&Scenario { pricing, flex_regions, allowed_regions, ..Scenario::neutral(Plan::Premium) })
                .to_link();
        std::mem::replace(&mut self.job.terms, terms) != self.job.terms && !self.encoded.is_empty()
    }

    fn report(&self) -> Option<&Report> {
        self.report.get_or_init(|| postcard::from_bytes(&self.encoded).ok()).as_ref()
    }
}

pub fn draw(cx: &Cx) -> Parts {
    let report = cx.session.audit.report();
    let with_plans = report.filter(|report| !report.plans.is_empty());
    let body = Node::list()
        .with(intake::draw(cx, report))
        .with(with_plans.map(|report| plans::draw(cx, report)).into())
        .with(report.map(|report| intake::parameters(cx, report)).into());
    Parts { lead: answer(cx, report), body }
}

/// A sum over the plans that have both costs, so that the two totals can be compared.
fn total(plans: &[PlanRow], cost: fn(&PlanRow) -> Option<Cost>) -> Cost {
    let costs = plans.iter().filter(|plan| is_priced(plan)).filter_map(cost);
    costs.fold(Cost::default(), |sum, cost| Cost::new(sum.monthly() + cost.monthly(), sum.at_least || cost.at_least))
}

fn is_priced(plan: &PlanRow) -> bool {
    plan.today.is_some() && plan.zone_redundant_cost.is_some()
}

fn cost_text(cx: &Cx, cost: Option<Cost>) -> String {
    match cost {
        Some(cost) if cost.at_least => t!(cx, bill::at_least, cx.money.amount(cost.monthly())),
        _ => cx.money.amount_or_unknown(cost.map(|cost| cost.monthly())),
    }
}

fn answer(cx: &Cx, report: Option<&Report>) -> Node {
    let Some(report) = report else {
        return headline(Tone::Note, t!(cx, audit::invitation).into(), t!(cx, audit::privacy).into());
    };
    let plans = &report.plans;
    if plans.is_empty() {
        return headline(Tone::Unknown, t!(cx, audit::no_plans).into(), t!(cx, audit::no_plans_detail).into());
    }
    let count = |wanted: &dyn Fn(&PlanRow) -> bool| plans.iter().filter(|plan| wanted(plan)).count();
    let (safe, unsettled) =
        (count(&|plan| plans::tone(plan) == Tone::Good), count(&|plan| plans::tone(plan) == Tone::Unknown));
    let exposed = count(&|plan| !matches!(plan.verdict, Verdict::ZoneRedundant | Verdict::Unknown));
    let unpriced = count(&|plan| !is_priced(plan));

    let mut detail = Node::list();
    if unpriced < plans.len() {
        let (today, redundant) = (total(plans, |plan| plan.today), total(plans, |plan| plan.zone_redundant_cost));
        let amount = |name, cost| h!("strong", cost_text(cx, Some(cost))).attr("data-total", name);
        let amounts = [amount("today", today), cx.money.period_name().into(), amount("zone-redundant", redundant)];
        detail.push(cx.rich(sentences::totals, amounts));
        let extra = redundant.monthly() - today.monthly();
        detail.push((!extra.is_zero()).then(|| t!(cx, audit::difference, cx.money.difference(extra))).into());
    }
    detail.push((unpriced > 0).then(|| t!(cx, audit::unpriced, unpriced)).into());
    detail.push((unsettled > 0).then(|| t!(cx, audit::unsettled, unsettled)).into());
    let (tone, sentence) = match exposed {
        0 if safe == plans.len() => (Tone::Good, t!(cx, audit::all_safe, safe)),
        0 => (Tone::Unknown, t!(cx, audit::none_known, plans.len())),
        _ => (Tone::Warning, t!(cx, audit::exposed, exposed, plans.len())),
    };
    headline(tone, sentence.into(), detail).attr("data-plans-found", &plans.len().to_string())
}
