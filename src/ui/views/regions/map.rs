//! A small world map of the regions in the table, marked by support or by price.

use crate::catalog::{Region, Support};
use crate::engine::compare::RegionRow;
use crate::keyword::Keyword;
use crate::link::{Key, MapColour};
use crate::text::{Arg, names, t};
use crate::ui::store::use_store;
use crate::ui::widgets::controls::{Segments, choices};
use crate::ui::widgets::section::Card;
use leptos::prelude::*;
use rust_decimal::Decimal;

/// Land as horizontal strokes, in degrees. From Natural Earth, which is in the public domain.
const LAND: &str = include_str!("../../../../data/land.path");
/// Left, top, width and height.
const WORLD: [i64; 4] = [-140, -74, 324, 130];
const MARGIN: i64 = 14;
const PRICE_BANDS: [&str; 3] = ["low", "middle", "high"];

#[component]
pub fn RegionMap(shown: Memo<Vec<RegionRow>>) -> impl IntoView {
    let store = use_store();
    let (text, colour) = (store.text(), Memo::new(move |_| store.display().map));
    let frame = Memo::new(move |_| frame(&shown.read()));
    // The highest price in each band.
    let bands = Memo::new(move |_| {
        let shown = shown.read();
        let prices =
            || shown.iter().filter(|_| colour.get() == MapColour::Price).filter_map(RegionRow::comparable_monthly);
        let (lowest, highest) = (prices().min().unwrap_or_default(), prices().max().unwrap_or_default());
        [1, 2, 3].map(|band| lowest + (highest - lowest) * Decimal::from(band) / Decimal::from(PRICE_BANDS.len()))
    });
    let dots = Memo::new(move |_| {
        let (answer, by_price) = (store.answer.read(), colour.get() == MapColour::Price);
        let dot = |row: &RegionRow| {
            let (kind, label) = match row.comparable_monthly() {
                _ if !by_price => (row.judgement.support.word(), text.name(names::support, row.judgement.support)),
                Some(cost) => (
                    PRICE_BANDS[bands.get()[..2].iter().filter(|top| cost > **top).count()],
                    answer.money().amount(cost),
                ),
                None => (Support::No.word(), t!(text, map::no_price)),
            };
            (row.region, kind, label, row.region == answer.scenario().region)
        };
        shown.read().iter().map(dot).collect::<Vec<_>>()
    });
    let place = move |(region, kind, label, is_current): (&Region, &'static str, String, bool)| {
        let (latitude, longitude) = region.position?;
        Some(view! {
            <circle
                class="mark"
                data-kind=kind
                data-current=is_current
                cx=longitude as i64
                cy=-latitude as i64
                r=radius(kind, frame.read().1)
            >
                {leptos::svg::title().child([region.text(text), label].join(" · "))}
            </circle>
        })
    };
    let legend =
        move || {
            let mut keys: Vec<(&str, String)> = Vec::new();
            if colour.get() == MapColour::Support {
                keys.extend(Support::ALL.iter().map(|support| (support.word(), text.name(names::support, *support))));
            } else {
                keys.extend(PRICE_BANDS.into_iter().zip(
                    bands.get().map(|top| t!(text, map::up_to, amount = store.answer.read().money().amount(top))),
                ));
                keys.push((Support::No.word(), t!(text, map::no_price)));
            }
            let key = |(kind, label)| {
                view! {
                    <li>
                        <svg class="map-key" viewBox="-4 -4 8 8">
                            <circle class="mark" data-kind=kind r=radius(kind, 1)></circle>
                        </svg>
                        {label}
                    </li>
                }
            };
            keys.into_iter().map(key).collect_view()
        };
    let tools =
        view! { <Segments setting=Key::Map label=t!(text, map::colour) choices=choices(text, names::map_colour) /> }
            .into_any();
    view! {
        <Card title=t!(text, map::title) tools>
            <svg class="map" viewBox=move || frame.get().0 role="img" aria-label=t!(text, map::description)>
                <path class="land" d=LAND.trim()></path>
                {move || dots.get().into_iter().filter_map(place).collect_view()}
            </svg>
            <ul class="legend" aria-hidden="true">
                {legend}
            </ul>
        </Card>
    }
}

/// The whole world, or a half or third of it where the filter leaves only neighbours. Also gives that divisor.
fn frame(rows: &[RegionRow]) -> (String, i64) {
    let span = |coordinate: fn((f64, f64)) -> f64| {
        let values = || rows.iter().filter_map(|row| row.region.position).map(|position| coordinate(position) as i64);
        (values().min().unwrap_or(WORLD[0]), values().max().unwrap_or(WORLD[2]))
    };
    let ((west, east), (north, south)) = (span(|(_, longitude)| longitude), span(|(latitude, _)| -latitude));
    let [_, _, width, height] = WORLD;
    let zoom = (width / (east - west + MARGIN)).min(height / (south - north + MARGIN)).clamp(1, 3);
    let (width, height) = (width / zoom, height / zoom);
    let view = if zoom == 1 { WORLD } else { [(west + east - width) / 2, (north + south - height) / 2, width, height] };
    (view.map(|number| number.to_string()).join(" "), zoom)
}

/// Kinds differ in size and fill as well as colour.
fn radius(kind: &str, zoom: i64) -> String {
    let hundredths = match kind {
        "no" => 130,
        "low" => 200,
        "high" => 360,
        _ => 270,
    };
    Decimal::new(hundredths * 3 / (2 * zoom + 1), 2).to_string()
}
