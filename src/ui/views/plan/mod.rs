//! The plan view: will it survive the loss of a zone, and what does that cost?

mod cost;
mod day;
mod diagram;

pub use cost::{assumptions, bills, comparison_table};
pub use diagram::{diagram, flex_regions_command, moment_control};

use super::Parts;
use crate::engine::Estimate;
use crate::engine::judgement::Verdict;
use crate::keyword::Keyword;
use crate::link::{Key, View, rate_field};
use crate::text::messages::verdict as sentences;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::bill::range_text;
use crate::ui::widgets::findings::{self, explains_verdict};
use crate::ui::widgets::{self, Tone, external_link, headline, plain_amount};
use rust_decimal::Decimal;

pub fn draw(cx: &Cx) -> Parts {
    let rest = findings::list(cx, &|finding| !finding.explains_verdict);
    let rest = (!rest.is_empty()).then(|| widgets::card(t!(cx, plan::findings), Node::nothing()).with(rest));
    let day = cx.scenario.workload.has_traffic().then(|| day::draw(cx));
    Parts {
        lead: answer(cx).with(findings::list(cx, &explains_verdict)),
        body: Node::list()
            .with(diagram::draw(cx))
            .with(rest.into())
            .with(cost::draw(cx))
            .with(day.into())
            .with(next_steps(cx)),
    }
}

/// Where the answer usually leads, among the views that the host allows.
fn next_steps(cx: &Cx) -> Node {
    let can_enable = cx.assessment.verdict == Verdict::CanEnable && !cx.locks(Key::Zr.word());
    let steps = [
        (View::Export, cx.assessment.spread, "view=export&format=cli&existing=on", t!(cx, export::existing)),
        (View::Export, can_enable, "zr=on&view=export&format=cli&existing=on", t!(cx, export::existing)),
        (View::Compare, true, "view=compare", t!(cx, plan::find_cheaper)),
        (View::Outage, true, "view=outage&fail-zone=1&stage=cut-off", t!(cx, plan::fail_a_zone)),
    ];
    let offered = steps.into_iter().filter(|(view, applies, ..)| *applies && cx.session.options.views.contains(view));
    let buttons = each(
        &mut offered
            .map(|(_, _, fields, label)| cx.button("button", Action::Set(fields.to_owned())).with(label.into())),
    );
    (!buttons.is_empty()).then(|| h!("div.buttons", h!("span.note", t!(cx, plan::next)), buttons)).into()
}

/// The compact, read-only form of the view.
pub fn card(cx: &Cx) -> Node {
    let priced = cx.assessment.quote.compute.lines.first().map(|line| widgets::bill::provenance(cx, line) + " · ");
    answer(cx)
        .with(h!("div.stack", h!("strong", design_name(cx)), diagram(cx), diagram::facts(cx)))
        .with(findings::list(cx, &explains_verdict))
        .with(h!("p.note", priced, external_link(&cx.address(), t!(cx, plan::open))))
}

fn design_name(cx: &Cx) -> String {
    t!(cx, plan::design, cx.scenario.hosting.sku(), cx.scenario.region)
}

/// A headline figure, with a value that depends on neither language nor currency.
fn result(name: &str, value: &str, shown: Node) -> Node {
    h!("data", shown).attr("data-result", name).attr("value", value)
}

pub fn verdict_tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::ZoneRedundant => Tone::Good,
        Verdict::WithGaps | Verdict::CanEnable => Tone::Warning,
        Verdict::Unknown => Tone::Unknown,
        Verdict::NeedsOtherSku | Verdict::NeedsOtherRegion | Verdict::CannotDeploy => Tone::Bad,
    }
}

fn answer(cx: &Cx) -> Node {
    let assessment = cx.assessment;
    let tone = match verdict_tone(assessment.verdict) {
        _ if assessment.blocker().is_some() => Tone::Bad,
        Tone::Good if assessment.falls_short() => Tone::Warning,
        tone => tone,
    };
    let sentence = result("verdict", assessment.verdict.word(), cx.verdict(&assessment.quote).into());
    headline(tone, sentence, cost_sentence(cx))
}

fn amount(cx: &Cx, name: &str, monthly: Option<Decimal>) -> Node {
    result(name, &plain_amount(monthly), h!("strong", cx.money.amount_or_unknown(monthly.map(|monthly| monthly.abs()))))
}

/// What resilience costs the design, or would cost it.
fn extra_sentence(cx: &Cx) -> Node {
    let assessment = cx.assessment;
    let over_nonzonal = ("over-nonzonal-monthly", assessment.over_nonzonal());
    let unspoken = |(name, extra): (&str, Option<Estimate>)| {
        result(name, &plain_amount(extra.map(|extra| extra.central)), Node::nothing())
    };
    if assessment.zone_redundant().is_none() {
        return unspoken(over_nonzonal);
    }
    let switch = ("zr-extra-monthly", assessment.switch_cost);
    let ((name, extra), other) = if assessment.spread { (over_nonzonal, switch) } else { (switch, over_nonzonal) };
    let (extra, without) = (extra.map(|extra| extra.central), assessment.nonzonal().capacity().billed());
    let (shown, count) = (amount(cx, name, extra), without.text(cx).into());
    let sentence = match extra {
        None => cx.rich(sentences::extra_unknown, [shown]),
        Some(extra) if extra < Decimal::ZERO && assessment.spread => cx.rich(sentences::saves, [shown]),
        Some(extra) if extra < Decimal::ZERO => cx.rich(sentences::would_save, [shown]),
        Some(_) if !assessment.spread => cx.rich(sentences::would_add, [shown]),
        Some(_) if without == 0 => cx.rich(sentences::adds_over_zero, [shown]),
        Some(_) if without == assessment.capacity().billed() => cx.rich(sentences::switch_is_free, [shown, count]),
        Some(_) => cx.rich(sentences::adds, [shown, count]),
    };
    let keeping_all =
        assessment.keeping_all(cx.catalog).filter(|raised| raised.judgement.is_deployable()).and_then(|raised| {
            let cost = cx.money.amount(raised.compute_over(&assessment.quote)?.central);
            Some(t!(cx, verdict::keeping_all, without, raised.capacity().billed(), cost))
        });
    let spare = assessment.without_spare(cx.catalog).and_then(|lean| {
        let cost = cx.money.amount(assessment.quote.compute_over(&lean)?.central);
        Some(t!(cx, verdict::spare, lean.capacity().billed(), cost))
    });
    sentence.with(keeping_all.or(spare).into()).with(unspoken(other))
}

fn range_sentence(cx: &Cx) -> Option<String> {
    let assessment = cx.assessment;
    let range = range_text(cx, assessment.quote.compute.total()?)?;
    if cx.scenario.plan().bills_by_instance() {
        return Some(t!(cx, verdict::prewarmed_range, range));
    }
    let extra = if assessment.spread { assessment.over_nonzonal() } else { assessment.switch_cost };
    let extra = extra.and_then(|extra| range_text(cx, extra)).map(|range| t!(cx, verdict::extra_range, range));
    Some(t!(cx, verdict::range, range) + &extra.unwrap_or_default())
}

pub fn cost_sentence(cx: &Cx) -> Node {
    let (compute, monthly) = (&cx.assessment.quote.compute, cx.assessment.compute_monthly());
    let (cost, period) = (amount(cx, "compute-monthly", monthly), Node::from(cx.money.period_name()));
    let sentence = match monthly {
        None => cx.rich(sentences::cost_unknown, [cost, cx.scenario.region.text(cx).into()]),
        Some(_) if cx.assessment.zone_redundant().is_none() => cx.rich(sentences::cost_nonzonal, [cost, period]),
        Some(_) => cx.rich(sentences::cost, [cost, period]),
    };
    let sentence = sentence.with(extra_sentence(cx)).with(range_sentence(cx).into());
    let company_field = |(field, _): (&str, &str)| {
        let affects_compute = compute.lines.iter().any(|line| rate_field(line.place, line.quantity.meter) == field);
        (affects_compute || matches!(Key::of(field), Some(Key::Discount | Key::Savings | Key::Grant | Key::Fx)))
            && cx.editor.is_company_value(field)
    };
    sentence.with(cx.editor.settings().terms.fields().any(company_field).then(|| t!(cx, verdict::company_terms)).into())
}
