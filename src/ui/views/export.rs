//! The export view's infrastructure code.

use super::export_options::{buttons, can_switch_over, file_name, listing, second_region, settings};
use super::{Parts, readiness};
use crate::catalog::Support;
use crate::engine::findings::{Detail, Finding};
use crate::engine::recovery::TwoRegions;
use crate::export::{Stack, bicep, cli, terraform};
use crate::keyword::Keyword;
use crate::link::{ExportFormat, Key};
use crate::scenario::Scenario;
use crate::text::messages::names;
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, h};
use crate::ui::widgets::findings::{self, explains_verdict};
use crate::ui::widgets::{Tone, card, headline};

pub fn draw(cx: &Cx) -> Parts {
    let design = second_region(cx);
    let scenario = exported(cx, design.as_ref());
    let stack = stack(cx, &scenario);
    let lead =
        stack.as_ref().map_or_else(|| refusal(cx, &scenario), |stack| answer(cx, &scenario, stack, design.as_ref()));
    let downloads = buttons(cx, |cx| (file_name(cx).to_owned(), contents(cx)), contents);
    let code = stack.map(|stack| card(file_name(cx).to_owned(), downloads).with(listing(cx, code(cx, &stack))));
    Parts { lead, body: Node::list().with(settings(cx, design.as_ref())).with(code.into()) }
}

fn contents(cx: &Cx) -> String {
    stack(cx, &exported(cx, second_region(cx).as_ref())).map(|stack| code(cx, &stack)).unwrap_or_default()
}

fn exported(cx: &Cx, design: Option<&TwoRegions>) -> Scenario {
    let Some(design) = design else { return cx.scenario.clone() };
    let mut scenario = design.sites[cx.display.stack.index()].alone.scenario.clone();
    // An app's name is a host name, so each region needs its own.
    scenario.workload.name = Some([Stack::name_of(&scenario), scenario.region.name].join("-"));
    scenario
}

/// Both the user's own design and the exported region must be deployable.
fn stack(cx: &Cx, scenario: &Scenario) -> Option<Stack> {
    Stack::of(cx.scenario).and_then(|_| Stack::of(scenario))
}

fn switches_over(cx: &Cx) -> bool {
    cx.display.existing && can_switch_over(cx)
}

fn code(cx: &Cx, stack: &Stack) -> String {
    let write = match (cx.display.format, switches_over(cx)) {
        (ExportFormat::Terraform, false) => terraform::create,
        (ExportFormat::Terraform, true) => terraform::switch_over,
        (ExportFormat::Cli, false) => cli::create,
        (ExportFormat::Cli, true) => cli::switch_over,
        (_, false) => bicep::create,
        (_, true) => bicep::switch_over,
    };
    write(stack)
}

fn refusal(cx: &Cx, scenario: &Scenario) -> Node {
    let nonzonal = cx.setter("button.fix", Key::Zr.word(), "off").with(t!(cx, export::without_zones).into());
    let nonzonal = (cx.scenario.zone_redundant && cx.assessment.support == Support::No)
        .then(|| h!("div.buttons.indented", nonzonal));
    let why = if Stack::of(cx.scenario).is_some() {
        t!(cx, multi::cannot_deploy, scenario.region)
    } else {
        cx.verdict(&cx.assessment.quote)
    };
    headline(Tone::Bad, t!(cx, export::refused).into(), why.into())
        .with(findings::list(cx, &explains_verdict))
        .with(nonzonal.into())
}

fn answer(cx: &Cx, scenario: &Scenario, stack: &Stack, design: Option<&TwoRegions>) -> Node {
    let format = cx.name(names::export_format, cx.display.format.word());
    let detail = if switches_over(cx) {
        readiness::switch_over(cx)
    } else if stack.uses_identity() {
        t!(cx, export::with_identity)
    } else {
        t!(cx, export::with_key)
    };
    let detail = Node::list().with((detail + &t!(cx, export::not_deployed)).into());
    let site = design.map(|design| &design.sites[cx.display.stack.index()]);
    let detail = detail.with(site.map(|site| t!(cx, export::one_of_two, site.instances())).into());
    // Each of two regions is sized afresh, so what the single design has at peak says nothing of it.
    let applies = |finding: &Finding| {
        let about_peak = matches!(finding.detail, Detail::PeakShortfall { .. } | Detail::ProvisionPastLimit(_));
        finding.explains_verdict && !(about_peak && site.is_some())
    };
    headline(Tone::Note, t!(cx, export::ready, format, scenario.hosting.sku(), scenario.region).into(), detail)
        .with(findings::list(cx, &applies))
}
