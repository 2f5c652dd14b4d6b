//! The levels of protection that one region can give a workload.

use crate::catalog::Catalog;
use crate::engine::fix::Fix;
use crate::engine::limits::{Limit, past_ready_ceiling};
use crate::engine::{Assessment, Quote, usage};
use crate::keyword::keywords;

keywords! {
    pub enum RungKind {
        Nonzonal = "nonzonal",
        /// Only the user's own design is ever at this level.
        WithGaps = "with-gaps",
        ZoneRedundant = "zone-redundant",
        OverProvisioned = "over-provisioned",
    }
}

#[derive(Clone, Debug)]
pub struct Rung {
    pub kind: RungKind,
    pub quote: Quote,
    /// Whether the user's design is at this level.
    pub is_current: bool,
}

impl Rung {
    /// Whether the size and region can give this level at all.
    pub fn is_offered(&self) -> bool {
        self.kind == RungKind::Nonzonal || self.quote.judgement.spread
    }

    /// The ceiling that keeps the design from reaching this level.
    pub fn obstacle(&self) -> Option<Limit> {
        let (judgement, capacity) = (&self.quote.judgement, self.quote.capacity());
        if self.kind != RungKind::OverProvisioned || !judgement.falls_short() {
            return judgement.blocker();
        }
        judgement.worst_limit().or_else(|| past_ready_ceiling(capacity, capacity.billed()))
    }
}

/// From the least protection to the most. The first is what the others' costs are measured against.
pub fn ladder(assessment: &Assessment, catalog: &Catalog) -> Vec<Rung> {
    let (design, nonzonal) = (&assessment.quote, assessment.nonzonal());
    let least = Fix::SwitchOn.apply(&nonzonal.scenario);
    let has_headroom = assessment.carries_peak == Some(true)
        && usage::count(&least, true).capacity.billed() < design.capacity().billed();
    let current = match assessment.gap {
        _ if !assessment.spread => RungKind::Nonzonal,
        Some(_) => RungKind::WithGaps,
        None if has_headroom => RungKind::OverProvisioned,
        None => RungKind::ZoneRedundant,
    };
    let zone_redundant = if has_headroom { least } else { Fix::SwitchOn.apply(&design.scenario) };
    let over_provisioned = Fix::OverProvision.apply(&Fix::SwitchOn.apply(&design.scenario));
    let rung = |kind, quote: Quote| Rung { kind, quote, is_current: kind == current };
    // Azure may refuse a design until its counts are written down, so that one stands as it is.
    let raised = |kind, scenario| {
        rung(
            kind,
            if kind == current && !assessment.is_deployable() { design.clone() } else { Quote::of(scenario, catalog) },
        )
    };
    let zone_redundant = raised(RungKind::ZoneRedundant, zone_redundant);
    let needs_more = has_headroom || zone_redundant.quote.judgement.carries_peak != Some(true);
    let rungs = [
        Some(rung(RungKind::Nonzonal, nonzonal.clone())),
        (current == RungKind::WithGaps).then(|| rung(current, design.clone())),
        Some(zone_redundant),
        needs_more.then(|| raised(RungKind::OverProvisioned, over_provisioned)),
    ];
    rungs.into_iter().flatten().collect()
}
