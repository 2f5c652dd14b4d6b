//! What the export view's code and its decision record share: the choice of format, the downloads and the bill.

use crate::engine::bill::Line;
use crate::engine::recovery::{TwoRegions, two_regions};
use crate::export::{Stack, csv};
use crate::keyword::Keyword;
use crate::link::{ExportFormat, Key};
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, h};
use crate::ui::widgets::bill::{formula, provenance};
use crate::ui::widgets::controls::{captioned, named_segments, named_select, segments, switch, text};

/// A second region is exported only once the user has chosen it.
pub fn second_region(cx: &Cx) -> Option<TwoRegions> {
    cx.scenario.recovery.secondary.and_then(|_| two_regions(cx.scenario, cx.catalog))
}

pub fn can_switch_over(cx: &Cx) -> bool {
    cx.assessment.spread
}

pub fn settings(cx: &Cx, design: Option<&TwoRegions>) -> Node {
    let (label, is_code) = (t!(cx, export::format), cx.display.format != ExportFormat::Record);
    let formats = named_segments(cx, Key::Format, &label, names::export_format, cx.display.format.word());
    let stack = design.filter(|_| is_code).map(|design| {
        let label = t!(cx, form::region);
        let regions = design.sites.iter().map(|site| site.region().text(cx));
        captioned(
            label.clone(),
            segments(cx, Key::Stack, &label, &mut names::site.words().zip(regions), cx.display.stack.word()),
        )
    });
    let bill = cx.button("button", Action::Download(spreadsheet)).with(t!(cx, export::bill_csv).into());
    let fields = h!(
        "div.fields.aligned",
        text(cx, Key::Name, t!(cx, export::name), Stack::DEFAULT_NAME),
        is_code.then(|| named_select(
            cx,
            Key::Runtime,
            t!(cx, form::runtime),
            names::runtime,
            cx.scenario.workload.runtime.word()
        )),
        stack,
        (is_code && can_switch_over(cx)).then(|| switch(
            cx,
            Key::Existing,
            t!(cx, export::existing),
            cx.display.existing
        )),
    );
    h!("section.card.stack.screen-only", h!("div.card-head", formats, bill), fields)
}

pub fn file_name(cx: &Cx) -> &'static str {
    ["main.bicep", "main.tf", "deploy.sh", "zonewise-decision.md"][cx.display.format.index()]
}

pub fn listing(cx: &Cx, text: String) -> Node {
    let listing = h!("pre.listing", text).attr("data-export", cx.display.format.word());
    listing.attr("tabindex", "0").attr("role", "group").attr("aria-label", file_name(cx))
}

fn spreadsheet(cx: &Cx) -> (String, String) {
    let design = second_region(cx);
    let bill = design.as_ref().map_or_else(|| cx.assessment.bill(), TwoRegions::bill);
    let dollars = cx.in_monthly_dollars();
    let row = |line: &Line| {
        let rate =
            line.tariff.as_ref().map_or_else(|| t!(cx, format::unknown), |tariff| tariff.rate.normalize().to_string());
        let unit = cx.name(names::unit, line.quantity.meter.kind().unit().word());
        let usage = vec![line.quantity.meter.text(cx), cx.place(line.place), line.units().to_string(), unit, rate];
        let basis = vec![formula(&dollars, line), provenance(cx, line), String::new(), String::new()];
        [usage, cx.money.sheet_cells(line.amount.map(|amount| amount.central)), basis].concat()
    };
    let head = [
        vec![
            t!(cx, bill::item),
            t!(cx, bill::place),
            t!(cx, export::quantity),
            t!(cx, export::unit),
            t!(cx, export::rate),
        ],
        cx.money.sheet_headings(),
        vec![t!(cx, export::working), t!(cx, export::source), t!(cx, audit::verdict), t!(cx, plan::billed)],
    ];
    let (verdict, instances) = match &design {
        Some(design) => (t!(cx, ladder::two_regions), design.instances()),
        None => (cx.name(names::verdict, cx.assessment.verdict.word()), cx.assessment.capacity().billed()),
    };
    let total = [
        vec![t!(cx, bill::total)],
        vec![String::new(); 4],
        cx.money.sheet_cells(bill.monthly()),
        vec![t!(cx, export::summed_unrounded), String::new(), verdict, instances.to_string()],
    ];
    let rows: Vec<Vec<String>> =
        [head.concat()].into_iter().chain(bill.lines.iter().map(row)).chain([total.concat()]).collect();
    ("zonewise-bill.csv".to_owned(), csv::document(&rows))
}

/// `file` gives the name and the text to download, and `text` the same text to copy.
pub fn buttons(cx: &Cx, file: fn(&Cx) -> (String, String), text: fn(&Cx) -> String) -> Node {
    h!(
        "div.buttons",
        cx.button("button.primary", Action::Download(file)).with(t!(cx, export::download).into()),
        cx.button("button", Action::Copy(text)).with(t!(cx, shell::copy).into()),
    )
}
