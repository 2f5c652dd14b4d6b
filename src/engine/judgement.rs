//! The one place where a design is judged. Every view, search, export and audit takes its answer from [`judge`].

use super::capacity::{Capacity, ZONE_REDUNDANT_MINIMUM};
use super::limits::{self, Exceeded, Limit};
use super::support;
use crate::catalog::Support;
use crate::keyword::keywords;
use crate::scenario::Scenario;

keywords! {
    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Verdict {
        NeedsOtherSku = "needs-other-sku",
        NeedsOtherRegion = "needs-other-region",
        CannotDeploy = "cannot-deploy",
        CanEnable = "can-enable",
        WithGaps = "zone-redundant-with-gaps",
        Unknown = "unknown",
        ZoneRedundant = "zone-redundant",
    }
}

/// What can stop an app although its plan spans zones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    /// ST-2, ST-3, ST-6.
    Storage,
    /// An app is stated to keep fewer than two instances ready (ZR-EP-3).
    App,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    pub support: Support,
    /// Whether the instances spread over zones.
    pub spread: bool,
    /// Only a plan that spreads has one.
    pub gap: Option<Gap>,
    pub limits: Vec<Exceeded>,
    /// After the worst loss of a zone. `None` with no peak.
    pub carries_peak: Option<bool>,
}

/// `capacity` is the design's, counted as [`support::is_spread`] says.
pub fn judge(scenario: &Scenario, capacity: &Capacity) -> Judgement {
    judge_given(scenario, capacity, support::zone_support(scenario, scenario.hosting.sku(), scenario.region))
}

/// For a caller that knows the support better than the scenario's region does.
pub fn judge_given(scenario: &Scenario, capacity: &Capacity, support: Support) -> Judgement {
    let spread = scenario.zone_redundant && support != Support::No;
    let gap = gap(scenario).filter(|_| spread);
    let limits = limits::exceeded(scenario, capacity);
    let verdict = match support {
        _ if !scenario.hosting.sku().tier.has_zones() => Verdict::NeedsOtherSku,
        Support::No => Verdict::NeedsOtherRegion,
        _ if limits.iter().any(|exceeded| exceeded.kind.stops_deployment) => Verdict::CannotDeploy,
        _ if !spread => Verdict::CanEnable,
        _ if gap.is_some() => Verdict::WithGaps,
        Support::Unknown => Verdict::Unknown,
        Support::Yes => Verdict::ZoneRedundant,
    };
    let carries = || gap.is_none() && limits.is_empty() && capacity.short_pools().next().is_none();
    Judgement { verdict, support, spread, gap, carries_peak: capacity.peak().map(|_| carries()), limits }
}

fn gap(scenario: &Scenario) -> Option<Gap> {
    if support::has_storage_gap(scenario) {
        return Some(Gap::Storage);
    }
    (apps_below_minimum(scenario) > 0).then_some(Gap::App)
}

pub(super) fn apps_below_minimum(scenario: &Scenario) -> usize {
    scenario.hosting.stated_apps().filter(|count| *count < ZONE_REDUNDANT_MINIMUM).count()
}

impl Judgement {
    /// Why Azure would refuse the design as it is set.
    pub fn blocker(&self) -> Option<Limit> {
        self.limits.iter().find(|exceeded| exceeded.kind.stops_deployment).map(|exceeded| exceeded.limit)
    }

    pub fn is_deployable(&self) -> bool {
        self.blocker().is_none()
    }

    /// The limit that matters most.
    pub fn worst_limit(&self) -> Option<Limit> {
        self.blocker().or(self.limits.first().map(|exceeded| exceeded.limit))
    }

    /// Whether a design that outlasts a zone would still fail some of its work.
    pub fn falls_short(&self) -> bool {
        self.carries_peak == Some(false) || !self.limits.is_empty()
    }
}
