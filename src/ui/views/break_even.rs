//! The break-even charts of the compare view.

use crate::engine::compare::{self, Axis, Comparison, Crossing, EXAMPLE_DURATION_MS, Series};
use crate::keyword::Keyword;
use crate::number::float;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::chart::{Chart, figures, line_key};
use crate::ui::widgets::{card, note, numeric, row_heading};
use rust_decimal::Decimal;

pub fn draw(cx: &Cx, comparison: &Comparison) -> Node {
    let charts = [Axis::Traffic, Axis::Groups]
        .map(|axis| (axis, compare::break_even(cx.scenario, comparison, axis, cx.catalog)));
    let basis =
        if charts[0].1.zone_redundant { t!(cx, break_even::zone_redundant) } else { t!(cx, break_even::nonzonal) };
    let unlisted = charts
        .iter()
        .flat_map(|(_, chart)| &chart.series)
        .any(|series| series.is_unconfirmed)
        .then(|| t!(cx, multi::if_offered));
    card(t!(cx, break_even::title), Node::nothing())
        .with(note(basis + &unlisted.unwrap_or_default()))
        .with(h!("div.columns", each(&mut charts.iter().map(|(axis, chart)| panel(cx, *axis, chart)))))
}

fn panel(cx: &Cx, axis: Axis, data: &compare::Chart) -> Node {
    let (title, column) = match axis {
        Axis::Groups => (t!(cx, break_even::by_groups), t!(cx, break_even::groups)),
        Axis::Traffic if cx.scenario.workload.has_traffic() => {
            (t!(cx, break_even::by_traffic), t!(cx, break_even::executions))
        }
        Axis::Traffic => (t!(cx, break_even::by_example_traffic, EXAMPLE_DURATION_MS), t!(cx, break_even::executions)),
    };
    if data.series.is_empty() {
        return h!("div.stack", h!("h3", title), note(t!(cx, break_even::nothing)));
    }
    let crossing = |crossing: &Crossing| {
        let (dearer, cheaper) = (data.series[crossing.dearer].sku, data.series[crossing.cheaper].sku);
        h!(
            "li",
            match axis {
                Axis::Groups => t!(cx, break_even::group_crossing, crossing.at, dearer, cheaper),
                Axis::Traffic => t!(cx, break_even::traffic_crossing, cx.compact(crossing.at), dearer, cheaper),
            }
        )
    };
    let crossings = match data.crossings.as_slice() {
        [] => note(t!(cx, break_even::no_crossing)),
        crossings => h!("ol.crossings", each(&mut crossings.iter().map(crossing))),
    };
    let columns: Vec<String> =
        [column].into_iter().chain(data.series.iter().map(|series| numeric(name(cx, series)))).collect();
    let row = |(index, at): (usize, &u64)| {
        let cell =
            |series: &Series| h!("td.number", series.costs[index].map_or("–".to_owned(), |cost| cx.money.amount(cost)));
        let own = (data.own == Some(index)).then(|| h!("small", t!(cx, break_even::own)));
        h!("tr", row_heading(h!("span", at.text(cx), own)), each(&mut data.series.iter().map(cell)))
    };
    let table = figures(cx, &title, &columns, each(&mut data.points.iter().enumerate().map(row)));
    h!("div.stack", h!("h3", title.as_str()), plot(cx, &title, axis, data), crossings, table)
}

/// Traffic spans several powers of ten, so that chart is logarithmic both ways.
fn plot(cx: &Cx, title: &str, axis: Axis, data: &compare::Chart) -> Node {
    let shown = |cost: Decimal| float(cx.money.converted(cx.money.period.of(cost)));
    let costs = || data.series.iter().flat_map(|series| series.costs.iter().flatten()).map(|cost| shown(*cost));
    let highest = costs().fold(1.0, f64::max).ceil() as u64;
    let tick = |amount: u64| cx.money.tick(amount);
    let (first, last) = (data.points[0] as f64, data.points[data.points.len() - 1] as f64);
    let between = |value: f64, low: f64, high: f64| match axis {
        Axis::Groups => (value - low) / (high - low),
        Axis::Traffic => (value.max(low) / low).ln() / (high / low).ln(),
    };

    let mut chart = Chart::new(title);
    let (bottom, top) = match axis {
        Axis::Groups => (0.0, chart.linear_axis(highest, &tick)),
        Axis::Traffic => {
            let top = (highest.ilog10() + 1).min(18);
            let bottom =
                (costs().fold(f64::MAX, f64::min) as u64).max(1).ilog10().clamp(top.saturating_sub(5), top - 1);
            (bottom..=top).for_each(|power| {
                chart.grid_line(f64::from(power - bottom) / f64::from(top - bottom), tick(10u64.pow(power)))
            });
            (10f64.powi(bottom as i32), 10f64.powi(top as i32))
        }
    };
    let place = |at: u64, cost: Decimal| (between(at as f64, first, last), between(shown(cost), bottom, top));
    for at in data.points.iter().step_by(if axis == Axis::Traffic { 3 } else { 1 }) {
        chart.x_label(between(*at as f64, first, last), cx.compact(*at));
    }
    if let Some(own) = data.own {
        chart.upright(between(data.points[own] as f64, first, last), t!(cx, break_even::own));
    }
    for series in &data.series {
        chart.line(
            series.sku.plan().word(),
            &mut data.points.iter().zip(&series.costs).filter_map(|(at, cost)| Some(place(*at, (*cost)?))),
        );
    }
    for (index, crossing) in data.crossings.iter().enumerate() {
        let (x, y) = place(crossing.at, crossing.cost);
        chart.marker(x, y, (index + 1).to_string());
    }
    chart.finish(each(&mut data.series.iter().map(|series| line_key(series.sku.plan().word(), name(cx, series)))))
}

fn name(cx: &Cx, series: &Series) -> String {
    if series.region == cx.scenario.region {
        series.sku.text(cx)
    } else {
        t!(cx, plan::design, series.sku, series.region)
    }
}
