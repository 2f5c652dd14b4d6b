//! Plain SVG charts. Positions are percentages, so that a chart fits any width while its text keeps its size.

use super::{fold, headings, table};
use crate::text::t;
use crate::ui::context::Cx;
use crate::ui::markup::{Node, h};
use rust_decimal::Decimal;

/// From 0 at the left or bottom to 1 at the right or top.
pub type Fraction = f64;

fn thousandths(fraction: Fraction) -> i64 {
    (fraction.clamp(0.0, 1.0) * 1000.0).round() as i64
}

pub fn percent(fraction: Fraction) -> String {
    Decimal::new(thousandths(fraction), 1).to_string() + "%"
}

/// The step and the number of steps of an axis that runs from 0 to a round number at or above `highest`.
pub fn round_axis(highest: u64) -> (u64, u64) {
    let steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let step = steps.into_iter().find(|step| highest.div_ceil(*step) <= 5).unwrap_or(u64::MAX);
    (step, highest.div_ceil(step).max(1))
}

pub struct Chart(Node);

impl Chart {
    pub fn new(description: &str) -> Self {
        Self(h!("svg.chart").attr("role", "img").attr("aria-label", description))
    }

    /// Draws a linear axis, and returns the value at its top.
    pub fn linear_axis(&mut self, highest: u64, label: &dyn Fn(u64) -> String) -> f64 {
        let (step, steps) = round_axis(highest);
        (0..=steps).for_each(|index| self.grid_line(index as f64 / steps as f64, label(index * step)));
        step as f64 * steps as f64
    }

    pub fn grid_line(&mut self, y: Fraction, label: String) {
        self.rule("line.grid", y);
        self.0.push(h!("text.y", label).attr("x", "-8").attr("y", &percent(1.0 - y)).attr("dy", "4"));
    }

    pub fn rule(&mut self, selector: &'static str, y: Fraction) {
        let y = percent(1.0 - y);
        self.0.push(h!(selector).attr("x2", "100%").attr("y1", &y).attr("y2", &y));
    }

    /// A line from top to bottom, with its label above.
    pub fn upright(&mut self, x: Fraction, label: String) {
        let x = percent(x);
        self.0.push(h!("line.grid").attr("x1", &x).attr("x2", &x).attr("y2", "100%"));
        self.0.push(h!("text.x", label).attr("x", &x).attr("dy", "-3"));
    }

    pub fn x_label(&mut self, x: Fraction, label: String) {
        self.0.push(h!("text.x", label).attr("x", &percent(x)).attr("y", "100%").attr("dy", "18"));
    }

    /// The bar at `index` of `count`.
    pub fn bar(&mut self, selector: &'static str, index: usize, count: usize, height: Fraction) {
        let slot = 1.0 / count as f64;
        let bar = h!(selector).attr("x", &percent((index as f64 + 0.1) * slot)).attr("width", &percent(slot * 0.8));
        self.0.push(bar.attr("y", &percent(1.0 - height)).attr("height", &percent(height)));
    }

    pub fn line(&mut self, series: &str, points: &mut dyn Iterator<Item = (Fraction, Fraction)>) {
        let points: Vec<String> = points.map(|(x, y)| format!("{},{}", thousandths(x), thousandths(1.0 - y))).collect();
        let line = h!("polyline.series").attr("data-series", series).attr("points", &points.join(" "));
        self.0.push(h!("svg", line).attr("viewBox", "0 0 1000 1000").attr("preserveAspectRatio", "none"));
    }

    pub fn marker(&mut self, x: Fraction, y: Fraction, label: String) {
        let (x, y) = (percent(x), percent(1.0 - y));
        self.0.push(h!("circle.marker").attr("cx", &x).attr("cy", &y).attr("r", "9"));
        self.0.push(h!("text.x.marker", label).attr("x", &x).attr("y", &y).attr("dy", "4"));
    }

    pub fn finish(self, legend: Node) -> Node {
        h!("div.figure", self.0, h!("ul.legend", legend).decorative())
    }
}

pub fn line_key(series: &str, label: String) -> Node {
    h!(
        "li",
        h!("svg.key", h!("line.series").attr("data-series", series).attr("x2", "28").attr("y1", "6").attr("y2", "6")),
        label
    )
}

pub fn bar_key(label: String) -> Node {
    h!("li", h!("svg.key", h!("rect.bar").attr("x", "8").attr("width", "14").attr("height", "12")), label)
}

/// A chart's facts in text.
pub fn figures(cx: &Cx, title: &str, columns: &[String], rows: Node) -> Node {
    fold(t!(cx, chart::figures), table(title, headings(columns), rows))
}

#[cfg(test)]
mod tests {
    use super::round_axis;

    #[test]
    fn an_axis_ends_on_a_round_number_at_or_above_its_data() {
        assert_eq!([0, 3, 6, 11, 292, 1000].map(round_axis), [(1, 1), (1, 3), (2, 3), (5, 3), (100, 3), (200, 5)]);
    }
}
