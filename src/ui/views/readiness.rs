//! The readiness review: a short checklist for this design.

use crate::catalog::Tier;
use crate::document::PlanEdit;
use crate::engine::readiness;
use crate::engine::readiness::Item;
use crate::engine::recovery::durable_zones;
use crate::keyword::Keyword;
use crate::link::Key;
use crate::report::answer::{Answer, Statement, Tone};
use crate::scenario::Check;
use crate::text::{names, t};
use crate::ui::store::use_store;
use crate::ui::widgets::section::{Card, Cited, Sign};
use leptos::prelude::*;

#[component]
pub fn Review() -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let items = Memo::new(move |_| {
        let answer = store.answer.read();
        let with_advice = |item: Item| {
            (item, Statement::new(advice(&answer, item.check), readiness::rules(answer.scenario(), item.check)))
        };
        readiness::review(answer.scenario(), &answer.assessment).into_iter().map(with_advice).collect::<Vec<_>>()
    });
    let progress = move || {
        t!(
            text,
            review::progress,
            done = items.read().iter().filter(|(item, _)| item.done).count(),
            total = items.read().len()
        )
    };
    view! {
        <Card title=t!(text, review::title) tools=view! { <span class="note">{progress}</span> }.into_any()>
            <ul class="checks">
                {move || items.get().into_iter().map(|(item, advice)| view! { <Entry item advice /> }).collect_view()}
            </ul>
        </Card>
    }
}

#[component]
fn Entry(item: Item, advice: Statement) -> impl IntoView {
    let (store, check) = (use_store(), item.check);
    let text = store.text();
    let title = view! { <strong>{text.name(names::check, check)}</strong> };
    let tick = move |event| {
        let others = store.editor().scenario().done.iter().copied().filter(|done| *done != check).collect::<Vec<_>>();
        store.edit(store.plan_edit(PlanEdit::Done(
            others.into_iter().chain(event_target_checked(&event).then_some(check)).collect(),
        )));
    };
    let heading = if item.automatic {
        let (tone, outcome) =
            if item.done { (Tone::Good, t!(text, review::met)) } else { (Tone::Bad, t!(text, review::unmet)) };
        view! {
            <div data-check=check.word()>
                <Sign tone />
                {title}
                <small>{outcome}</small>
            </div>
        }
        .into_any()
    } else {
        view! {
            <label data-check=check.word()>
                <input
                    type="checkbox"
                    name="done"
                    prop:checked=item.done
                    disabled=store.is_locked(Key::Done)
                    on:change=tick
                />
                {title}
            </label>
        }
        .into_any()
    };
    view! { <li>{heading} <Cited text=advice.text rules=advice.rules /></li> }
}

fn advice(answer: &Answer, check: Check) -> String {
    let scenario = answer.scenario();
    let (plan, tier) = (scenario.plan(), scenario.hosting.sku().tier);
    let triggers = answer
        .list(readiness::triggers(scenario, check).into_iter().map(|trigger| answer.name(names::trigger, trigger)));
    match check {
        Check::ZoneRedundancy => t!(answer, review::zone_redundancy),
        Check::Storage => t!(answer, review::storage),
        Check::Capacity => t!(answer, review::capacity),
        Check::SwitchOver => switch_over(answer),
        Check::DurableState => answer.name(names::durable_zones, durable_zones(scenario)),
        Check::RetryPolicy => t!(answer, review::retry_policy, triggers),
        Check::SourceRetries => t!(answer, review::source_retries, triggers),
        Check::ClientRetries => t!(answer, review::client_retries),
        Check::Idempotency => t!(answer, review::idempotency),
        Check::Timeouts => t!(answer, review::timeouts),
        Check::Alerts => t!(answer, review::alerts),
        Check::Maintenance if tier == Tier::IsolatedV2 => t!(answer, review::maintenance_isolated),
        Check::Maintenance if plan.keeps_capacity_in_maintenance() => t!(answer, review::maintenance_padded),
        Check::Maintenance => t!(answer, review::maintenance),
        Check::Deployment if plan.uses_function_app_config() => t!(answer, review::rolling_updates),
        Check::Deployment if tier == Tier::Basic => t!(answer, review::no_slots),
        Check::Deployment => t!(answer, review::slots),
    }
}

/// How an existing plan of this kind becomes zone redundant, and the downtime involved.
pub fn switch_over(answer: &Answer) -> String {
    match answer.scenario().hosting.sku().tier {
        Tier::Flex => t!(answer, review::switch_flex),
        Tier::ElasticPremium => t!(answer, review::switch_premium),
        Tier::IsolatedV2 => t!(answer, review::switch_isolated),
        _ => t!(answer, review::switch_dedicated),
    }
}
