//! Choosing the second region.

use crate::catalog::{Region, latency_date};
use crate::engine::recovery::{Suggestion, TwoRegions, suggestions};
use crate::keyword::Keyword;
use crate::link::Key;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::controls::{option, options, select};
use crate::ui::widgets::{card, cited, headings, numeric, row_heading, support_badge, table};

const SUGGESTIONS: usize = 4;

pub fn draw(cx: &Cx, design: Option<&TwoRegions>) -> Node {
    let (here, title) = (cx.scenario.region, t!(cx, second::title));
    let in_use = design.map(|design| design.sites[1].region());
    let chosen = cx.scenario.recovery.secondary.map_or("", |region| region.name);
    let others = Region::all()
        .iter()
        .filter(|region| *region != here && region.shares_cloud_with(here) && cx.scenario.allows(region));
    let choices = Node::list()
        .with(option("", t!(cx, second::best), chosen))
        .with(options(&mut others.map(|region| (region.name, region.text(cx))), chosen));

    let row = |suggestion: &Suggestion| {
        let region = suggestion.row.region;
        let choose = cx.setter("button.link", Key::Secondary.word(), region.name).with(region.text(cx).into());
        let round_trip =
            suggestion.round_trip_ms.map_or_else(|| t!(cx, format::unknown), |ms| t!(cx, second::milliseconds, ms));
        let row = h!(
            "tr",
            row_heading(h!(
                "span",
                choose,
                suggestion.paired.then(|| h!("small", t!(cx, second::paired, here))),
                (region.geography != here.geography).then(|| h!("small", t!(cx, second::other_geography)))
            )),
            h!("td", support_badge(cx, suggestion.row.judgement.support)),
            h!("td.number", round_trip),
            h!("td.number", cx.money.amount_or_unknown(suggestion.row.monthly)),
        );
        row.flag("data-current", in_use == Some(region))
    };
    let head = headings(&[
        t!(cx, second::suggested),
        t!(cx, form::zone_redundancy),
        numeric(t!(cx, second::round_trip)),
        numeric(t!(cx, second::same_design)),
    ]);
    card(title.clone(), Node::nothing())
        .with(h!("div.fields", select(cx, Key::Secondary.word(), t!(cx, second::region), choices)))
        .with(table(&title, head, each(&mut suggestions(cx.scenario, cx.catalog, SUGGESTIONS).iter().map(row))))
        .with(cited(cx, "p.note", t!(cx, second::order, latency_date()), "MR-6 REG-7"))
}
