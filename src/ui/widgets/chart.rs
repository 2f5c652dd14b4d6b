//! Plain SVG charts. Positions are percentages, so that a chart fits any width while its text keeps its size.

use crate::report::table::Table;
use crate::text::t;
use crate::ui::store::use_store;
use crate::ui::widgets::table::TextTable;
use leptos::prelude::*;
use rust_decimal::Decimal;
/// From 0 at the left or bottom to 1 at the right or top.
pub type Fraction = f64;

fn thousandths(fraction: Fraction) -> i64 {
    ((fraction * 1000.0).round() as i64).clamp(0, 1000)
}

pub fn percent(fraction: Fraction) -> String {
    Decimal::new(thousandths(fraction), 1).to_string() + "%"
}

/// The step and the number of steps of an axis that runs from 0 to a round number at or above `highest`.
fn round_axis(highest: u64) -> (u64, u64) {
    let mut steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let step = steps.find(|step| highest.div_ceil(*step) <= 5).unwrap_or(u64::MAX);
    (step, highest.div_ceil(step).max(1))
}

/// The grid of a linear axis, and the value at its top.
pub fn linear_axis(highest: u64, label: &dyn Fn(u64) -> String) -> (Vec<Mark>, f64) {
    let (step, steps) = round_axis(highest);
    (
        (0..=steps).map(|index| Mark::Level(index as f64 / steps as f64, label(index * step))).collect(),
        step as f64 * steps as f64,
    )
}

pub enum Mark {
    /// A horizontal grid line.
    Level(Fraction, String),
    /// A label on the horizontal axis.
    Tick(Fraction, String),
    /// A line from top to bottom, with its label above.
    Upright(Fraction, String),
    Bar {
        index: usize,
        of: usize,
        height: Fraction,
        is_current: bool,
    },
    Line {
        series: &'static str,
        points: Vec<(Fraction, Fraction)>,
    },
    Point(Fraction, Fraction, String),
}

fn draw(mark: Mark) -> AnyView {
    match mark {
        Mark::Level(y, label) => {
            let y = percent(1.0 - y);
            view! {
                <line class="grid" x2="100%" y1=y.clone() y2=y.clone()></line>
                <text class="y" x="-8" y=y dy="4">
                    {label}
                </text>
            }
            .into_any()
        }
        Mark::Tick(x, label) => view! {
            <text class="x" x=percent(x) y="100%" dy="18">
                {label}
            </text>
        }
        .into_any(),
        Mark::Upright(x, label) => view! {
            <line class="grid" x1=percent(x) x2=percent(x) y2="100%"></line>
            <text class="x" x=percent(x) dy="-3">
                {label}
            </text>
        }
        .into_any(),
        Mark::Bar { index, of, height, is_current } => {
            let (class, slot) = (if is_current { "bar current" } else { "bar" }, 1.0 / of as f64);
            let x = percent((index as f64 + 0.1) * slot);
            view! { <rect class=class x=x width=percent(slot * 0.8) y=percent(1.0 - height) height=percent(height)></rect> }.into_any()
        }
        Mark::Line { series, points } => {
            let points: String =
                points.iter().map(|(x, y)| format!("{},{} ", thousandths(*x), thousandths(1.0 - y))).collect();
            view! {
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <polyline class="series" data-series=series points=points></polyline>
                </svg>
            }
            .into_any()
        }
        Mark::Point(x, y, label) => view! {
            <circle class="marker" cx=percent(x) cy=percent(1.0 - y) r="9"></circle>
            <text class="x marker" x=percent(x) y=percent(1.0 - y) dy="4">
                {label}
            </text>
        }
        .into_any(),
    }
}

#[component]
pub fn Plot(
    description: String,
    marks: Vec<Mark>,
    /// Each label with its line's series, or with none for the bars.
    legend: Vec<(Option<&'static str>, String)>,
) -> impl IntoView {
    let key = |(series, label): (Option<&'static str>, String)| {
        let sample = match series {
            Some(series) => view! { <line class="series" data-series=series x2="28" y1="6" y2="6"></line> }.into_any(),
            None => view! { <rect class="bar" x="8" width="14" height="12"></rect> }.into_any(),
        };
        view! {
            <li>
                <svg class="key">{sample}</svg>
                {label}
            </li>
        }
        .into_any()
    };
    view! {
        <div class="figure">
            <svg class="chart" role="img" aria-label=description>
                {marks.into_iter().map(draw).collect::<Vec<_>>()}
            </svg>
            <ul class="legend" aria-hidden="true">
                {legend.into_iter().map(key).collect::<Vec<_>>()}
            </ul>
        </div>
    }
}

/// A chart's facts in text. The table is drawn only once the user asks for it.
#[component]
pub fn Figures(table: Callback<(), Table>) -> impl IntoView {
    let wanted = RwSignal::new(false);
    view! {
        <details class="fold" on:toggle=move |_| wanted.set(true)>
            <summary>{t!(use_store().text(), chart::figures)}</summary>
            {move || wanted.get().then(|| view! { <TextTable table=table.run(()) /> }.into_any())}
        </details>
    }
}

#[cfg(test)]
mod tests {
    use super::round_axis;

    #[test]
    fn an_axis_ends_on_a_round_number_at_or_above_its_data() {
        assert_eq!([0, 3, 6, 11, 292, 1000].map(round_axis), [(1, 1), (1, 3), (2, 3), (5, 3), (100, 3), (200, 5)]);
    }
}
