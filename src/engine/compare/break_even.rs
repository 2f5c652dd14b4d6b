//! How each plan's monthly cost grows with traffic or with scale groups, and where the lines cross.

use super::Comparison;
use super::candidate::{Candidate, Obstacle};
use super::sizing::Sizing;
use crate::catalog::{Catalog, Plan, Region, Sku, Support};
use crate::keyword::Keyword;
use crate::scenario::{Per, Scenario, Shape, Traffic, Volume, Workload};
use rust_decimal::Decimal;

/// Stands in where the workload has no traffic of its own to scale.
pub const EXAMPLE_DURATION_MS: u64 = 200;
const MOST_GROUPS: u64 = 12;
/// Far past every plan's limit, and small enough for the arithmetic.
const MOST_PEAK: f64 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    /// Executions a month.
    Traffic,
    /// Scale groups of an idle app.
    Groups,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub sku: &'static Sku,
    pub region: &'static Region,
    /// Whether it takes zone redundancy for granted in a region that is not listed for it.
    pub is_unconfirmed: bool,
    /// One for each of the chart's points. `None` past one of Azure's limits.
    pub costs: Vec<Option<Decimal>>,
}

/// From `at` on, series `dearer` costs more than series `cheaper`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    pub at: u64,
    pub cost: Decimal,
    pub dearer: usize,
    pub cheaper: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub zone_redundant: bool,
    pub points: Vec<u64>,
    /// The index of the point that is the user's own traffic.
    pub own: Option<usize>,
    pub series: Vec<Series>,
    pub crossings: Vec<Crossing>,
}

/// One line for each plan, on the size and in the region that the comparison found best for it. Each point is sized as
/// the comparison would size it, so the two agree at the user's own traffic.
pub fn break_even(scenario: &Scenario, comparison: &Comparison, axis: Axis, catalog: &Catalog) -> Chart {
    let best_by_plan = |zone_redundant| -> Vec<&Candidate> {
        Plan::ALL.iter().filter_map(|plan| best_on(*plan, zone_redundant, comparison)).collect()
    };
    let zone_redundant = scenario.zone_redundant && !best_by_plan(true).is_empty();
    let cost = |sku, region, at| {
        let sizing = Sizing::new(&vary(scenario, axis, at), sku, zone_redundant, &comparison.requirements);
        let candidate = sizing.best_of(&[region], catalog).pop()?;
        let within_limits = !candidate.obstacles.iter().any(|obstacle| matches!(obstacle, Obstacle::Limit(_)));
        candidate.cost.filter(|_| within_limits).map(|cost| cost.central)
    };
    let (points, own) = points(scenario, axis);
    let line = |best: &Candidate| {
        let (sku, region) = (best.scenario.hosting.sku(), best.scenario.region);
        let is_unconfirmed = zone_redundant && best.judgement.support != Support::Yes;
        Series { sku, region, is_unconfirmed, costs: points.iter().map(|at| cost(sku, region, *at)).collect() }
    };
    let mut series: Vec<Series> = best_by_plan(zone_redundant).into_iter().map(line).collect();
    series.retain(|series| series.costs.iter().any(Option::is_some));

    let mut crossings: Vec<Crossing> = Vec::new();
    for (first, second) in (0..series.len()).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let is_above = |index: usize| Some(series[first].costs[index]? > series[second].costs[index]?);
        let swaps =
            |index: &usize| is_above(index - 1).zip(is_above(*index)).is_some_and(|(before, after)| before != after);
        // Instances come in steps, so lines can weave. The swaps on either side of the user's traffic say where they stand.
        let swaps: Vec<usize> = (1..points.len()).filter(swaps).collect();
        let below = own.map_or(swaps.len().saturating_sub(1), |own| swaps.partition_point(|index| *index <= own));
        for &index in swaps.iter().take(below + 1).skip(below.saturating_sub(1)) {
            let (dearer, cheaper) = if is_above(index) == Some(true) { (first, second) } else { (second, first) };
            let cost_of = |line: usize, at| cost(series[line].sku, series[line].region, at);
            let at = first_true(points[index - 1], points[index], &|at| cost_of(dearer, at) > cost_of(cheaper, at));
            let place = crossings.partition_point(|earlier| earlier.at <= at);
            cost_of(cheaper, at).inspect(|cost| crossings.insert(place, Crossing { at, cost: *cost, dearer, cheaper }));
        }
    }
    Chart { zone_redundant, points, own, series, crossings }
}

fn best_on(plan: Plan, zone_redundant: bool, comparison: &Comparison) -> Option<&Candidate> {
    let fitting = comparison.candidates.iter().filter(|candidate| {
        let design = &candidate.scenario;
        let fits = comparison.requirements.unmet_by(design.hosting.sku()).next().is_none();
        design.plan() == plan && design.zone_redundant == zone_redundant && fits
    });
    fitting.min_by_key(|candidate| (candidate.cost.is_none(), candidate.obstacles.len()))
}

/// Bisects to within one, or to within 2% where that is more.
fn first_true(mut below: u64, mut at: u64, holds: &dyn Fn(u64) -> bool) -> u64 {
    while at - below > (at / 50).max(1) {
        let middle = below + (at - below) / 2;
        if holds(middle) { at = middle } else { below = middle }
    }
    at
}

/// Also gives the index of the user's own traffic.
fn points(scenario: &Scenario, axis: Axis) -> (Vec<u64>, Option<usize>) {
    if axis == Axis::Groups {
        return ((1..=MOST_GROUPS).collect(), None);
    }
    let own = scenario.workload.monthly_executions(|_| true);
    let top = (own.max(100_000_000).ilog10() + 1).min(12);
    let bottom = own.checked_ilog10().map_or(top - 4, |power| power.min(top - 4));
    let decades = (bottom..top).flat_map(|exponent| [1, 2, 5].map(|step| step * 10u64.pow(exponent)));
    let mut points: Vec<u64> = decades.chain([10u64.pow(top)]).collect();
    let index = (own > 0).then(|| {
        points.binary_search(&own).unwrap_or_else(|index| {
            points.insert(index, own);
            index
        })
    });
    (points, index)
}

fn vary(scenario: &Scenario, axis: Axis, at: u64) -> Scenario {
    let mut varied = scenario.clone();
    let workload = &mut varied.workload;
    let own = workload.monthly_executions(|_| true);
    match axis {
        Axis::Groups => *workload = Workload::idle(at - 1),
        Axis::Traffic if own == at => {}
        Axis::Traffic if own > 0 => {
            let factor = Decimal::from(at) / Decimal::from(own);
            for group in &mut workload.groups {
                group.scale_traffic(factor);
                group.peak = group.peak.map(|peak| (peak as f64 * at as f64 / own as f64).ceil().min(MOST_PEAK) as u64);
            }
        }
        Axis::Traffic => {
            let volume = Volume { count: at.into(), per: Per::Month };
            workload.groups[0].traffic =
                vec![Traffic { volume, duration_ms: EXAMPLE_DURATION_MS.into(), shape: Shape::Steady }];
        }
    }
    varied
}
