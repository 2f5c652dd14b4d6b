//! A small world map of the regions in the table, marked by support or by price.

use crate::catalog::Support;
use crate::engine::compare::RegionRow;
use crate::keyword::Keyword;
use crate::link::{Key, MapColour};
use crate::text::messages::names;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::card;
use crate::ui::widgets::controls::named_segments;
use rust_decimal::Decimal;

/// Land as horizontal strokes, in degrees. From Natural Earth, which is in the public domain.
const LAND: &str = include_str!("../../../data/land.path");
/// Left, top, width and height.
const WORLD: [i64; 4] = [-140, -74, 324, 130];
const MARGIN: i64 = 14;
const PRICE_BANDS: [&str; 3] = ["low", "middle", "high"];

pub fn draw(cx: &Cx, rows: &[&RegionRow]) -> Node {
    let prices = || rows.iter().filter_map(|row| row.comparable_monthly());
    let (lowest, highest) = (prices().min().unwrap_or_default(), prices().max().unwrap_or_default());
    let band_top =
        |band: usize| lowest + (highest - lowest) * Decimal::from(band + 1) / Decimal::from(PRICE_BANDS.len());
    let mark_of = |row: &RegionRow| match (cx.display.map, row.comparable_monthly()) {
        (MapColour::Support, _) => row.judgement.support.word(),
        (MapColour::Price, Some(cost)) => PRICE_BANDS[(0..2).take_while(|band| cost > band_top(*band)).count()],
        (MapColour::Price, None) => Support::No.word(),
    };
    let (view_box, zoom) = frame(rows);
    let place = |row: &&RegionRow| {
        let (latitude, longitude) = row.region.position?;
        let name = [
            row.region.text(cx),
            cx.name(names::support, row.judgement.support.word()),
            cx.money.amount_or_unknown(row.monthly),
        ]
        .join(" · ");
        let mark = mark(mark_of(row), longitude as i64, -latitude as i64, zoom).with(h!("title", name));
        Some(mark.flag("data-current", row.region == cx.scenario.region))
    };
    let map = h!("svg.map", h!("path.land").attr("d", LAND.trim()), each(&mut rows.iter().filter_map(place)));
    let map = map.attr("viewBox", &view_box).attr("role", "img").attr("aria-label", &t!(cx, map::description));

    let key = |kind: &str, label: String| {
        h!("li", h!("svg.map-key", mark(kind, 0, 0, 1)).attr("viewBox", "-4 -4 8 8"), label)
    };
    let keys = match cx.display.map {
        MapColour::Support => {
            each(&mut Support::ALL.iter().map(|support| key(support.word(), cx.name(names::support, support.word()))))
        }
        MapColour::Price => {
            let bands = PRICE_BANDS
                .iter()
                .enumerate()
                .map(|(band, kind)| key(kind, t!(cx, map::up_to, cx.money.amount(band_top(band)))));
            each(&mut bands.into_iter()).with(key(Support::No.word(), t!(cx, map::no_price)))
        }
    };
    let colour = named_segments(cx, Key::Map, &t!(cx, map::colour), names::map_colour, cx.display.map.word());
    card(t!(cx, map::title), colour).with(map).with(h!("ul.legend", keys).decorative())
}

/// The whole world, or a half or third of it where the filter leaves only neighbours. Also gives that divisor.
fn frame(rows: &[&RegionRow]) -> (String, i64) {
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
fn mark(kind: &str, x: i64, y: i64, zoom: i64) -> Node {
    let hundredths = match kind {
        "no" => 130,
        "low" => 200,
        "high" => 360,
        _ => 270,
    };
    let radius = Decimal::new(hundredths * 3 / (2 * zoom + 1), 2).to_string();
    h!("circle.mark").attr("data-kind", kind).attr("cx", &x.to_string()).attr("cy", &y.to_string()).attr("r", &radius)
}
