//! The bill without zone redundancy and with it, side by side.

use crate::engine::Quote;
use crate::engine::bill::{Bill, Line};
use crate::engine::usage::load::CONCURRENCY_PER_CORE;
use crate::keyword::Keyword;
use crate::link::Key;
use crate::number::float;
use crate::scenario::Hosting;
use crate::text::messages::names;
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::bill::{amount_cell, caveats, line_heading, missing_rates, total_cell};
use crate::ui::widgets::chart::percent;
use crate::ui::widgets::controls::named_segments;
use crate::ui::widgets::{card, cited, headings, numeric, row_heading, table};

pub fn draw(cx: &Cx) -> Node {
    let period = named_segments(cx, Key::Period, &t!(cx, plan::period), names::period, cx.display.period.word());
    let bills = bills(cx);
    card(t!(cx, plan::cost), period)
        .with(bars(cx))
        .with(missing_rates(cx, &Bill::joined(&bills)))
        .with(comparison_table(cx))
        .with(h!("ul.notes", assumptions(cx)))
        .with(caveats(cx, &bills))
}

/// What the user would run without zones, and with them where they can be had.
fn columns<'a>(cx: &Cx<'a>) -> Vec<(String, &'a Quote)> {
    let column = |label: String, quote: &'a Quote| match quote.capacity().billed() {
        0 => (label, quote),
        count => (t!(cx, format::aside, label, t!(cx, ladder::instances, count)), quote),
    };
    let zone_redundant = cx.assessment.zone_redundant().map(|quote| column(t!(cx, compare::zone_redundant), quote));
    [column(t!(cx, compare::nonzonal), cx.assessment.nonzonal())].into_iter().chain(zone_redundant).collect()
}

/// Those of the table's columns.
pub fn bills(cx: &Cx) -> Vec<Bill> {
    columns(cx).iter().flat_map(|(_, quote)| [quote.compute.clone(), quote.bill()]).collect()
}

fn bars(cx: &Cx) -> Node {
    let columns = columns(cx);
    let length = |quote: &Quote| quote.compute.monthly().map_or(0.0, float);
    let longest = columns.iter().map(|(_, quote)| length(quote)).fold(0.0, f64::max);
    let bar = |(label, quote): &(String, &Quote)| {
        let fill = h!("rect").attr("width", &percent(length(quote) / longest)).attr("height", "100%").attr("rx", "4");
        let amount = h!("strong", cx.money.amount_or_unknown(quote.compute.monthly()));
        h!("div", h!("span", label.as_str()), h!("svg", fill).decorative(), amount)
            .flag("data-current", std::ptr::eq(*quote, &cx.assessment.quote))
    };
    (columns.len() > 1 && longest > 0.0).then(|| h!("div.bars", each(&mut columns.iter().map(bar)))).into()
}

pub fn comparison_table(cx: &Cx) -> Node {
    let columns = columns(cx);
    let row = |selector, heading: Node, cell: &dyn Fn(&Quote) -> Node| {
        h!(selector, heading, each(&mut columns.iter().map(|(_, quote)| cell(quote))))
    };
    let rows_of = |part: fn(&Quote) -> &Bill| {
        let mut lines: Vec<&Line> = columns.iter().flat_map(|(_, quote)| &part(quote).lines).collect();
        lines.sort_by_key(|line| line.quantity.meter);
        lines.dedup_by_key(|line| line.quantity.meter);
        each(&mut lines.into_iter().map(|sample| {
            row("tr", line_heading(cx, sample), &|quote| {
                let line = part(quote).lines.iter().find(|line| line.quantity.meter == sample.quantity.meter);
                line.map_or_else(|| h!("td.number", "–"), |line| amount_cell(cx, line))
            })
        }))
    };
    let rows = rows_of(|quote| &quote.compute)
        .with(row("tr.total", row_heading(t!(cx, plan::compute).into()), &|quote| total_cell(cx, &quote.compute)))
        .with(rows_of(|quote| &quote.storage))
        .with(row("tr.total", row_heading(t!(cx, plan::with_storage).into()), &|quote| total_cell(cx, &quote.bill())));
    let labels: Vec<String> =
        [t!(cx, bill::item)].into_iter().chain(columns.iter().map(|(label, _)| numeric(label.clone()))).collect();
    table(&t!(cx, bill::title), headings(&labels), rows)
}

/// List items.
pub fn assumptions(cx: &Cx) -> Node {
    let scenario = cx.scenario;
    let traffic = match &scenario.hosting {
        _ if !scenario.workload.has_traffic() => cited(cx, "li", t!(cx, assume::idle), "ZR-GEN-3 BILL-GEN-1"),
        Hosting::Consumption { .. } => cited(cx, "li", t!(cx, assume::consumption), "BILL-CON-1 BILL-CON-2"),
        Hosting::Flex(_) => cited(cx, "li", t!(cx, assume::flex), "BILL-FLEX-1 BILL-FLEX-4 GAP-2"),
        Hosting::Premium(premium) => {
            let words = t!(cx, assume::premium, premium.prewarmed_minutes, CONCURRENCY_PER_CORE);
            cited(cx, "li", words, "BILL-EP-1 PLAN-EP-5 GAP-5 GAP-8")
        }
        Hosting::Dedicated { .. } => {
            cited(cx, "li", t!(cx, assume::dedicated, CONCURRENCY_PER_CORE), "BILL-ASP-1 GAP-5")
        }
    };
    let currency = scenario
        .pricing
        .currency
        .as_ref()
        .map(|currency| h!("li", t!(cx, assume::currency, currency.per_usd, currency.code)));
    Node::list().with(traffic).with(cited(cx, "li", t!(cx, assume::left_out), "BILL-GEN-3")).with(currency.into())
}
