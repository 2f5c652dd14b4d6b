//! The charts of where one plan overtakes another.

use crate::catalog::Catalog;
use crate::engine::compare::{Axis, Chart, Comparison, Crossing, EXAMPLE_DURATION_MS, Series, break_even};
use crate::keyword::Keyword;
use crate::number::float;
use crate::report::answer::Answer;
use crate::report::table::{Cell, Heading, Row, Table};
use crate::text::{Arg, t};
use crate::ui::store::use_store;
use crate::ui::widgets::chart::{Figures, Mark, Plot, linear_axis};
use crate::ui::widgets::section::{Card, note};
use leptos::prelude::*;
use rust_decimal::Decimal;

#[component]
pub fn BreakEven(comparison: Memo<Comparison>) -> impl IntoView {
    let text = use_store().text();
    let chart = move |axis| {
        let search = move |_: Option<&Chart>| {
            comparison.with(|found| break_even(&found.current.scenario, found, axis, Catalog::bundled()))
        };
        Memo::new_with_compare(search, |old, new| old != new)
    };
    let (by_traffic, by_groups) = (chart(Axis::Traffic), chart(Axis::Groups));
    let basis = move || {
        let basis = if by_traffic.read().zone_redundant {
            t!(text, break_even::zone_redundant)
        } else {
            t!(text, break_even::nonzonal)
        };
        let is_unconfirmed = by_traffic.read().series.iter().any(|series| series.is_unconfirmed);
        note(if is_unconfirmed { basis + &t!(text, multi::if_offered) } else { basis })
    };
    view! {
        <Card title=t!(
            text, break_even::title
        )>
            {basis} <div class="columns">
                <Panel axis=Axis::Traffic chart=by_traffic />
                <Panel axis=Axis::Groups chart=by_groups />
            </div>
        </Card>
    }
}

fn series_name(answer: &Answer, series: &Series) -> String {
    if series.region == answer.scenario().region {
        series.sku.text(answer)
    } else {
        t!(answer, plan::design, size = series.sku, region = series.region)
    }
}

#[component]
fn Panel(axis: Axis, chart: Memo<Chart>) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let title = move || match axis {
        Axis::Groups => t!(text, break_even::by_groups),
        Axis::Traffic if chart.read().own.is_some() => t!(text, break_even::by_traffic),
        Axis::Traffic => t!(text, break_even::by_example_traffic, duration = EXAMPLE_DURATION_MS),
    };
    let picture = move || {
        let (answer, chart) = (store.answer.read(), chart.read());
        if chart.series.is_empty() {
            return note(t!(text, break_even::nothing));
        }
        let crossing = |crossing: &Crossing| {
            let (dearer, cheaper) = (chart.series[crossing.dearer].sku, chart.series[crossing.cheaper].sku);
            let words = match axis {
                Axis::Groups => t!(text, break_even::group_crossing, groups = crossing.at, dearer, cheaper),
                Axis::Traffic => {
                    t!(text, break_even::traffic_crossing, executions = text.compact(crossing.at), dearer, cheaper)
                }
            };
            view! { <li>{words}</li> }
        };
        let crossings = match chart.crossings.as_slice() {
            [] => note(t!(text, break_even::no_crossing)),
            crossings => {
                view! { <ol class="crossings">{crossings.iter().map(crossing).collect_view()}</ol> }.into_any()
            }
        };
        let legend =
            chart.series.iter().map(|series| (Some(series.sku.plan().word()), series_name(&answer, series))).collect();
        view! {
            <Plot description=title() marks=marks(&answer, axis, &chart) legend />
            {crossings}
        }
        .into_any()
    };
    let table = Callback::new(move |()| {
        let (answer, chart) = (store.answer.read(), chart.read());
        let first = if axis == Axis::Groups { t!(text, break_even::groups) } else { t!(text, break_even::executions) };
        let row = |(index, at): (usize, &u64)| {
            let point = Cell::from(at.text(text)).noting((chart.own == Some(index)).then(|| t!(text, break_even::own)));
            let cost = |series: &Series| {
                series.costs[index].map_or_else(Cell::dash, |cost| answer.money().amount(cost).into())
            };
            Row::of([point].into_iter().chain(chart.series.iter().map(cost)).collect())
        };
        let headings = [Heading::words(first)]
            .into_iter()
            .chain(chart.series.iter().map(|series| Heading::numbers(series_name(&answer, series))));
        Table { title: title(), headings: headings.collect(), rows: chart.points.iter().enumerate().map(row).collect() }
    });
    view! {
        <div class="stack">
            <h3>{title}</h3>
            {picture}
            <Figures table />
        </div>
    }
}

/// Traffic spans several powers of ten, so that chart is logarithmic both ways.
fn marks(answer: &Answer, axis: Axis, chart: &Chart) -> Vec<Mark> {
    let money = answer.money();
    let shown = |cost: Decimal| float(money.converted(money.period.of(cost)));
    let costs = || chart.series.iter().flat_map(|series| series.costs.iter().flatten()).map(|cost| shown(*cost));
    let highest = costs().fold(1.0, f64::max).ceil() as u64;
    let (mut marks, bottom, top) = match axis {
        Axis::Groups => {
            let (grid, top) = linear_axis(highest, &|amount| money.tick(amount));
            (grid, 0.0, top)
        }
        Axis::Traffic => {
            let top = (highest.ilog10() + 1).min(18);
            let bottom =
                (costs().fold(f64::MAX, f64::min) as u64).max(1).ilog10().clamp(top.saturating_sub(5), top - 1);
            let level =
                |power| Mark::Level(f64::from(power - bottom) / f64::from(top - bottom), money.tick(10u64.pow(power)));
            ((bottom..=top).map(level).collect(), 10f64.powi(bottom as i32), 10f64.powi(top as i32))
        }
    };
    let between = |value: f64, low: f64, high: f64| match axis {
        Axis::Groups => (value - low) / (high - low),
        Axis::Traffic => (value.max(low) / low).ln() / (high / low).ln(),
    };
    let x = |at: u64| between(at as f64, chart.points[0] as f64, chart.points[chart.points.len() - 1] as f64);
    let y = |cost: Decimal| between(shown(cost), bottom, top);
    let is_round = |at: &&u64| axis == Axis::Groups || 10u64.pow(at.ilog10()) == **at;
    marks.extend(chart.points.iter().filter(is_round).map(|at| Mark::Tick(x(*at), answer.compact(*at))));
    marks.extend(chart.own.map(|own| Mark::Upright(x(chart.points[own]), t!(answer, break_even::own))));
    for series in &chart.series {
        let points = chart.points.iter().zip(&series.costs).filter_map(|(at, cost)| Some((x(*at), y((*cost)?))));
        marks.push(Mark::Line { series: series.sku.plan().word(), points: points.collect() });
    }
    marks.extend(
        chart
            .crossings
            .iter()
            .enumerate()
            .map(|(index, crossing)| Mark::Point(x(crossing.at), y(crossing.cost), (index + 1).to_string())),
    );
    marks
}
