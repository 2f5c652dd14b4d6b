//! The result that the JavaScript API and the element hand to scripts. `src/web/types.d.ts` describes it.

use super::context::Cx;
use crate::engine::bill::{Bill, Line, cents};
use crate::engine::findings::Advice;
use crate::keyword::Keyword;
use crate::link::Problem;
use rust_decimal::Decimal;
use serde::Serialize;

/// Amounts are USD a month, as text with two decimals, so that no float ever holds money.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    link: String,
    verdict: &'static str,
    sentence: String,
    deployable: bool,
    region_support: &'static str,
    billed_instances: u64,
    zone_spread: Option<Vec<u64>>,
    survivors: u64,
    provision_for_peak: Option<u64>,
    compute_monthly: Option<String>,
    compute_low: Option<String>,
    compute_high: Option<String>,
    zr_extra_monthly: Option<String>,
    storage_monthly: Option<String>,
    total_monthly: Option<String>,
    lines: Vec<LineSummary>,
    findings: Vec<FindingSummary>,
    problems: Vec<ProblemSummary>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LineSummary {
    meter: String,
    quantity: String,
    unit: &'static str,
    rate: Option<String>,
    monthly: Option<String>,
    price_date: Option<String>,
}

#[derive(Serialize)]
struct FindingSummary {
    severity: &'static str,
    rules: Vec<&'static str>,
    message: String,
}

#[derive(Serialize)]
struct ProblemSummary {
    field: String,
    message: String,
}

pub fn result_json(cx: &Cx) -> String {
    let (assessment, capacity) = (cx.assessment, cx.assessment.capacity());
    let money = |amount: Option<Decimal>| amount.map(|amount| cents(amount).to_string());
    let (compute, bill) = (assessment.quote().compute.total(), Bill::joined([&assessment.quote().compute, &assessment.storage]));
    let line = |line: &Line| LineSummary {
        meter: line.quantity.meter.id(),
        quantity: line.units().to_string(),
        unit: line.quantity.meter.kind().unit().word(),
        rate: line.tariff.as_ref().map(|tariff| tariff.rate.normalize().to_string()),
        monthly: money(line.amount.map(|amount| amount.central)),
        price_date: line.read().map(|date| date.to_string()),
    };
    let finding = |advice: &Advice| FindingSummary {
        severity: advice.finding.severity().word(),
        rules: advice.finding.rules(cx.scenario).split_whitespace().collect(),
        message: cx.finding(cx.scenario, &advice.finding),
    };
    let problem = |problem: &Problem| ProblemSummary { field: problem.field.clone(), message: cx.problem(problem) };
    let summary = Summary {
        link: cx.editor.form().to_link(),
        verdict: assessment.verdict.word(),
        sentence: cx.verdict(cx.scenario, assessment),
        deployable: assessment.blockers().next().is_none(),
        region_support: assessment.support.word(),
        billed_instances: capacity.billed(),
        zone_spread: capacity.spread(),
        survivors: capacity.survivors(),
        provision_for_peak: capacity.provision(cx.scenario.zones),
        compute_monthly: money(assessment.compute_monthly()),
        compute_low: money(compute.map(|total| total.low)),
        compute_high: money(compute.map(|total| total.high)),
        zr_extra_monthly: money(assessment.zone_extra_monthly()),
        storage_monthly: money(assessment.storage.monthly()),
        total_monthly: money(bill.monthly()),
        lines: bill.lines.iter().map(line).collect(),
        findings: assessment.advice.iter().map(finding).collect(),
        problems: cx.problems.iter().map(problem).collect(),
    };
    serde_json::to_string(&summary).unwrap_or_default()
}
