//! How each plan's monthly cost grows with traffic or with scale groups, and where the lines cross.

use super::Comparison;
use super::candidate::{Obstacle, Requirements, Sizing};
use crate::catalog::{Catalog, Plan, Sku};
use crate::engine::support;
use crate::keyword::Keyword;
use crate::scenario::{Per, Scenario, Shape, Traffic, Trigger, Volume, Workload};
use rust_decimal::Decimal;

/// Stands in where the workload has no traffic of its own to scale.
pub const EXAMPLE_DURATION_MS: u64 = 200;
const MOST_GROUPS: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Axis {
    /// Executions a month.
    Traffic,
    /// Scale groups of an idle app.
    Groups,
}

#[derive(Clone, Debug)]
pub struct Series {
    pub sku: &'static Sku,
    pub zone_redundant: bool,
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

#[derive(Clone, Debug)]
pub struct Chart {
    pub points: Vec<u64>,
    pub series: Vec<Series>,
    pub crossings: Vec<Crossing>,
}

/// One line for each plan, on its cheapest size that fits the workload, in the scenario's region. Each point is sized
/// as the comparison would size it.
pub fn break_even(scenario: &Scenario, comparison: &Comparison, axis: Axis, catalog: &Catalog) -> Chart {
    let requirements = &comparison.requirements;
    let cost = |sku, zone_redundant, at| {
        let varied = vary(scenario, axis, at);
        let candidate = Sizing::new(&varied, sku, zone_redundant, requirements).best_of(&[scenario.region], catalog)?;
        let within_limits = !candidate.obstacles.iter().any(|obstacle| matches!(obstacle, Obstacle::Limit(_)));
        candidate.cost.filter(|_| within_limits).map(|cost| cost.central)
    };
    let points = points(scenario, axis);
    let zone_redundant = support::is_spread(scenario);
    let sizes = Plan::ALL.iter().filter_map(|plan| size_for(*plan, zone_redundant, comparison, requirements));
    let series = sizes.map(|sku| Series {
        sku,
        zone_redundant,
        costs: points.iter().map(|at| cost(sku, zone_redundant, *at)).collect(),
    });
    let series: Vec<Series> = series.filter(|series| series.costs.iter().any(Option::is_some)).collect();

    let mut crossings: Vec<Crossing> = Vec::new();
    for (dearer, cheaper) in (0..series.len()).flat_map(|a| (0..series.len()).map(move |b| (a, b))) {
        let above = |index: usize| Some(series[dearer].costs[index]? > series[cheaper].costs[index]?);
        // Instances come in steps, so lines can weave. The last crossing each way is enough.
        let overtakes = |index: &usize| above(index - 1) == Some(false) && above(*index) == Some(true);
        let Some(index) = (1..points.len()).rev().find(overtakes) else { continue };
        let cost_of = |line: usize, at| cost(series[line].sku, zone_redundant, at);
        let at = first_true(points[index - 1], points[index], &|at| cost_of(dearer, at) > cost_of(cheaper, at));
        if let Some(cost) = cost_of(cheaper, at) {
            crossings
                .insert(crossings.partition_point(|earlier| earlier.at <= at), Crossing { at, cost, dearer, cheaper });
        }
    }
    Chart { points, series, crossings }
}

fn size_for(
    plan: Plan,
    zone_redundant: bool,
    comparison: &Comparison,
    requirements: &Requirements,
) -> Option<&'static Sku> {
    let fitting = comparison.candidates.iter().filter(|candidate| {
        let design = &candidate.scenario;
        let fits = requirements.unmet_by(design.hosting.sku()).next().is_none();
        design.plan() == plan && design.zone_redundant == zone_redundant && fits
    });
    fitting.min_by_key(|candidate| candidate.obstacles.len()).map(|candidate| candidate.scenario.hosting.sku())
}

/// Bisects to within one, or to within 2% where that is more.
fn first_true(mut below: u64, mut at: u64, holds: &dyn Fn(u64) -> bool) -> u64 {
    while at - below > (at / 50).max(1) {
        let middle = below + (at - below) / 2;
        if holds(middle) { at = middle } else { below = middle }
    }
    at
}

fn points(scenario: &Scenario, axis: Axis) -> Vec<u64> {
    match axis {
        Axis::Groups => (1..=MOST_GROUPS).collect(),
        Axis::Traffic => {
            let own = scenario.workload.monthly_executions(|_| true);
            let top = (own.max(100_000_000).ilog10() + 1).min(12);
            let decades = (top - 4..top).flat_map(|exponent| [1, 2, 5].map(|step| step * 10u64.pow(exponent)));
            decades.chain([10u64.pow(top)]).collect()
        }
    }
}

fn vary(scenario: &Scenario, axis: Axis, at: u64) -> Scenario {
    let mut varied = scenario.clone();
    let workload = &mut varied.workload;
    let own = workload.monthly_executions(|_| true);
    workload.groups.iter_mut().for_each(|group| group.peak = None);
    match axis {
        Axis::Groups => *workload = Workload::new(&[(Trigger::Http, 1), (Trigger::Timer, at - 1)], &[]),
        Axis::Traffic if own > 0 => {
            let factor = Decimal::from(at) / Decimal::from(own);
            workload
                .groups
                .iter_mut()
                .for_each(|group| group.traffic = group.traffic.as_ref().map(|old| old.scaled(factor)));
        }
        Axis::Traffic => {
            let volume = Volume { count: at.into(), per: Per::Month };
            workload.groups[0].traffic =
                Some(Traffic { volume, duration_ms: EXAMPLE_DURATION_MS.into(), shape: Shape::Steady });
        }
    }
    varied
}
