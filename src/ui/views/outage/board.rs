//! The zones that the user can fail, and what serves at each stage.

use crate::engine::capacity::Pool;
use crate::engine::drill::{Cell as Instances, Drill, Frame, Moment, Stage, Status};
use crate::keyword::Keyword;
use crate::link::Key;
use crate::report::answer::{Answer, Tone};
use crate::report::table::{Heading, Row, Table};
use crate::text::{Arg, names, t};
use crate::ui::store::use_store;
use crate::ui::views::stages::Stages;
use crate::ui::widgets::chart::{Figures, Mark, Plot, linear_axis};
use crate::ui::widgets::controls::{Switch, choices};
use crate::ui::widgets::section::{Card, Cited, Sign, note};
use crate::ui::widgets::zones::{Chip, ChipLegend, Chips, MomentChoice, storage_bars};
use leptos::prelude::*;

/// Further scale groups appear in the table under the charts.
const MOST_CHARTS: usize = 6;

#[component]
pub fn Board(drill: Memo<Drill>, frames: Memo<Vec<Frame>>) -> impl IntoView {
    let store = use_store();
    let (text, stage) = (store.text(), Memo::new(move |_| drill.get().stage.index()));
    let diagram = move || {
        let (answer, drill, frames) = (store.answer.read(), drill.get(), frames.read());
        let (frame, running) = (&frames[drill.stage.index()], frames[0].total_serving());
        let caveat = match answer.assessment.spread {
            true => (running > answer.capacity().billed())
                .then(|| t!(text, outage::best_effort, count = answer.capacity().survivors())),
            false => Some(t!(text, outage::worst_case)),
        };
        let zone = |zone: usize| {
            let sum = |count: fn(&Instances) -> u64| frame.cells.iter().map(|cells| count(&cells[zone])).sum::<u64>();
            let counts = vec![
                (Chip::Running, sum(|cell| cell.running)),
                (Chip::Temporary, sum(|cell| cell.temporary)),
                (Chip::Lost, sum(|cell| cell.lost)),
            ];
            let is_down = frame.zone_down && zone == drill.zone;
            let next = if is_down { Stage::Restored } else { Stage::CutOff };
            let click = move |_| {
                store.show(&|display| (display.failed_zone, display.stage) = (Some(zone as u64 + 1), Some(next)))
            };
            let (state, prompt) = match is_down {
                true => (t!(text, outage::down), t!(text, outage::restore)),
                false => ((counts[0].1 + counts[1].1).text(text), t!(text, outage::fail)),
            };
            view! {
                <button type="button" class="zone" aria-pressed=is_down.to_string() on:click=click>
                    <span class="zone-name">{t!(text, zones::zone, number = zone + 1)} <b>{state}</b></span>
                    <Chips counts />
                    <small>{prompt}</small>
                </button>
            }
        };
        view! {
            <p class="note" data-running=running>
                {t!(text, outage::moment, when = text.name(names::when, drill.moment), count = running)}
            </p>
            {caveat.map(note)}
            <div class="zones">{(0..answer.scenario().zones as usize).map(zone).collect_view()}</div>
            {storage_bars(answer.storage_accounts(frame.zone_down))}
        }
    };
    let tools = view! {
        <div class="buttons">
            <MomentChoice />
            <Switch setting=Key::Replacements label=t!(text, outage::replacements) />
        </div>
    };
    view! {
        <Card title=t!(text, outage::title) tools=tools.into_any()>
            <div class="diagram">{diagram} <ChipLegend kinds=vec![Chip::Running, Chip::Temporary, Chip::Lost] /></div>
            <Stages setting=Key::Stage stages=choices(text, names::stage) current=stage />
        </Card>
    }
}

fn serving(frame: &Frame, pool: usize) -> u64 {
    if frame.status == Status::DownStorage { 0 } else { frame.serving(pool) }
}

fn pool_name(answer: &Answer, pool: usize) -> String {
    if answer.capacity().pools.len() > 1 {
        answer.group(&answer.scenario().workload, pool)
    } else {
        t!(answer, outage::whole_plan)
    }
}

#[component]
pub fn Serving(drill: Memo<Drill>, frames: Memo<Vec<Frame>>) -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let charts = move || {
        let (answer, frames) = (store.answer.read(), frames.read());
        let chart = |(index, pool): (usize, &Pool)| {
            let name = pool_name(&answer, index);
            let (mut marks, top) = linear_axis(frames[0].serving(index).max(pool.peak), &|count| text.compact(count));
            for (stage, frame) in frames.iter().enumerate() {
                marks.push(Mark::Bar {
                    index: stage,
                    of: frames.len(),
                    height: serving(frame, index) as f64 / top,
                    is_current: stage == drill.get().stage.index(),
                });
                marks.push(Mark::Tick((stage as f64 + 0.5) / frames.len() as f64, (stage + 1).to_string()));
            }
            let mut legend = vec![(None, name.clone())];
            if pool.peak > 0 {
                marks.push(Mark::Line {
                    series: "needed",
                    points: [0.0, 1.0].map(|x| (x, pool.peak as f64 / top)).to_vec(),
                });
                legend.push((Some("needed"), t!(text, outage::peak, count = pool.peak)));
            }
            view! { <Plot description=[t!(text, outage::capacity), name].join(" · ") marks legend /> }
        };
        view! {
            <div class="small-charts">
                {answer.capacity().pools.iter().take(MOST_CHARTS).enumerate().map(chart).collect_view()}
            </div>
            {answer.capacity().peak().is_none().then(|| note(t!(text, outage::no_peak)))}
        }
    };
    let table = Callback::new(move |()| {
        let (answer, frames) = (store.answer.read(), frames.read());
        let mut headings =
            vec![Heading::words(t!(text, outage::pool)), Heading::numbers(text.name(names::moment, Moment::Peak))];
        headings.extend(Stage::ALL.iter().map(|stage| Heading::numbers(text.name(names::stage, *stage))));
        let row = |(index, pool): (usize, &Pool)| {
            let counts = [pool.peak].into_iter().chain(frames.iter().map(|frame| serving(frame, index)));
            Row::of(
                [pool_name(&answer, index)]
                    .into_iter()
                    .chain(counts.map(|count| count.text(text)))
                    .map(Into::into)
                    .collect(),
            )
        };
        Table {
            title: t!(text, outage::capacity),
            headings,
            rows: answer.capacity().pools.iter().enumerate().map(row).collect(),
        }
    });
    view! { <Card title=t!(text, outage::capacity)>{charts} <Figures table /></Card> }
}

#[component]
pub fn Meanwhile(frames: Memo<Vec<Frame>>) -> impl IntoView {
    let (text, goes_down) =
        (use_store().text(), Memo::new(move |_| frames.read()[Stage::Rerouted.index()].status.is_down()));
    let item = |tone, text, rules| {
        view! {
            <li>
                <Sign tone />
                <Cited class="" text rules />
            </li>
        }
        .into_any()
    };
    let assured = move || match goes_down.get() {
        true => vec![item(Tone::Bad, t!(text, outage::nothing_assured), "ZR-GEN-2 ST-2")],
        false => vec![
            item(Tone::Good, t!(text, outage::keeps_serving), "FAIL-7 FAIL-2"),
            item(Tone::Good, t!(text, outage::no_data_loss), "FAIL-5"),
        ],
    };
    view! {
        <Card title=t!(text, outage::meanwhile)>
            <ul class="findings">
                {assured} {item(Tone::Warning, t!(text, outage::may_not_work), "FAIL-7")}
                {item(Tone::Warning, t!(text, outage::no_notice), "FAIL-3")}
            </ul>
        </Card>
    }
}
