//! Failing a region: one diagram for each way in which the app's triggers fail over.

use crate::catalog::Region;
use crate::engine::recovery::{
    DurableState, FailoverStage, Flow, FlowState, TwoRegions, detection_seconds, durable_zones, flows,
};
use crate::keyword::Keyword;
use crate::link::{Key, Site};
use crate::report::answer::{Statement, Tone};
use crate::text::{Arg, Locale, names, t};
use crate::ui::store::use_store;
use crate::ui::views::stages::Stages;
use crate::ui::widgets::controls::{ChoiceSelect, TextField, choices};
use crate::ui::widgets::section::{Badge, Card, Cited, Fold};
use crate::ui::widgets::zones::{Chip, Chips};
use leptos::prelude::*;

/// All of the design and the drill that the diagrams show.
#[derive(Clone, Copy, PartialEq)]
struct Picture {
    /// Each region, with its instances.
    sites: [(&'static Region, u64); 2],
    durable: Option<DurableState>,
    failed: Site,
    stage: FailoverStage,
}

impl Picture {
    fn is_down(self, site: Site) -> bool {
        self.stage != FailoverStage::Healthy && self.failed == site
    }

    fn state(self, flow: Flow) -> FlowState {
        flow.state(self.failed == Site::Primary, self.stage, self.durable)
    }
}

#[component]
pub fn RegionDrill(design: Memo<Option<TwoRegions>>) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let picture = Memo::new(move |_| {
        let (design, (failed, stage)) = (design.read(), store.display().region_drill());
        let design = design.as_ref()?;
        Some(Picture {
            sites: design.sites.each_ref().map(|site| (site.region(), site.instances())),
            durable: design.durable,
            failed,
            stage,
        })
    });
    let region = move |site: &Site| {
        let (site, picture) = (*site, picture.get()?);
        let ((region, instances), is_down) = (picture.sites[site.index()], picture.is_down(site));
        let (role, prompt, chip, next) = match is_down {
            true => (t!(text, outage::down), t!(text, outage::restore), Chip::Lost, FailoverStage::Healthy),
            false => (text.name(names::site, site), t!(text, failover::fail), Chip::Running, FailoverStage::Down),
        };
        let click = move |_| store.show(&|display| (display.failed_site, display.failover) = (Some(site), Some(next)));
        Some(view! {
            <button type="button" class="zone" aria-pressed=is_down.to_string() on:click=click>
                <span class="zone-name">{region.text(text)} <b>{role}</b></span>
                <Chips counts=vec![(chip, instances)] />
                <small>{prompt}</small>
            </button>
        })
    };
    let stage = Memo::new(move |_| store.display().region_drill().1.index());
    view! {
        <Card title=t!(text, failover::title)>
            <div class="zones">{move || Site::ALL.iter().map(region).collect_view()}</div>
            <Stages setting=Key::Failover stages=choices(text, names::failover_stage) current=stage />
            <For
                each=move || flows(store.editor().scenario())
                key=|flow| *flow
                children=move |flow| view! { <FlowSection flow picture /> }
            />
        </Card>
    }
}

#[component]
fn FlowSection(flow: Flow, picture: Memo<Option<Picture>>) -> impl IntoView {
    let store = use_store();
    let (text, state) = (store.text(), move || picture.get().map(|picture| picture.state(flow)));
    let pattern =
        if flow == Flow::Http { t!(text, failover::active_active) } else { t!(text, failover::active_passive) };
    let badge = move |state| {
        let tone = match state {
            FlowState::Failing | FlowState::Stopped | FlowState::Stranded => Tone::Bad,
            FlowState::Unknown => Tone::Unknown,
            FlowState::Both | FlowState::Primary | FlowState::Secondary => Tone::Good,
        };
        view! { <Badge tone text=text.name(names::flow_state, state) /> }
    };
    let explanation = Memo::new(move |_| {
        let (fastest, slowest) = detection_seconds(store.editor().scenario().recovery.probe);
        let words = match (flow, picture.get().and_then(|picture| picture.durable)) {
            (Flow::Durable, Some(state)) => {
                return Statement::new(text.name(names::durable_story, state), state.rules());
            }
            (Flow::Http, _) => t!(text, failover::http, fastest, slowest),
            (Flow::EventHubs, _) => t!(text, failover::event_hubs),
            (Flow::ServiceBus, _) => t!(text, failover::service_bus),
            (Flow::Durable | Flow::Other, _) => t!(text, failover::other),
        };
        Statement::new(words, flow.rules())
    });
    view! {
        <div
            class="inset stack"
            id=format!("flow-{}", flow.word())
            data-flow=flow.word()
            data-state=move || state().map(Keyword::word)
        >
            <div class="card-head">
                <h3>{[text.name(names::flow, flow), pattern].join(" · ")}</h3>
                <span role="status">{move || state().map(badge)}</span>
            </div>
            {move || picture.get().map(|picture| diagram(text, flow, picture))}
            {move || view! { <Cited text=explanation.get().text rules=explanation.get().rules /> }}
            <FlowFields flow />
        </div>
    }
}

fn diagram(text: &Locale, flow: Flow, picture: Picture) -> AnyView {
    let branch = |site: &Site| {
        let receives = match picture.state(flow) {
            FlowState::Both | FlowState::Failing => true,
            FlowState::Primary | FlowState::Stopped | FlowState::Stranded | FlowState::Unknown => {
                *site == Site::Primary
            }
            FlowState::Secondary => *site == Site::Secondary,
        };
        let (condition, tone) = match picture.is_down(*site) {
            true => (t!(text, outage::down), Tone::Bad),
            false if receives => (t!(text, failover::working), Tone::Good),
            false => (t!(text, failover::idle), Tone::Note),
        };
        let namespace = matches!(flow, Flow::EventHubs | Flow::ServiceBus).then(|| {
            view! {
                <span class="box">{t!(text, failover::namespace)}</span>
                <span class="arrow">{t!(text, failover::direct)}</span>
            }
        });
        view! {
            <div class="branch" data-idle=!receives>
                <span class="arrow"></span>
                {namespace}
                <span class="box" data-tone=tone.word()>
                    {t!(text, failover::app, region = picture.sites[site.index()].0)}
                    <small>{condition}</small>
                </span>
            </div>
        }
    };
    view! {
        <div class="flow">
            <div class="branch">
                <span class="box">{text.name(names::flow_source, flow)}</span>
                <span class="arrow"></span>
                <span class="box" data-tone=Tone::Note.word()>
                    {text.name(names::flow_router, flow)}
                </span>
            </div>
            <div class="branches">{Site::ALL.iter().map(branch).collect_view()}</div>
        </div>
    }
    .into_any()
}

#[component]
fn FlowFields(flow: Flow) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let units = move || view! { <TextField setting=Key::MessagingUnits label=t!(text, failover::units) /> };
    let tier = move |key: Key| view! { <ChoiceSelect setting=key label=t!(text, failover::tier) choices=choices(text, names::edge_tier) /> };
    match flow {
        Flow::Http => view! {
            <Fold summary=t!(text, failover::front_door_settings)>
                <div class="fields">
                    {tier(Key::FrontDoor)}
                    <ChoiceSelect
                        setting=Key::FrontDoorZone
                        label=t!(text, failover::billing_zone)
                        choices=choices(text, names::billing_zone)
                    /> <TextField setting=Key::EgressGb label=t!(text, failover::egress) />
                    <TextField setting=Key::ProbeInterval label=t!(text, failover::interval) />
                    <TextField setting=Key::ProbeSamples label=t!(text, failover::samples) />
                    <TextField setting=Key::ProbeSuccesses label=t!(text, failover::successes) />
                    <TextField setting=Key::ProbeLocations label=t!(text, failover::locations) />
                </div>
            </Fold>
        }
        .into_any(),
        Flow::EventHubs => view! { <div class="fields">{tier(Key::EventHubs)} {units()}</div> }.into_any(),
        Flow::ServiceBus => view! { <div class="fields">{units()}</div> }.into_any(),
        Flow::Durable => {
            let in_zones = Memo::new(move |_| durable_zones(store.editor().scenario()));
            view! {
                <div class="fields">
                    <ChoiceSelect
                        setting=Key::DurableRecovery
                        label=t!(text, failover::scenario)
                        choices=choices(text, names::durable_recovery)
                    />
                    <ChoiceSelect
                        setting=Key::DurableProvider
                        label=t!(text, failover::provider)
                        choices=choices(text, names::durable_provider)
                    />
                </div>
                {move || {
                    view! {
                        <Cited text=text.name(names::durable_zones, in_zones.get()) rules="DUR-1 DUR-2 DUR-3 DUR-4" />
                    }
                }}
            }
            .into_any()
        }
        Flow::Other => ().into_any(),
    }
}
