//! The regions view: the current design in every region.

use super::plan::flex_regions_command;
use super::{Parts, region_map};
use crate::catalog::{Redundancy, RegionFilter, RegionList, Support};
use crate::engine::compare::{RegionRow, by_region, cheapest_region};
use crate::engine::support::storage_support;
use crate::export::csv;
use crate::keyword::Keyword;
use crate::link::{Column, Key, read_flex_regions};
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::controls::{labelled, switch, text};
use crate::ui::widgets::{Tone, card, cited, command, headline, note, row_heading, support_badge, table, with_figures};
use rust_decimal::Decimal;

/// The box that takes the CLI's output. Only the regions read from it go into the link.
pub const PASTED_REGIONS: &str = "pasted-regions";

/// The regions in a pasted list, as a link names them. The JSON reader comes with this view, not with the first load.
#[wasm_split_helpers::wasm_split(regions)]
pub fn regions_in(text: String) -> Option<String> {
    Some(read_flex_regions(&text).ok()?.regions.iter().map(|region| region.name).collect::<Vec<_>>().join(","))
}

pub fn draw(cx: &Cx) -> Parts {
    let all = by_region(cx.scenario, cx.catalog);
    let rows = filtered_and_sorted(cx, &all);
    let beside = h!("div.columns", region_map::draw(cx, &rows), paste(cx));
    Parts { lead: answer(cx, &all), body: Node::list().with(beside).with(listing(cx, &rows, all.len())) }
}

fn answer(cx: &Cx, all: &[RegionRow]) -> Node {
    let (sku, filter) = (cx.scenario.hosting.sku(), RegionFilter::new(&cx.display.filter));
    if !sku.tier.has_zones() {
        return headline(Tone::Bad, t!(cx, regions::nowhere, sku).into(), t!(cx, regions::nowhere_detail).into());
    }
    let rows: Vec<&RegionRow> = all.iter().filter(|row| filter.matches(row.region)).collect();
    let count = |support| rows.iter().filter(|row| row.judgement.support == support).count();
    let sentence = match rows.len() {
        0 => return headline(Tone::Unknown, t!(cx, regions::no_match).into(), t!(cx, regions::no_match_detail).into()),
        total if filter.is_empty() => t!(cx, regions::summary, sku, count(Support::Yes), total),
        total => t!(cx, regions::filtered_summary, sku, count(Support::Yes), total),
    };
    let cheapest = cheapest_region(cx.scenario, &rows)
        .and_then(|row| Some(t!(cx, regions::cheapest, row.region, cx.money.per_period(row.monthly?))));
    let unlisted = (count(Support::Unknown) > 0).then(|| t!(cx, regions::not_listed, count(Support::Unknown)));
    headline(Tone::Note, sentence.into(), Node::list().with(unlisted.into()).with(cheapest.into()))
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
        Column::Zones => Value::Support(cx.scenario.zones_in(region)),
        Column::Flex => Value::Support(row.by_plan[0]),
        Column::Premium => Value::Support(row.by_plan[1]),
        Column::Dedicated => Value::Support(row.by_plan[2]),
        Column::Zrs => Value::Support(storage_support(cx.scenario, region, Redundancy::Zrs)),
        Column::Pair if region.is_unpaired() => Value::Name(t!(cx, regions::no_pair)),
        Column::Pair => Value::Name(region.pair().map_or_else(|| t!(cx, format::unknown), |pair| pair.text(cx))),
        Column::Limit => Value::Count(region.premium_max(cx.scenario.hosting.os())),
        Column::Cost => Value::Cost(row.monthly.filter(|_| row.judgement.is_deployable())),
    }
}

/// Whichever way a column is sorted, prices that do not buy the same go after the rest, and unknown values last.
fn filtered_and_sorted<'a>(cx: &Cx, all: &'a [RegionRow]) -> Vec<&'a RegionRow> {
    let (display, filter) = (cx.display, RegionFilter::new(&cx.display.filter));
    let key = |row: &RegionRow| match value(cx, row, display.sort) {
        Value::Name(name) => (0, Decimal::ZERO, name),
        Value::Support(support) => (0, support.index().into(), String::new()),
        Value::Count(Some(count)) => (0, count.into(), String::new()),
        Value::Cost(Some(cost)) => (u8::from(!row.is_comparable), cost, String::new()),
        Value::Count(None) | Value::Cost(None) => (2, Decimal::ZERO, String::new()),
    };
    let wanted = |row: &&RegionRow| {
        filter.matches(row.region) && (!display.only_supported || row.judgement.support == Support::Yes)
    };
    let mut rows: Vec<_> = all.iter().filter(wanted).map(|row| (key(row), row)).collect();
    rows.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(if display.reverse { b.cmp(a) } else { a.cmp(b) }));
    rows.into_iter().map(|(_, row)| row).collect()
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
        with_figures(h!("tr", cells), row.judgement.verdict, row.instances, row.monthly)
            .attr("data-region", row.region.name)
            .flag("data-current", row.region == cx.scenario.region)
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
        if cx.scenario.flex_regions.is_some() { t!(cx, regions::own_list) } else { RegionList::Flex.date().text(cx) },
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
    match row.judgement.support {
        _ if !row.judgement.is_deployable() => Some(t!(cx, regions::past_limit)),
        _ if !cx.scenario.allows(row.region) => Some(t!(cx, regions::not_allowed)),
        _ if row.monthly.is_none() || !cx.scenario.zone_redundant => None,
        Support::No => Some(t!(cx, regions::nonzonal)),
        Support::Unknown => Some(t!(cx, regions::if_offered)),
        Support::Yes => (!row.is_comparable).then(|| t!(cx, regions::work_not_served)),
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
            let amount =
                if !row.judgement.is_deployable() { "–".to_owned() } else { cx.money.amount_or_unknown(cost) };
            h!("td.number", amount, cost_remark(cx, row).map(|remark| h!("small", remark)))
        }
    }
}

fn spreadsheet(cx: &Cx) -> (String, String) {
    let labels = |column: &Column| match column {
        Column::Cost => cx.money.sheet_headings(),
        _ => vec![cx.name(names::column, column.word())],
    };
    let head = [t!(cx, regions::arm_name)]
        .into_iter()
        .chain(Column::ALL.iter().flat_map(labels))
        .chain([t!(cx, regions::remark)]);
    let mut lines: Vec<Vec<String>> = vec![head.collect()];
    for row in filtered_and_sorted(cx, &by_region(cx.scenario, cx.catalog)) {
        let cells = |column: &Column| match value(cx, row, *column) {
            Value::Name(name) => vec![name],
            Value::Support(support) => vec![cx.name(names::support, support.word())],
            Value::Count(count) => vec![count.map_or_else(|| t!(cx, format::unknown), |count| count.to_string())],
            Value::Cost(cost) => cx.money.sheet_cells(cost),
        };
        let (name, remark) = (row.region.name.to_owned(), cost_remark(cx, row).unwrap_or_default());
        lines.push([name].into_iter().chain(Column::ALL.iter().flat_map(cells)).chain([remark]).collect());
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
