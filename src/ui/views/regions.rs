//! The regions view: the current design in every region.

use super::plan::flex_regions_command;
use super::{Parts, region_map};
use crate::catalog::{Redundancy, RegionList, Support};
use crate::engine::bill::cents;
use crate::engine::compare::{RegionRow, by_region};
use crate::export::csv;
use crate::keyword::{Keyword, folded};
use crate::link::{Column, Key, read_flex_regions};
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::form::is_match;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::controls::{labelled, switch, text};
use crate::ui::widgets::{Tone, card, cited, command, headline, note, row_heading, support_badge, table};
use rust_decimal::Decimal;

/// The box that takes the CLI's output. Only the regions read from it go into the link.
pub const PASTED_REGIONS: &str = "pasted-regions";

pub fn draw(cx: &Cx) -> Parts {
    let all = by_region(cx.scenario, cx.catalog);
    let rows = filtered_and_sorted(cx, &all);
    let beside = h!("div.columns", region_map::draw(cx, &rows), paste(cx));
    Parts { lead: answer(cx, &all), body: Node::list().with(beside).with(listing(cx, &rows, all.len())) }
}

fn answer(cx: &Cx, rows: &[RegionRow]) -> Node {
    let sku = cx.scenario.hosting.sku();
    let count = |support| rows.iter().filter(|row| row.support == support).count();
    if count(Support::Yes) + count(Support::Unknown) == 0 {
        return headline(Tone::Bad, t!(cx, regions::nowhere, sku).into(), t!(cx, regions::nowhere_detail).into());
    }
    let usable = rows
        .iter()
        .filter(|row| row.support == Support::Yes && row.blocker.is_none() && cx.scenario.allows(row.region));
    let priced = usable.filter_map(|row| Some((row.monthly?, row.region)));
    let cheapest = priced.min_by_key(|(monthly, region)| (*monthly, *region != cx.scenario.region));
    let cheapest = cheapest.map(|(monthly, region)| t!(cx, regions::cheapest, region, cx.money.per_period(monthly)));
    let detail = Node::list().with(t!(cx, regions::not_listed, count(Support::Unknown)).into()).with(cheapest.into());
    headline(Tone::Note, t!(cx, regions::summary, sku, count(Support::Yes), rows.len()).into(), detail)
}

enum Value {
    Name(String),
    Support(Support),
    Count(Option<u64>),
    Cost(Option<Decimal>),
}

fn value(cx: &Cx, row: &RegionRow, column: Column) -> Value {
    let region = row.region;
    match column {
        Column::Region => Value::Name(region.text(cx)),
        Column::Zones => Value::Support(region.zones),
        Column::Flex => Value::Support(row.by_plan[0]),
        Column::Premium => Value::Support(row.by_plan[1]),
        Column::Dedicated => Value::Support(row.by_plan[2]),
        Column::Zrs => Value::Support(region.offers(Redundancy::Zrs)),
        Column::Pair if region.is_unpaired() => Value::Name(t!(cx, regions::no_pair)),
        Column::Pair => Value::Name(region.pair().map_or_else(|| t!(cx, format::unknown), |pair| pair.text(cx))),
        Column::Limit => Value::Count(region.premium_max(cx.scenario.hosting.os())),
        Column::Cost => Value::Cost(row.monthly.filter(|_| row.blocker.is_none())),
    }
}

/// Unknown values go last whichever way the column is sorted.
fn filtered_and_sorted<'a>(cx: &Cx, all: &'a [RegionRow]) -> Vec<&'a RegionRow> {
    let (display, wanted) = (cx.display, folded(&cx.display.filter));
    let key = |row: &RegionRow| match value(cx, row, display.sort) {
        Value::Name(name) => Some((Decimal::ZERO, name)),
        Value::Support(support) => Some((support.index().into(), String::new())),
        Value::Count(count) => count.map(|count| (count.into(), String::new())),
        Value::Cost(cost) => cost.map(|cost| (cost, String::new())),
    };
    let mut sorted = Vec::new();
    for row in all
        .iter()
        .filter(|row| is_match(row.region, &wanted) && (!display.only_supported || row.support == Support::Yes))
    {
        let own = key(row);
        let place = sorted.partition_point(|(other, _): &(Option<_>, _)| match (other, &own) {
            (Some(other), Some(own)) => {
                if display.reverse {
                    other >= own
                } else {
                    other <= own
                }
            }
            (_, own) => own.is_none(),
        });
        sorted.insert(place, (own, row));
    }
    sorted.into_iter().map(|(_, row)| row).collect()
}

fn listing(cx: &Cx, rows: &[&RegionRow], total: usize) -> Node {
    let display = cx.display;
    let heading = |column: &Column| {
        let is_sorted = display.sort == *column;
        let order = format!("sort={}&reverse={}", column.word(), if is_sorted && !display.reverse { "on" } else { "" });
        let button = cx.button("button.sort", Action::Set(order)).with(cx.name(names::column, column.word()).into());
        let cell = h!(if matches!(column, Column::Cost | Column::Limit) { "th.number" } else { "th" }, button)
            .attr("scope", "col");
        if is_sorted { cell.attr("aria-sort", if display.reverse { "descending" } else { "ascending" }) } else { cell }
    };
    let line = |row: &&RegionRow| {
        let cells = each(&mut Column::ALL.iter().map(|column| cell(cx, row, *column)));
        h!("tr", cells).attr("data-region", row.region.name).flag("data-current", row.region == cx.scenario.region)
    };
    let title = t!(cx, regions::shown, rows.len(), total);
    let grid = table(&title, h!("tr", each(&mut Column::ALL.iter().map(heading))), each(&mut rows.iter().map(line)));
    let filters = h!(
        "div.fields.aligned",
        text(cx, Key::Filter, t!(cx, regions::filter), &t!(cx, regions::filter_example)),
        switch(cx, Key::OnlySupported, t!(cx, regions::only_supported), display.only_supported),
    );
    let download = cx.button("button", Action::Download(spreadsheet)).with(t!(cx, shell::download_csv).into());
    let dates = t!(
        cx,
        regions::dates,
        RegionList::Zones.date(),
        RegionList::Premium.date(),
        RegionList::Flex.date(),
        RegionList::AppService.date()
    );
    card(title, download).with(filters).with(h!("div.dense", grid)).with(cited(
        cx,
        "p.note",
        dates,
        "REG-1 REG-2 REG-6 X-8",
    ))
}

fn cost_remark(cx: &Cx, row: &RegionRow) -> Option<String> {
    match row.support {
        _ if row.blocker.is_some() => Some(t!(cx, regions::past_limit)),
        _ if !cx.scenario.allows(row.region) => Some(t!(cx, regions::not_allowed)),
        _ if row.monthly.is_none() || !cx.scenario.zone_redundant => None,
        Support::No => Some(t!(cx, regions::nonzonal)),
        Support::Unknown => Some(t!(cx, regions::if_offered)),
        Support::Yes => None,
    }
}

fn cell(cx: &Cx, row: &RegionRow, column: Column) -> Node {
    match value(cx, row, column) {
        Value::Name(name) if column == Column::Region => {
            row_heading(cx.setter("button.link", Key::Region.word(), row.region.name).with(name.into()))
        }
        Value::Name(name) => h!("td.wrapping", name),
        Value::Support(support) => h!("td", support_badge(cx, support)),
        Value::Count(count) => h!("td.number", count.map_or_else(|| t!(cx, format::unknown), |count| count.text(cx))),
        Value::Cost(cost) => {
            let amount = if row.blocker.is_some() { "–".to_owned() } else { cx.money.amount_or_unknown(cost) };
            h!("td.number", amount, cost_remark(cx, row).map(|remark| h!("small", remark)))
        }
    }
}

fn spreadsheet(cx: &Cx) -> (String, String) {
    let label = |column: &Column| {
        if *column == Column::Cost { t!(cx, shell::usd_monthly) } else { cx.name(names::column, column.word()) }
    };
    let head =
        [t!(cx, regions::arm_name)].into_iter().chain(Column::ALL.iter().map(label)).chain([t!(cx, regions::remark)]);
    let mut lines: Vec<Vec<String>> = vec![head.collect()];
    for row in filtered_and_sorted(cx, &by_region(cx.scenario, cx.catalog)) {
        let cell = |column: &Column| match value(cx, row, *column) {
            Value::Name(name) => name,
            Value::Support(support) => cx.name(names::support, support.word()),
            Value::Count(Some(count)) => count.to_string(),
            Value::Cost(Some(cost)) => cents(cost).to_string(),
            Value::Count(None) | Value::Cost(None) => t!(cx, format::unknown),
        };
        lines.push(
            [row.region.name.to_owned()]
                .into_iter()
                .chain(Column::ALL.iter().map(cell))
                .chain([cost_remark(cx, row).unwrap_or_default()])
                .collect(),
        );
    }
    ("zonewise-regions.csv".to_owned(), csv::document(&lines))
}

fn paste(cx: &Cx) -> Node {
    let pasted = &cx.session.pasted_regions;
    let field = h!("textarea.code")
        .attr("name", PASTED_REGIONS)
        .attr("value", pasted)
        .attr("rows", "3")
        .attr("spellcheck", "false");
    let outcome = match (!pasted.trim().is_empty()).then(|| read_flex_regions(pasted)) {
        Some(Err(error)) => Some(h!("p.error", cx.paste_error(error)).attr("role", "alert")),
        Some(Ok(list)) if !list.unknown.is_empty() => {
            Some(note(t!(cx, paste::skipped, cx.list(&mut list.unknown.into_iter().take(5)))))
        }
        _ => None,
    };
    let in_use = cx.scenario.flex_regions.as_ref().map(|listed| {
        let forget = cx.setter("button.link", Key::FlexRegions.word(), "").with(t!(cx, paste::forget).into());
        h!("p", t!(cx, paste::in_use, listed.len()), " ", forget).attr("role", "status")
    });
    card(t!(cx, paste::title), Node::nothing())
        .with(cited(cx, "p.note", t!(cx, paste::why), "ZR-FLEX-1 REG-3"))
        .with(command(cx, flex_regions_command))
        .with(labelled(t!(cx, paste::label), field.flag("disabled", cx.locks(Key::FlexRegions.word()))))
        .with(outcome.into())
        .with(in_use.into())
}
