//! The readiness review: a short checklist for this design.

use crate::catalog::Tier;
use crate::engine::readiness::{self, Item};
use crate::engine::recovery::durable_zones;
use crate::keyword::Keyword;
use crate::link::Key;
use crate::scenario::Check;
use crate::text::messages::names;
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::controls::checkbox;
use crate::ui::widgets::{Tone, card, cited};

pub fn draw(cx: &Cx) -> Node {
    let items = readiness::review(cx.scenario, cx.assessment);
    let progress =
        h!("span.note", t!(cx, review::progress, items.iter().filter(|item| item.done).count(), items.len()));
    card(t!(cx, review::title), progress).with(h!("ul.checks", each(&mut items.iter().map(|item| entry(cx, item)))))
}

fn entry(cx: &Cx, item: &Item) -> Node {
    let check = item.check;
    let others: Vec<&str> = cx.scenario.done.iter().filter(|done| **done != check).map(|done| done.word()).collect();
    let with_this = [others.as_slice(), &[check.word()]].concat();
    let title = h!("strong", cx.name(names::check, check.word()));
    let label = match (item.automatic, item.done) {
        (true, true) => h!("div", Tone::Good.sign(), title, h!("small", t!(cx, review::met))),
        (true, false) => h!("div", Tone::Bad.sign(), title, h!("small", t!(cx, review::unmet))),
        (false, done) => h!("label", checkbox(cx, Key::Done, &with_this.join(","), &others.join(","), done), title),
    };
    let label = label.attr("data-check", check.word());
    h!("li", label, cited(cx, "p.note", advice(cx, check), readiness::rules(cx.scenario, check)))
}

fn advice(cx: &Cx, check: Check) -> String {
    let (plan, tier) = (cx.scenario.plan(), cx.scenario.hosting.sku().tier);
    let triggers = || {
        cx.list(
            &mut readiness::triggers(cx.scenario, check)
                .into_iter()
                .map(|trigger| cx.name(names::trigger, trigger.word())),
        )
    };
    match check {
        Check::ZoneRedundancy => t!(cx, review::zone_redundancy),
        Check::Storage => t!(cx, review::storage),
        Check::Capacity => t!(cx, review::capacity),
        Check::SwitchOver => switch_over(cx),
        Check::DurableState => cx.name(names::durable_zones, durable_zones(cx.scenario).word()),
        Check::RetryPolicy => t!(cx, review::retry_policy, triggers()),
        Check::SourceRetries => t!(cx, review::source_retries, triggers()),
        Check::ClientRetries => t!(cx, review::client_retries),
        Check::Idempotency => t!(cx, review::idempotency),
        Check::Timeouts => t!(cx, review::timeouts),
        Check::Alerts => t!(cx, review::alerts),
        Check::Maintenance if tier == Tier::IsolatedV2 => t!(cx, review::maintenance_isolated),
        Check::Maintenance if plan.keeps_capacity_in_maintenance() => t!(cx, review::maintenance_padded),
        Check::Maintenance => t!(cx, review::maintenance),
        Check::Deployment if plan.uses_function_app_config() => t!(cx, review::rolling_updates),
        Check::Deployment if tier == Tier::Basic => t!(cx, review::no_slots),
        Check::Deployment => t!(cx, review::slots),
    }
}

/// How an existing plan of this kind becomes zone redundant, and the downtime involved.
pub fn switch_over(cx: &Cx) -> String {
    match cx.scenario.hosting.sku().tier {
        Tier::Flex => t!(cx, review::switch_flex),
        Tier::ElasticPremium => t!(cx, review::switch_premium),
        Tier::IsolatedV2 => t!(cx, review::switch_isolated),
        _ => t!(cx, review::switch_dedicated),
    }
}
