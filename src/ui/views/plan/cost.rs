//! The bill with zone redundancy off and on, side by side.

use crate::catalog::Plan;
use crate::engine::Quote;
use crate::engine::bill::{Bill, Line};
use crate::engine::usage::load::CONCURRENCY_PER_CORE;
use crate::keyword::Keyword;
use crate::link::Key;
use crate::number::float;
use crate::text::messages::names;
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::bill::{amount_cell, line_heading, missing_rates, staleness, total_cell};
use crate::ui::widgets::chart::percent;
use crate::ui::widgets::controls::named_segments;
use crate::ui::widgets::{card, cited, headings, numeric, row_heading, table};

pub fn draw(cx: &Cx) -> Node {
    let period = named_segments(cx, Key::Period, &t!(cx, plan::period), names::period, cx.display.period.word());
    let everything = Bill::joined(columns(cx).iter().map(|(_, quote)| &quote.compute).chain([&cx.assessment.storage]));
    card(t!(cx, plan::cost), period)
        .with(bars(cx))
        .with(missing_rates(cx, &everything))
        .with(comparison_table(cx))
        .with(h!("ul.notes", assumptions(cx)))
        .with(staleness(cx, &everything))
}

/// Off, and on where it can be.
fn columns<'a>(cx: &Cx<'a>) -> Vec<(String, &'a Quote)> {
    let on = cx.assessment.on.as_ref().map(|on| (t!(cx, plan::on), on));
    [(t!(cx, plan::off), &cx.assessment.off)].into_iter().chain(on).collect()
}

fn bars(cx: &Cx) -> Node {
    let columns = columns(cx);
    let length = |quote: &Quote| quote.compute.monthly().map_or(0.0, float);
    let longest = columns.iter().map(|(_, quote)| length(quote)).fold(0.0, f64::max);
    let bar = |(label, quote): &(String, &Quote)| {
        let fill = h!("rect").attr("width", &percent(length(quote) / longest)).attr("height", "100%").attr("rx", "4");
        let amount = h!("strong", cx.money.amount_or_unknown(quote.compute.monthly()));
        h!("div", h!("span", label.as_str()), h!("svg", fill).decorative(), amount)
            .flag("data-current", std::ptr::eq(*quote, cx.assessment.quote()))
    };
    (columns.len() > 1 && longest > 0.0).then(|| h!("div.bars", each(&mut columns.iter().map(bar)))).into()
}

pub fn comparison_table(cx: &Cx) -> Node {
    let (columns, storage) = (columns(cx), &cx.assessment.storage);
    let row = |selector, heading: Node, cell: &dyn Fn(&Quote) -> Node| {
        h!(selector, heading, each(&mut columns.iter().map(|(_, quote)| cell(quote))))
    };
    let mut rows = Node::list();
    for meter in cx.assessment.off.usage.quantities.iter().map(|quantity| quantity.meter) {
        let line_in = |quote: &Quote| -> Option<Line> {
            quote.compute.lines.iter().find(|line| line.quantity.meter == meter).cloned()
        };
        let Some(sample) = columns.iter().find_map(|(_, quote)| line_in(quote)) else { continue };
        let cell = |quote: &Quote| line_in(quote).map_or_else(|| h!("td.number", "–"), |line| amount_cell(cx, &line));
        rows.push(row("tr", line_heading(cx, &sample), &cell));
    }
    rows.push(row("tr.total", row_heading(t!(cx, plan::compute).into()), &|quote| total_cell(cx, &quote.compute)));
    for line in &storage.lines {
        rows.push(row("tr", line_heading(cx, line), &|_| amount_cell(cx, line)));
    }
    rows.push(row("tr.total", row_heading(t!(cx, plan::with_storage).into()), &|quote| {
        total_cell(cx, &Bill::joined([&quote.compute, storage]))
    }));
    let labels: Vec<String> =
        [t!(cx, bill::item)].into_iter().chain(columns.iter().map(|(label, _)| numeric(label.clone()))).collect();
    table(&t!(cx, bill::title), headings(&labels), rows)
}

/// List items.
pub fn assumptions(cx: &Cx) -> Node {
    let scenario = cx.scenario;
    let traffic = match scenario.plan() {
        _ if !scenario.workload.has_traffic() => cited(cx, "li", t!(cx, assume::idle), "ZR-GEN-3 BILL-GEN-1"),
        Plan::Consumption => cited(cx, "li", t!(cx, assume::consumption), "BILL-CON-1 BILL-CON-2"),
        Plan::Flex => cited(cx, "li", t!(cx, assume::flex), "BILL-FLEX-1 BILL-FLEX-4 GAP-2"),
        Plan::Premium => cited(cx, "li", t!(cx, assume::premium, CONCURRENCY_PER_CORE), "BILL-EP-1 PLAN-EP-5 GAP-5"),
        Plan::Dedicated => cited(cx, "li", t!(cx, assume::dedicated, CONCURRENCY_PER_CORE), "BILL-ASP-1 GAP-5"),
    };
    let currency = scenario
        .pricing
        .currency
        .as_ref()
        .map(|currency| h!("li", t!(cx, assume::currency, currency.per_usd, currency.code)));
    Node::list().with(traffic).with(cited(cx, "li", t!(cx, assume::left_out), "BILL-GEN-3")).with(currency.into())
}
