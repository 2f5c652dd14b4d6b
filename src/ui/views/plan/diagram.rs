//! Where the instances are, what the loss of a zone leaves, and whether the region offers that.

use crate::catalog::{Sku, Support, Tier};
use crate::engine::capacity::{Pool, spread};
use crate::engine::drill::Moment;
use crate::engine::limits::flex_cores;
use crate::engine::support;
use crate::engine::support::Evidence;
use crate::keyword::Keyword;
use crate::link::View;
use crate::report::answer::Answer;
use crate::scenario::Hosting;
use crate::text::{Arg, Span, names, t};
use crate::ui::store::{Store, use_store};
use crate::ui::widgets::section::{Card, Cited, Command, Fold, SupportBadge, note, spans};
use crate::ui::widgets::zones::{Chip, ChipLegend, Chips, MomentChoice, storage_bars};
use leptos::prelude::*;

pub const FLEX_REGIONS_COMMAND: &str = r#"az functionapp list-flexconsumption-locations --zone-redundant=true --query "sort_by(@, &name)[].{Region:name}" -o table"#;
const PLAN_ZONES_COMMAND: &str = "az appservice plan show -g GROUP -n PLAN --query properties.maximumNumberOfZones";
const KINDS: [Chip; 3] = [Chip::Configured, Chip::Added, Chip::OnDemand];
/// With more scale groups than this, a zone shows their instances together.
const MOST_GROUP_ROWS: usize = 8;

#[component]
pub fn ZoneCard() -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let support = move || {
        let support = store.answer.read().assessment.support;
        view! {
            <data data-result="region-support" value=support.word()>
                <SupportBadge support />
            </data>
        }
        .into_any()
    };
    let tools = view! {
        <div class="buttons">
            <span class="note">{t!(text, plan::support)} " " {support}</span>
            <MomentChoice />
        </div>
    };
    // A fold that is drawn again closes, so this one follows only what it shows.
    let grounds = Memo::new(move |_| {
        let answer = store.answer.read();
        let (scenario, sku) = (answer.scenario(), answer.scenario().hosting.sku());
        (sku, support::evidence(scenario, sku, scenario.region), answer.assessment.support)
    });
    let contents = move || {
        let answer = store.answer.read();
        vec![diagram(&answer, store.display().moment), facts(&answer)].into_any()
    };
    view! {
        <Card title=Signal::derive(move || store.answer.read().scenario().region.text(text)) tools=tools.into_any()>
            {contents}
            {move || how_we_know(store, grounds.get())}
        </Card>
    }
}

/// One pool's instances of each kind in each zone. Instances are dealt out in order, so each kind is a difference.
fn dealt(pool: &Pool, zones: u64, moment: Moment) -> Vec<[u64; 3]> {
    let [configured, billed, running] =
        [pool.configured.min(pool.billed), pool.billed, moment.running(pool)].map(|count| spread(count, zones));
    (0..zones as usize)
        .map(|zone| [configured[zone], billed[zone] - configured[zone], running[zone] - billed[zone]])
        .collect()
}

pub fn diagram(answer: &Answer, moment: Moment) -> AnyView {
    if !answer.assessment.is_deployable() {
        return view! { <p class="zone unplaced">{t!(answer, plan::not_drawn)}</p> }.into_any();
    }
    let (scenario, capacity) = (answer.scenario(), answer.capacity());
    let columns = capacity.zones.unwrap_or(1);
    let pools: Vec<_> = capacity.pools.iter().map(|pool| dealt(pool, columns, moment)).collect();
    let sum = |zone: usize, kind: usize| pools.iter().map(|pool| pool[zone][kind]).sum::<u64>();
    let chips = |counts: [u64; 3]| view! { <Chips counts=KINDS.into_iter().zip(counts).collect() /> }.into_any();
    let is_promised = capacity.zones.is_some() && answer.assessment.support == Support::Yes;
    let zone = |zone: usize| {
        let counts = [0, 1, 2].map(|kind| sum(zone, kind));
        let total: u64 = counts.iter().sum();
        let group = |index: usize| {
            view! {
                <span class="pool">
                    <small>{answer.group(&scenario.workload, index)}</small>
                    {chips(pools[index][zone])}
                </span>
            }
            .into_any()
        };
        let contents = match total {
            0 if capacity.zones.is_none() => note(t!(answer, plan::scales_to_zero)),
            _ if (2..=MOST_GROUP_ROWS).contains(&pools.len()) => {
                (0..pools.len()).map(group).collect::<Vec<_>>().into_any()
            }
            _ => chips(counts),
        };
        let title = match capacity.zones {
            Some(_) => t!(answer, zones::zone, number = zone + 1),
            None if scenario.zones_in(scenario.region) == Support::No => t!(answer, plan::no_zones),
            None => t!(answer, plan::any_zone),
        };
        view! {
            <div class=if is_promised { "zone" } else { "zone unplaced" }>
                <span class="zone-name">{title} <b>{total.text(answer)}</b></span>
                {contents}
            </div>
        }
        .into_any()
    };
    let kinds = (0..KINDS.len())
        .filter(|kind| (0..columns as usize).any(|zone| sum(zone, *kind) > 0))
        .map(|kind| KINDS[kind])
        .collect();
    view! {
        <div class="diagram">
            {(capacity.zones.is_some() && !is_promised).then(|| note(t!(answer, plan::if_offered)))}
            <div class="zones">{(0..columns as usize).map(zone).collect::<Vec<_>>()}</div> {storage_bars(answer, false)}
            <ChipLegend kinds />
        </div>
    }
    .into_any()
}

pub fn facts(answer: &Answer) -> AnyView {
    let (scenario, capacity, mut facts) = (answer.scenario(), answer.capacity(), Vec::new());
    let mut fact = |label: String, value: Span| {
        facts.push(
            view! {
                <div>
                    <dt>{label}</dt>
                    <dd>{spans(vec![value])}</dd>
                </div>
            }
            .into_any(),
        )
    };
    let count = |name, count: u64| Span::Figure { name, value: count.to_string(), text: count.text(answer) };
    fact(t!(answer, plan::billed), count("billed-instances", capacity.billed()));
    let (value, text) = match capacity.spread().map(|spread| spread.iter().map(u64::to_string).collect::<Vec<_>>()) {
        Some(counts) => (counts.join(","), counts.join(" · ")),
        None => ("none".to_owned(), t!(answer, plan::no_spread)),
    };
    fact(t!(answer, plan::spread), Span::Figure { name: "zone-spread", value, text });
    fact(t!(answer, plan::survivors), count("survivors", capacity.survivors()));
    if let Some(carries) = answer.assessment.carries_peak.map(Support::from) {
        fact(
            t!(answer, plan::carries_peak),
            Span::Figure {
                name: "carries-peak",
                value: carries.word().to_owned(),
                text: answer.name(names::support, carries),
            },
        );
    }
    if let Some((peak, needed)) = capacity.peak().zip(capacity.provision(scenario.zones)) {
        let is_of_all = capacity.pools.iter().all(|pool| pool.peak > 0);
        let label =
            if is_of_all { t!(answer, plan::provision, peak) } else { t!(answer, plan::provision_of_some, peak) };
        fact(label, count("provision-for-peak", needed));
    }
    if let Hosting::Flex(flex) = &scenario.hosting {
        let used = flex_cores(flex, capacity.sum(Pool::highest)).decimal();
        fact(t!(answer, plan::quota), Span::Text(t!(answer, plan::quota_used, used, quota = flex.quota.decimal())));
    }
    view! { <dl class="facts">{facts}</dl> }.into_any()
}

fn how_we_know(store: Store, (sku, evidence, support): (&Sku, Evidence, Support)) -> AnyView {
    let text = store.text();
    if !sku.tier.has_zones() {
        return ().into_any();
    }
    let summary = match evidence {
        Evidence::OwnList => t!(text, plan::from_own_list),
        Evidence::Published(list) => t!(text, plan::from_list, date = list.date()),
    };
    let (how, rules, command) = match sku.tier {
        Tier::Flex => (t!(text, plan::check_flex), "ZR-FLEX-1 REG-3", FLEX_REGIONS_COMMAND),
        Tier::ElasticPremium => (t!(text, plan::check_plan), "ZR-EP-1 REG-2 GAP-6", PLAN_ZONES_COMMAND),
        _ => (t!(text, plan::check_plan), "ZR-ASP-1 ZR-ASP-2 ZR-ASP-4", PLAN_ZONES_COMMAND),
    };
    let paste = (sku.plan().has_live_region_list() && store.offers(View::Regions)).then(|| {
        let click = move |_| store.show(&|display| display.view = Some(View::Regions));
        view! {
            <button type="button" class="link" on:click=click>
                {t!(text, plan::paste_it)}
            </button>
        }
        .into_any()
    });
    let spread_rules =
        if sku.plan().scales_by_group() { "ZR-FLEX-6 ZR-FLEX-7 CAP-3" } else { "ZR-EP-5 ZR-ASP-6 CAP-3" };
    view! {
        <Fold summary open=support == Support::Unknown>
            <Cited class="" text=how rules />
            <Command text=command.to_owned() />
            {paste}
            <Cited text=t!(text, plan::spread_note) rules=spread_rules />
        </Fold>
    }
    .into_any()
}
