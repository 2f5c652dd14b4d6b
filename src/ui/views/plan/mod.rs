//! The plan view: will it survive the loss of a zone, and what does that cost?

mod cost;
mod day;
mod diagram;

pub use cost::{assumptions, comparison_table};
pub use diagram::{diagram, flex_regions_command};

use super::Parts;
use crate::engine::bill::cents;
use crate::engine::second_instance_monthly;
use crate::engine::support::Verdict;
use crate::keyword::Keyword;
use crate::link::{Key, View, rate_field};
use crate::text::messages::verdict as sentences;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::bill::range_text;
use crate::ui::widgets::findings::{self, explains_verdict};
use crate::ui::widgets::{self, Tone, external_link, headline};
use rust_decimal::Decimal;

pub fn draw(cx: &Cx) -> Parts {
    let rest = findings::list(cx, &|advice| !explains_verdict(advice));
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
    let priced = cx.assessment.quote().compute.lines.first().map(|line| widgets::bill::provenance(cx, line) + " · ");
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
        Verdict::NeedsOtherSku | Verdict::NeedsOtherRegion => Tone::Bad,
    }
}

fn answer(cx: &Cx) -> Node {
    let assessment = cx.assessment;
    let tone = match verdict_tone(assessment.verdict) {
        _ if assessment.blockers().next().is_some() => Tone::Bad,
        Tone::Good if assessment.capacity().short_pools().next().is_some() => Tone::Warning,
        tone => tone,
    };
    let sentence = result("verdict", assessment.verdict.word(), cx.verdict(cx.scenario, assessment).into());
    headline(tone, sentence, cost_sentence(cx))
}

pub fn cost_sentence(cx: &Cx) -> Node {
    let assessment = cx.assessment;
    let amount = |name, monthly: Option<Decimal>| {
        let value = monthly.map_or("unknown".to_owned(), |monthly| cents(monthly).to_string());
        result(name, &value, h!("strong", cx.money.amount_or_unknown(monthly.map(|monthly| monthly.abs()))))
    };
    let (monthly, extra) = (assessment.compute_monthly(), assessment.zone_extra_monthly());
    let (cost, period) = (amount("compute-monthly", monthly), Node::from(cx.money.period_name()));
    let mut sentence = Node::list();
    sentence.push(match monthly {
        None => cx.rich(sentences::cost_unknown, [cost, cx.scenario.region.text(cx).into()]),
        Some(_) if assessment.on.is_none() => cx.rich(sentences::cost_nonzonal, [cost, period]),
        Some(_) => cx.rich(sentences::cost, [cost, period]),
    });
    if assessment.on.is_some() {
        let message = match extra {
            None => sentences::extra_unknown,
            Some(extra) if extra < Decimal::ZERO && assessment.spread => sentences::saves,
            Some(extra) if extra < Decimal::ZERO => sentences::would_save,
            Some(_) if assessment.spread => sentences::adds,
            Some(_) => sentences::would_add,
        };
        sentence.push(cx.rich(message, [amount("zr-extra-monthly", extra)]));
        let second = second_instance_monthly(cx.scenario, assessment, cx.catalog);
        sentence.push(second.map(|cost| t!(cx, verdict::second_instance, cx.money.amount(cost))).into());
    }
    let compute = &assessment.quote().compute;
    sentence.push(
        compute.total().and_then(|total| range_text(cx, total)).map(|range| t!(cx, verdict::range, range)).into(),
    );
    let company_field = |(field, _): (&str, &str)| {
        let affects_compute = compute.lines.iter().any(|line| rate_field(line.place, line.quantity.meter) == field);
        (affects_compute || matches!(Key::of(field), Some(Key::Discount | Key::Savings | Key::Grant | Key::Fx)))
            && cx.editor.is_company_value(field)
    };
    sentence.with(cx.editor.settings().terms.fields().any(company_field).then(|| t!(cx, verdict::company_terms)).into())
}
