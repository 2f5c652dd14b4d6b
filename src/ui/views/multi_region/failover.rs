//! Failing a region: one diagram for each way in which the app's triggers fail over.

use crate::engine::recovery::{FailoverStage, Flow, FlowState, TwoRegions, detection_seconds, durable_zones, flows};
use crate::keyword::Keyword;
use crate::link::{Key, Site};
use crate::scenario::Recovery;
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::action::Action;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::views::stages;
use crate::ui::widgets::controls::{named_select, number, text};
use crate::ui::widgets::zones::{Chip, chips};
use crate::ui::widgets::{Tone, badge, card, cited, fold};

pub fn draw(cx: &Cx, design: &TwoRegions) -> Node {
    let region = |site: &Site| {
        let (part, is_down) = (&design.sites[site.index()], is_down(cx, *site));
        let next = format!(
            "fail-region={}&failover={}",
            site.word(),
            if is_down { FailoverStage::Healthy } else { FailoverStage::Down }.word()
        );
        let role = if is_down { t!(cx, outage::down) } else { cx.name(names::site, site.word()) };
        cx.button("button.zone", Action::Set(next))
            .state("aria-pressed", is_down)
            .with(h!("span.zone-name", part.region().text(cx), h!("b", role)))
            .with(chips(cx, &[(if is_down { Chip::Lost } else { Chip::Running }, part.instances())]))
            .with(h!("small", if is_down { t!(cx, outage::restore) } else { t!(cx, failover::fail) }))
    };
    card(t!(cx, failover::title), Node::nothing())
        .with(h!("div.zones", each(&mut Site::ALL.iter().map(region))))
        .with(stages::controls(cx))
        .with(each(&mut flows(cx.scenario).into_iter().map(|flow| section(cx, design, flow))))
}

fn is_down(cx: &Cx, site: Site) -> bool {
    cx.display.failover != FailoverStage::Healthy && cx.display.failed_site == site
}

fn section(cx: &Cx, design: &TwoRegions, flow: Flow) -> Node {
    let state = flow.state(cx.display.failed_site == Site::Primary, cx.display.failover, design.durable);
    let tone = match state {
        FlowState::Failing | FlowState::Stopped | FlowState::Stranded => Tone::Bad,
        FlowState::Unknown => Tone::Unknown,
        FlowState::Both | FlowState::Primary | FlowState::Secondary => Tone::Good,
    };
    let pattern = if flow == Flow::Http { t!(cx, failover::active_active) } else { t!(cx, failover::active_passive) };
    let status = h!("span", badge(tone, cx.name(names::flow_state, state.word()).into())).attr("role", "status");
    let head = h!("div.card-head", h!("h3", [cx.name(names::flow, flow.word()), pattern].join(" · ")), status);
    let explanation = match design.durable.filter(|_| flow == Flow::Durable) {
        Some(state) => cited(cx, "p.note", cx.name(names::durable_story, state.word()), state.rules()),
        None => cited(cx, "p.note", explanation(cx, flow), flow.rules()),
    };
    let section = h!("div.inset.stack", head, diagram(cx, design, flow, state), explanation, settings(cx, flow));
    section.attr("id", &["flow", flow.word()].join("-")).attr("data-flow", flow.word()).attr("data-state", state.word())
}

fn diagram(cx: &Cx, design: &TwoRegions, flow: Flow, state: FlowState) -> Node {
    let has_namespace = matches!(flow, Flow::EventHubs | Flow::ServiceBus);
    let branch = |site: &Site| {
        let receives = match state {
            FlowState::Both | FlowState::Failing => true,
            FlowState::Primary | FlowState::Stopped | FlowState::Stranded | FlowState::Unknown => {
                *site == Site::Primary
            }
            FlowState::Secondary => *site == Site::Secondary,
        };
        let (condition, tone) = match is_down(cx, *site) {
            true => (t!(cx, outage::down), Tone::Bad),
            false if receives => (t!(cx, failover::working), Tone::Good),
            false => (t!(cx, failover::idle), Tone::Note),
        };
        let region = design.sites[site.index()].region();
        let namespace = has_namespace.then(|| {
            Node::list()
                .with(h!("span.box", t!(cx, failover::namespace)))
                .with(h!("span.arrow", t!(cx, failover::direct)))
        });
        let app = h!("span.box", t!(cx, failover::app, region), h!("small", condition)).tone(tone.word());
        h!("div.branch", h!("span.arrow"), namespace, app).flag("data-idle", !receives)
    };
    let source = h!("span.box", cx.name(names::flow_source, flow.word()));
    let router = h!("span.box", cx.name(names::flow_router, flow.word())).tone(Tone::Note.word());
    h!(
        "div.flow",
        h!("div.branch", source, h!("span.arrow"), router),
        h!("div.branches", each(&mut Site::ALL.iter().map(branch)))
    )
}

fn explanation(cx: &Cx, flow: Flow) -> String {
    let recovery = &cx.scenario.recovery;
    let (fastest, slowest) = detection_seconds(recovery.probe);
    match flow {
        Flow::Http => t!(cx, failover::http, fastest, slowest),
        Flow::EventHubs => t!(cx, failover::event_hubs),
        Flow::ServiceBus => t!(cx, failover::service_bus),
        Flow::Durable | Flow::Other => t!(cx, failover::other),
    }
}

fn settings(cx: &Cx, flow: Flow) -> Node {
    let (recovery, neutral) = (&cx.scenario.recovery, Recovery::default());
    let units = || number(cx, Key::MessagingUnits, t!(cx, failover::units), neutral.messaging_units);
    match flow {
        Flow::Http => {
            let fields = h!(
                "div.fields",
                named_select(cx, Key::FrontDoor, t!(cx, failover::tier), names::edge_tier, recovery.front_door.word()),
                named_select(
                    cx,
                    Key::FrontDoorZone,
                    t!(cx, failover::billing_zone),
                    names::billing_zone,
                    recovery.billing_zone.word()
                ),
                text(cx, Key::EgressGb, t!(cx, failover::egress), ""),
                number(cx, Key::ProbeInterval, t!(cx, failover::interval), neutral.probe.interval_seconds),
                number(cx, Key::ProbeSamples, t!(cx, failover::samples), neutral.probe.samples),
                number(cx, Key::ProbeSuccesses, t!(cx, failover::successes), recovery.probe.successes),
                number(cx, Key::ProbeLocations, t!(cx, failover::locations), neutral.probe.locations),
            );
            fold(t!(cx, failover::front_door_settings), fields)
        }
        Flow::EventHubs => h!(
            "div.fields",
            named_select(cx, Key::EventHubs, t!(cx, failover::tier), names::edge_tier, recovery.event_hubs.word()),
            units()
        ),
        Flow::ServiceBus => h!("div.fields", units()),
        Flow::Durable => {
            let fields = h!(
                "div.fields",
                named_select(
                    cx,
                    Key::DurableRecovery,
                    t!(cx, failover::scenario),
                    names::durable_recovery,
                    recovery.durable_recovery.word()
                ),
                named_select(
                    cx,
                    Key::DurableProvider,
                    t!(cx, failover::provider),
                    names::durable_provider,
                    recovery.durable_provider.word()
                ),
            );
            let zones = cx.name(names::durable_zones, durable_zones(cx.scenario).word());
            Node::list().with(fields).with(cited(cx, "p.note", zones, "DUR-1 DUR-2 DUR-3 DUR-4"))
        }
        Flow::Other => Node::nothing(),
    }
}
