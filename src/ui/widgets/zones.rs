//! The zone diagram's parts, shared by the plan and the outage drill.

use crate::catalog::{Redundancy, Support};
use crate::engine::support;
use crate::keyword::{Keyword, keywords};
use crate::text::messages::names;
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};

/// Above this many of a kind in one zone, a single chip carries the count.
const MOST_CHIPS: u64 = 12;

keywords! {
    pub enum Chip {
        Configured = "configured",
        Added = "added",
        OnDemand = "on-demand",
        Running = "running",
        Lost = "lost",
        Temporary = "temporary",
    }
}

fn chip(kind: Chip) -> Node {
    h!("i.chip").attr("data-kind", kind.word())
}

pub fn chips(cx: &Cx, counts: &[(Chip, u64)]) -> Node {
    let mut row = h!("span.chips").attr("role", "img");
    let present = || counts.iter().filter(|(_, count)| *count > 0);
    for (kind, count) in present() {
        if *count > MOST_CHIPS {
            row.push(h!("span.many", chip(*kind), t!(cx, zones::times, count)));
        } else {
            row.push(each(&mut (0..*count).map(|_| chip(*kind))));
        }
    }
    let described =
        cx.list(&mut present().map(|(kind, count)| t!(cx, zones::count_of, cx.name(names::chip, kind.word()), count)));
    row.attr("aria-label", &if described.is_empty() { t!(cx, zones::empty) } else { described })
}

pub fn legend(cx: &Cx, kinds: &mut dyn Iterator<Item = Chip>) -> Node {
    h!("ul.legend", each(&mut kinds.map(|kind| h!("li", chip(kind), cx.name(names::chip, kind.word()))))).decorative()
}

/// A bar across the zones for each account that spans them, and a short one for each that does not.
pub fn storage(cx: &Cx, zone_down: bool) -> Node {
    each(&mut storage_bars(cx, zone_down).into_iter())
}

/// One for each account.
pub fn storage_bars(cx: &Cx, zone_down: bool) -> Vec<Node> {
    let bar = |(account, redundancy): (support::Account, Redundancy)| {
        let (account, label) = (cx.name(names::account, account.word()), redundancy.label());
        match (support::storage_support(cx.scenario, cx.scenario.region, redundancy), redundancy.spans_zones()) {
            (Support::No, _) => h!("p.storage", t!(cx, zones::storage_not_offered, account, label)).tone("bad"),
            (_, true) => h!("p.storage.spanning", t!(cx, zones::storage_spans, account, label)),
            (_, false) if zone_down => h!("p.storage", t!(cx, zones::storage_lost, account, label)).tone("bad"),
            (_, false) => h!("p.storage", t!(cx, zones::storage_single, account, label)).tone("warning"),
        }
    };
    support::accounts(cx.scenario).map(bar).collect()
}
