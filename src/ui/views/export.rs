//! The export view: infrastructure code, the decision record and the bill.

use super::{Parts, readiness, record};
use crate::catalog::Support;
use crate::engine::bill::{Bill, Line, cents};
use crate::engine::recovery::{TwoRegions, two_regions};
use crate::export::{Stack, bicep, cli, csv, terraform};
use crate::keyword::Keyword;
use crate::link::{ExportFormat, Key};
use crate::scenario::Scenario;
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, h, to_markdown};
use crate::ui::widgets::bill::{formula, provenance};
use crate::ui::widgets::controls::{captioned, named_segments, named_select, segments, switch, text};
use crate::ui::widgets::findings::{self, explains_verdict};
use crate::ui::widgets::{Tone, card, fold, headline};

pub fn draw(cx: &Cx) -> Parts {
    let is_record = cx.display.format == ExportFormat::Record;
    let design = second_region(cx);
    let scenario = exported(cx, design.as_ref());
    let code = (!is_record).then(|| code(cx, &scenario)).flatten();
    let mut body = Node::list().with(settings(cx, design.as_ref()));
    if is_record {
        let record = record::draw(cx, design.as_ref());
        let source = fold(t!(cx, export::markdown), listing(cx, to_markdown(&record)));
        body = body.with(h!("div.card.stack.screen-only", buttons(cx), source)).with(record);
    } else if let Some(code) = &code {
        body.push(card(file_name(cx).to_owned(), buttons(cx)).with(listing(cx, code.clone())));
    }
    Parts { lead: answer(cx, &scenario, is_record || code.is_some(), design.is_some()), body }
}

/// A second region is exported only once the user has chosen it.
fn second_region(cx: &Cx) -> Option<TwoRegions> {
    cx.scenario.recovery.secondary.and_then(|_| two_regions(cx.scenario, cx.catalog))
}

fn exported(cx: &Cx, design: Option<&TwoRegions>) -> Scenario {
    let Some(design) = design else { return cx.scenario.clone() };
    let mut scenario = design.sites[cx.display.stack.index()].scenario.clone();
    // An app's name is a host name, so each region needs its own.
    scenario.workload.name = Some([Stack::name_of(&scenario), scenario.region.name].join("-"));
    scenario
}

fn can_switch_over(cx: &Cx) -> bool {
    cx.assessment.spread
}

fn code(cx: &Cx, scenario: &Scenario) -> Option<String> {
    Stack::of(cx.scenario)?;
    let stack = Stack::of(scenario)?;
    let write = match (cx.display.format, cx.display.existing && can_switch_over(cx)) {
        (ExportFormat::Terraform, false) => terraform::create,
        (ExportFormat::Terraform, true) => terraform::switch_over,
        (ExportFormat::Cli, false) => cli::create,
        (ExportFormat::Cli, true) => cli::switch_over,
        (_, false) => bicep::create,
        (_, true) => bicep::switch_over,
    };
    Some(write(&stack))
}

fn file_name(cx: &Cx) -> &'static str {
    ["main.bicep", "main.tf", "deploy.sh", "zonewise-decision.md"][cx.display.format.index()]
}

fn contents(cx: &Cx) -> String {
    let design = second_region(cx);
    match cx.display.format {
        ExportFormat::Record => to_markdown(&record::draw(cx, design.as_ref())),
        _ => code(cx, &exported(cx, design.as_ref())).unwrap_or_default(),
    }
}

fn answer(cx: &Cx, scenario: &Scenario, exportable: bool, has_two_regions: bool) -> Node {
    if !exportable {
        let nonzonal = cx.setter("button.fix", Key::Zr.word(), "off").with(t!(cx, export::without_zones).into());
        let nonzonal = (cx.scenario.zone_redundant && cx.assessment.support == Support::No)
            .then(|| h!("div.buttons.indented", nonzonal));
        let why = if Stack::of(cx.scenario).is_some() {
            t!(cx, multi::past_limit, scenario.region)
        } else {
            cx.verdict(cx.scenario, cx.assessment)
        };
        return headline(Tone::Bad, t!(cx, export::refused).into(), why.into())
            .with(findings::list(cx, &explains_verdict))
            .with(nonzonal.into());
    }
    let format = cx.name(names::export_format, cx.display.format.word());
    let detail = match cx.display.format {
        ExportFormat::Record => t!(cx, export::record_detail),
        _ if cx.display.existing && can_switch_over(cx) => readiness::switch_over(cx),
        _ if Stack::of(scenario).is_some_and(|stack| stack.uses_identity()) => t!(cx, export::with_identity),
        _ => t!(cx, export::with_key),
    };
    let is_code = cx.display.format != ExportFormat::Record;
    let detail = Node::list().with(detail.into()).with(is_code.then(|| t!(cx, export::not_deployed)).into());
    let detail = detail.with((is_code && has_two_regions).then(|| t!(cx, export::not_included)).into());
    headline(Tone::Note, t!(cx, export::ready, format, scenario.hosting.sku(), scenario.region).into(), detail)
        .with(findings::list(cx, &explains_verdict))
}

fn settings(cx: &Cx, design: Option<&TwoRegions>) -> Node {
    let (label, is_code) = (t!(cx, export::format), cx.display.format != ExportFormat::Record);
    let formats = named_segments(cx, Key::Format, &label, names::export_format, cx.display.format.word());
    let stack = design.filter(|_| is_code).map(|design| {
        let label = t!(cx, form::region);
        let regions = design.sites.iter().map(|site| site.scenario.region.text(cx));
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

fn buttons(cx: &Cx) -> Node {
    let print = (cx.display.format == ExportFormat::Record)
        .then(|| cx.button("button", Action::Print).with(t!(cx, export::print).into()));
    h!(
        "div.buttons",
        cx.button("button.primary", Action::Download(|cx| (file_name(cx).to_owned(), contents(cx))))
            .with(t!(cx, export::download).into()),
        cx.button("button", Action::Copy(contents)).with(t!(cx, shell::copy).into()),
        print,
    )
}

fn listing(cx: &Cx, text: String) -> Node {
    let listing = h!("pre.listing", text).attr("data-export", cx.display.format.word());
    listing.attr("tabindex", "0").attr("role", "group").attr("aria-label", file_name(cx))
}

fn spreadsheet(cx: &Cx) -> (String, String) {
    let bill = second_region(cx)
        .map_or_else(|| Bill::joined([&cx.assessment.quote().compute, &cx.assessment.storage]), |design| design.bill());
    let dollars = cx.in_monthly_dollars();
    let amount =
        |monthly: Option<_>| monthly.map_or_else(|| t!(cx, format::unknown), |monthly| cents(monthly).to_string());
    let row = |line: &Line| {
        vec![
            line.quantity.meter.text(cx),
            cx.place(line.place),
            line.units().to_string(),
            cx.name(names::unit, line.quantity.meter.kind().unit().word()),
            line.tariff.as_ref().map_or_else(|| t!(cx, format::unknown), |tariff| tariff.rate.normalize().to_string()),
            amount(line.amount.map(|amount| amount.central)),
            formula(&dollars, line),
            provenance(cx, line),
        ]
    };
    let head = vec![
        t!(cx, bill::item),
        t!(cx, bill::place),
        t!(cx, export::quantity),
        t!(cx, export::unit),
        t!(cx, export::rate),
        t!(cx, shell::usd_monthly),
        t!(cx, export::working),
        t!(cx, export::source),
    ];
    let mut total = vec![String::new(); head.len()];
    (total[0], total[5]) = (t!(cx, bill::total), amount(bill.monthly()));
    let rows: Vec<Vec<String>> = [head].into_iter().chain(bill.lines.iter().map(row)).chain([total]).collect();
    ("zonewise-bill.csv".to_owned(), csv::document(&rows))
}
