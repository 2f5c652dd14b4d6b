//! Where the instances are, what the loss of a zone leaves, and whether the region offers that.

use super::result;
use crate::catalog::{Support, Tier};
use crate::engine::capacity::{self, Pool};
use crate::engine::drill::Moment;
use crate::engine::limits::flex_cores;
use crate::engine::support::{self, Evidence};
use crate::keyword::Keyword;
use crate::link::{Key, View};
use crate::scenario::Hosting;
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::controls::named_segments;
use crate::ui::widgets::zones::{Chip, chips, legend, storage};
use crate::ui::widgets::{card, cited, command, fold, note, support_badge};

const KINDS: [Chip; 3] = [Chip::Configured, Chip::Added, Chip::OnDemand];
/// With more scale groups than this, a zone shows their instances together.
const MOST_GROUP_ROWS: usize = 8;

pub fn draw(cx: &Cx) -> Node {
    let moment = moment_control(cx);
    let support = result("region-support", cx.assessment.support.word(), support_badge(cx, cx.assessment.support));
    let tools = h!("div.buttons", h!("span.note", t!(cx, plan::support), " ", support), moment);
    card(cx.scenario.region.text(cx), tools).with(diagram(cx)).with(facts(cx)).with(how_we_know(cx))
}

/// Only a design with a peak has more than one moment to show.
pub fn moment_control(cx: &Cx) -> Option<Node> {
    let moment = cx.display.drill.moment.word();
    cx.assessment.capacity().peak().map(|_| named_segments(cx, Key::Show, &t!(cx, plan::moment), names::moment, moment))
}

/// One pool's instances of each kind in each zone. Instances are dealt out in order, so each kind is a difference.
fn dealt(pool: &Pool, zones: u64, moment: Moment) -> Vec<[u64; 3]> {
    let running = moment.running(pool);
    let [configured, billed, running] =
        [pool.configured.min(pool.billed), pool.billed, running].map(|count| capacity::spread(count, zones));
    (0..zones as usize)
        .map(|zone| [configured[zone], billed[zone] - configured[zone], running[zone] - billed[zone]])
        .collect()
}

pub fn diagram(cx: &Cx) -> Node {
    if cx.assessment.blocker().is_some() {
        return h!("p.zone.unplaced", t!(cx, plan::not_drawn));
    }
    let (capacity, groups) = (cx.assessment.capacity(), &cx.scenario.workload.groups);
    let columns = capacity.zones.unwrap_or(1);
    let pools: Vec<_> = capacity.pools.iter().map(|pool| dealt(pool, columns, cx.display.drill.moment)).collect();
    let by_group = (2..=MOST_GROUP_ROWS).contains(&pools.len());
    let sum = |zone: usize, kind: usize| pools.iter().map(|pool| pool[zone][kind]).sum::<u64>();
    let row = |counts: [u64; 3]| chips(cx, &[0, 1, 2].map(|kind| (KINDS[kind], counts[kind])));

    let zone = |zone: usize| {
        let counts = [0, 1, 2].map(|kind| sum(zone, kind));
        let total: u64 = counts.iter().sum();
        let contents = match total {
            0 if capacity.zones.is_none() => note(t!(cx, plan::scales_to_zero)),
            _ if by_group => each(
                &mut groups
                    .iter()
                    .zip(&pools)
                    .map(|(group, pool)| h!("span.pool", h!("small", group.text(cx)), row(pool[zone]))),
            ),
            _ => row(counts),
        };
        let title = match capacity.zones {
            Some(_) => t!(cx, zones::zone, zone + 1),
            None if cx.scenario.zones_in(cx.scenario.region) == Support::No => t!(cx, plan::no_zones),
            None => t!(cx, plan::any_zone),
        };
        let promised = capacity.zones.is_some() && cx.assessment.support == Support::Yes;
        h!(
            if promised { "div.zone" } else { "div.zone.unplaced" },
            h!("span.zone-name", title, h!("b", total.text(cx))),
            contents
        )
    };
    let if_offered =
        (capacity.zones.is_some() && cx.assessment.support == Support::Unknown).then(|| note(t!(cx, plan::if_offered)));
    let present = (0..KINDS.len()).filter(|kind| (0..columns as usize).any(|zone| sum(zone, *kind) > 0));
    let zones = h!("div.zones", each(&mut (0..columns as usize).map(zone)));
    h!("div.diagram", if_offered, zones, storage(cx, false), legend(cx, &mut present.map(|kind| KINDS[kind])))
}

pub fn facts(cx: &Cx) -> Node {
    let capacity = cx.assessment.capacity();
    let fact = |label: String, value: Node| h!("div", h!("dt", label), h!("dd", value));
    let count = |name, count: u64| result(name, &count.to_string(), count.text(cx).into());
    let spread = match capacity.spread() {
        Some(spread) => {
            let counts: Vec<String> = spread.iter().map(u64::to_string).collect();
            result("zone-spread", &counts.join(","), counts.join(" · ").into())
        }
        None => result("zone-spread", "none", t!(cx, plan::no_spread).into()),
    };
    let provision = capacity.peak().zip(capacity.provision(cx.scenario.zones));
    let provision = provision.map(|(peak, needed)| {
        fact(
            if capacity.pools.iter().all(|pool| pool.peak > 0) {
                t!(cx, plan::provision, peak)
            } else {
                t!(cx, plan::provision_of_some, peak)
            },
            count("provision-for-peak", needed),
        )
    });
    let carries = cx.assessment.carries_peak.map(|carries| {
        let word = if carries { Support::Yes } else { Support::No }.word();
        fact(t!(cx, plan::carries_peak), result("carries-peak", word, cx.name(names::support, word).into()))
    });
    let quota = match &cx.scenario.hosting {
        Hosting::Flex(flex) => {
            let cores = cx.number(flex_cores(flex, capacity.sum(Pool::highest)), 2);
            Some(fact(t!(cx, plan::quota), t!(cx, plan::quota_used, cores, flex.quota_cores).into()))
        }
        _ => None,
    };
    h!(
        "dl.facts",
        fact(t!(cx, plan::billed), count("billed-instances", capacity.billed())),
        fact(t!(cx, plan::spread), spread),
        fact(t!(cx, plan::survivors), count("survivors", capacity.survivors())),
        carries,
        provision,
        quota,
    )
}

pub fn flex_regions_command(_: &Cx) -> String {
    r#"az functionapp list-flexconsumption-locations --zone-redundant=true --query "sort_by(@, &name)[].{Region:name}" -o table"#.to_owned()
}

fn plan_zones_command(_: &Cx) -> String {
    "az appservice plan show -g GROUP -n PLAN --query properties.maximumNumberOfZones".to_owned()
}

fn how_we_know(cx: &Cx) -> Node {
    let (sku, region) = (cx.scenario.hosting.sku(), cx.scenario.region);
    if !sku.tier.has_zones() {
        return Node::nothing();
    }
    let summary = match support::evidence(cx.scenario, sku, region) {
        Evidence::OwnList => t!(cx, plan::from_own_list),
        Evidence::Published(list) => t!(cx, plan::from_list, list.date()),
    };
    let mut check = Node::list();
    if sku.plan().has_live_region_list() {
        let paste =
            cx.setter("button.link", Key::View.word(), View::Regions.word()).with(t!(cx, plan::paste_it).into());
        check.push(cited(cx, "p", t!(cx, plan::check_flex), "ZR-FLEX-1 REG-3"));
        check.push(command(cx, flex_regions_command));
        check.push(cx.session.options.views.contains(&View::Regions).then_some(paste).into());
    } else {
        let rules = if sku.tier == Tier::ElasticPremium { "ZR-EP-1 REG-2 GAP-6" } else { "ZR-ASP-1 ZR-ASP-2 ZR-ASP-4" };
        check.push(cited(cx, "p", t!(cx, plan::check_plan), rules));
        check.push(command(cx, plan_zones_command));
    }
    let rules = if sku.plan().scales_by_group() { "ZR-FLEX-6 ZR-FLEX-7 CAP-3" } else { "ZR-EP-5 ZR-ASP-6 CAP-3" };
    fold(summary, check.with(cited(cx, "p.note", t!(cx, plan::spread_note), rules)))
        .flag("open", cx.assessment.support == Support::Unknown)
}
