//! Instances needed and instances billed, through a weekday.

use crate::engine::usage::Hour;
use crate::report::table::{Heading, Row, Table};
use crate::text::{Arg, t};
use crate::ui::store::use_store;
use crate::ui::widgets::chart::{Figures, Mark, Plot, linear_axis};
use crate::ui::widgets::section::Card;
use leptos::prelude::*;

fn clock(hour: usize) -> String {
    format!("{hour:02}:00")
}

#[component]
pub fn Weekday() -> impl IntoView {
    let store = use_store();
    let (text, day) = (store.text(), Memo::new(move |_| store.answer.read().assessment.quote.usage.day));
    let plot = move || {
        let day = day.get();
        let most = |count: fn(&Hour) -> u64| day.iter().map(count).max().unwrap_or(0);
        let (needed, billed) = (most(|hour| hour.needed), most(|hour| hour.billed));
        let (mut marks, top) = linear_axis(needed.max(billed), &|count| text.compact(count));
        let hours = || day.iter().enumerate();
        marks.extend(hours().map(|(index, hour)| Mark::Bar {
            index,
            of: day.len(),
            height: hour.billed as f64 / top,
            is_current: false,
        }));
        marks.extend((0..=4).map(|quarter| Mark::Tick(quarter as f64 / 4.0, clock(quarter * 6))));
        let steps = hours()
            .flat_map(|(index, hour)| [index, index + 1].map(|edge| (edge as f64 / 24.0, hour.needed as f64 / top)));
        marks.push(Mark::Line { series: "needed", points: steps.collect() });
        let legend = vec![(None, t!(text, day::billed)), (Some("needed"), t!(text, day::needed))];
        view! { <Plot description=t!(text, day::summary, needed, billed) marks legend /> }
    };
    let table = Callback::new(move |()| {
        let row = |(index, hour): (usize, &Hour)| {
            Row::of(vec![clock(index).into(), hour.needed.text(text).into(), hour.billed.text(text).into()])
        };
        Table {
            title: t!(text, day::title),
            headings: vec![
                Heading::words(t!(text, day::hour)),
                Heading::numbers(t!(text, day::needed)),
                Heading::numbers(t!(text, day::billed)),
            ],
            rows: day.get().iter().enumerate().map(row).collect(),
        }
    });
    view! { <Card title=t!(text, day::title)>{plot} <Figures table /></Card> }
}
