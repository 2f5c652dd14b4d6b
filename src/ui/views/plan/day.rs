//! Instances needed and instances billed, through a weekday.

use crate::engine::usage::Hour;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::chart::{Chart, bar_key, figures, line_key};
use crate::ui::widgets::{card, numeric, row_heading};

pub fn draw(cx: &Cx) -> Node {
    let day = &cx.assessment.quote.usage.day;
    let most = |count: fn(&Hour) -> u64| day.iter().map(count).max().unwrap_or(0);
    let (needed, billed) = (most(|hour| hour.needed), most(|hour| hour.billed));
    let clock = |hour: usize| format!("{hour:02}:00");

    let mut chart = Chart::new(&t!(cx, day::summary, needed, billed));
    let top = chart.linear_axis(needed.max(billed), &|count| cx.compact(count));
    for (index, hour) in day.iter().enumerate() {
        chart.bar("rect.bar", index, day.len(), hour.billed as f64 / top);
    }
    (0..=4).for_each(|quarter| chart.x_label(quarter as f64 / 4.0, clock(quarter * 6)));
    let steps = day
        .iter()
        .enumerate()
        .flat_map(|(index, hour)| [index, index + 1].map(|edge| (edge as f64 / 24.0, hour.needed as f64 / top)));
    chart.line("needed", &mut steps.into_iter());

    let title = t!(cx, day::title);
    let legend = Node::list().with(bar_key(t!(cx, day::billed))).with(line_key("needed", t!(cx, day::needed)));
    let row = |(index, hour): (usize, &Hour)| {
        h!(
            "tr",
            row_heading(clock(index).into()),
            h!("td.number", hour.needed.text(cx)),
            h!("td.number", hour.billed.text(cx))
        )
    };
    let columns = [t!(cx, day::hour), numeric(t!(cx, day::needed)), numeric(t!(cx, day::billed))];
    let table = figures(cx, &title, &columns, each(&mut day.iter().enumerate().map(row)));
    card(title, Node::nothing()).with(chart.finish(legend)).with(table)
}
