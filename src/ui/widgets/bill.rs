//! Bill lines that explain themselves: quantity × rate = amount, with the price's date.

use super::controls::text_field;
use super::{headings, note, numeric, row_heading, table};
use crate::catalog::{Date, Meter, PriceSource, Provenance, Savings, Unit};
use crate::engine::Estimate;
use crate::engine::bill::{Bill, Line, Origin};
use crate::keyword::Keyword;
use crate::link::{Key, rate_field};
use crate::scenario::{HOURS_PER_MONTH, SECONDS_PER_MONTH};
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use rust_decimal::Decimal;

const STALE_AFTER_DAYS: u32 = 90;

/// `2 × 1 vCPU × 730 h × $0.16`.
pub fn formula(cx: &Cx, line: &Line) -> String {
    let unit = line.quantity.meter.kind().unit();
    let over_period =
        |monthly: Decimal| cx.number(cx.money.period.of(monthly), if monthly < Decimal::ONE_THOUSAND { 4 } else { 2 });
    let counted = |monthly: Decimal| {
        t!(cx, bill::counted, over_period(monthly), cx.name(names::counted, unit.word())).trim_end().to_owned()
    };
    let quantity = match line.quantity.standing {
        Some(standing) => {
            let size_unit = if unit == Unit::VcpuHour { "vCPU" } else { "GB" };
            let size = standing.size.map(|size| t!(cx, bill::counted, cx.number(size, 2), size_unit));
            let time = match unit {
                Unit::GbSecond => t!(cx, bill::seconds, over_period(SECONDS_PER_MONTH.into())),
                _ => t!(cx, bill::hours, over_period(HOURS_PER_MONTH.into())),
            };
            [Some(cx.number(standing.instances, 4)), size, Some(time)]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" × ")
        }
        None if line.granted().is_zero() => counted(line.quantity.amount.central),
        None => t!(cx, bill::less_grant, counted(line.quantity.amount.central), over_period(line.granted())),
    };
    let Some(tariff) = &line.tariff else { return quantity };
    let priced = |quantity: String, rate| match unit {
        Unit::Million | Unit::TenThousand => {
            t!(cx, bill::priced_per, quantity, cx.money.rate(rate), cx.name(names::unit, unit.word()))
        }
        _ => [quantity, cx.money.rate(rate)].join(" × "),
    };
    let parts: Vec<_> = tariff.parts(line.quantity.amount.central).collect();
    if parts.len() < 2 {
        return priced(quantity, tariff.rate);
    }
    parts.into_iter().map(|(part, rate)| priced(counted(part), rate)).collect::<Vec<_>>().join(" + ")
}

/// Where a line's price comes from.
pub fn provenance(cx: &Cx, line: &Line) -> String {
    let discount = cx.scenario.pricing.discount_percent;
    match line.tariff.as_ref().map(|tariff| tariff.origin) {
        None => t!(cx, bill::no_price),
        Some(Origin::Typed) if cx.editor.is_company_value(&rate_field(line.place, line.quantity.meter)) => {
            t!(cx, bill::company_rate)
        }
        Some(Origin::Typed) => t!(cx, bill::typed_rate),
        Some(Origin::List { provenance: Provenance { read, source }, savings }) => {
            let price = if savings == Savings::None {
                t!(cx, bill::list_price, read)
            } else {
                t!(cx, bill::savings_price, read)
            };
            let price = t!(cx, format::aside, price, cx.name(names::price_source, source.word()));
            match discount.is_zero() {
                true => price,
                false if cx.editor.is_company_value(Key::Discount.word()) => {
                    t!(cx, bill::company_discount, price, discount)
                }
                false => t!(cx, bill::discounted, price, discount),
            }
        }
    }
}

pub fn line_heading(cx: &Cx, line: &Line) -> Node {
    row_heading(h!("span", line.quantity.meter.text(cx), h!("small", provenance(cx, line))))
}

pub fn amount_cell(cx: &Cx, line: &Line) -> Node {
    h!(
        "td.number",
        cx.money.amount_or_unknown(line.amount.map(|amount| amount.central)),
        h!("small", formula(cx, line))
    )
}

/// A total with a missing part is never shown as if it were whole.
pub fn total_text(cx: &Cx, bill: &Bill) -> String {
    let priced = bill.priced_total().central;
    match bill.is_complete() {
        true => cx.money.amount(priced),
        false if priced.is_zero() => t!(cx, format::unknown),
        false => t!(cx, bill::at_least, cx.money.amount(priced)),
    }
}

pub fn range_text(cx: &Cx, estimate: Estimate) -> Option<String> {
    let (low, high) = (cx.money.amount(estimate.low), cx.money.amount(estimate.high));
    (low != high).then(|| t!(cx, format::range, low, high))
}

pub fn total_cell(cx: &Cx, bill: &Bill) -> Node {
    let remark = match bill.total() {
        Some(total) => range_text(cx, total),
        None => Some(t!(cx, bill::unpriced_lines, bill.lines.iter().filter(|line| line.amount.is_none()).count())),
    };
    h!("td.number", h!("strong", total_text(cx, bill)), remark.map(|remark| h!("small", remark)))
}

/// One design's bill, with the place of each line.
pub fn itemised(cx: &Cx, bill: &Bill) -> Node {
    let row = |line: &Line| h!("tr", line_heading(cx, line), h!("td", cx.place(line.place)), amount_cell(cx, line));
    let rows = each(&mut bill.lines.iter().map(row)).with(h!(
        "tr.total",
        row_heading(t!(cx, bill::total).into()),
        h!("td"),
        total_cell(cx, bill)
    ));
    table(&t!(cx, bill::title), headings(&[t!(cx, bill::item), t!(cx, bill::place), numeric(cost_heading(cx))]), rows)
}

pub fn cost_heading(cx: &Cx) -> String {
    t!(cx, bill::cost_per, cx.money.period_name())
}

pub fn rate_input(cx: &Cx, place: &str, meter: Meter) -> Node {
    let listed = cx.catalog.at(place).get(meter, Savings::None).and_then(|price| price.paid_tiers().first());
    let label = t!(cx, bill::rate_label, meter, cx.place(place), cx.name(names::unit, meter.kind().unit().word()));
    text_field(cx, &rate_field(place, meter), label, &listed.map(|tier| tier.rate.to_string()).unwrap_or_default())
}

/// Asks for each price that the list lacks. A field stays once it is filled, so that typing is never cut short.
pub fn missing_rates(cx: &Cx, bill: &Bill) -> Node {
    let mut wanted: Vec<(&str, Meter)> = Vec::new();
    for key in bill.lines.iter().map(|line| (line.place, line.quantity.meter)) {
        if cx.catalog.at(key.0).get(key.1, Savings::None).is_none() && !wanted.contains(&key) {
            wanted.push(key);
        }
    }
    let fields = h!("div.fields", each(&mut wanted.iter().map(|(place, meter)| rate_input(cx, place, *meter))));
    (!wanted.is_empty()).then(|| h!("div.inset.stack", h!("p", t!(cx, bill::ask_for_rates)), fields)).into()
}

/// What a reader has to know of the bills' prices and sums before budgeting on them.
pub fn caveats(cx: &Cx, bills: &[Bill]) -> Node {
    let origins = || bills.iter().flat_map(|bill| &bill.lines).filter_map(Line::provenance);
    let has = |source| origins().any(|origin| origin.source == source);
    let second_hand = (has(PriceSource::Copy) || has(PriceSource::Transcribed)).then(|| {
        let transcribed = has(PriceSource::Transcribed).then(|| t!(cx, bill::transcribed));
        note(t!(cx, bill::second_hand) + &transcribed.unwrap_or_default())
    });
    let oldest = origins().map(|origin| origin.read).min();
    let is_stale =
        |read: &Date| cx.session.options.today.is_some_and(|today| today.days() > read.days() + STALE_AFTER_DAYS);
    let stale = oldest
        .filter(is_stale)
        .map(|read| note(t!(cx, bill::stale, u64::from(STALE_AFTER_DAYS), read)).flag("data-stale", true));
    let rounding = bills.iter().any(|bill| cx.money.rounds_apart(bill)).then(|| note(t!(cx, bill::rounding)));
    Node::list().with(rounding.into()).with(second_hand.into()).with(stale.into())
}
