//! Writes the price file that `Catalog::parse` reads.

use crate::catalog::{Meter, Price, Savings};
use crate::keyword::Keyword;
use std::collections::{BTreeMap, BTreeSet};

const HEADING: &str =
    "# Azure list prices in USD, from the Azure Retail Prices API. docs/data.md describes the format.";

/// By meter, savings plan and place.
pub type Prices = BTreeMap<(Meter, Savings, String), Price>;

pub fn render(prices: &Prices) -> String {
    let places: BTreeSet<&str> = prices.keys().map(|(.., place)| place.as_str()).collect();
    let mut rows: BTreeMap<String, BTreeMap<&str, String>> = BTreeMap::new();
    for ((meter, savings, place), price) in prices {
        rows.entry(format!("{}\t{}\t{}", meter.id(), savings.word(), price.read))
            .or_default()
            .insert(place, cell(price));
    }
    let line = |start: &str, cells: Vec<&str>| format!("{start}\t{}\n", cells.join("\t"));
    let body = rows.iter().map(|(start, cells)| {
        line(start, places.iter().map(|place| cells.get(place).map_or("-", String::as_str)).collect())
    });
    format!("{HEADING}\n{}{}", line("meter\tsavings\tread", places.iter().copied().collect()), body.collect::<String>())
}

pub fn cell(price: &Price) -> String {
    let tiers = price
        .tiers
        .iter()
        .map(|tier| if tier.from == 0 { tier.rate.to_string() } else { format!("{}={}", tier.from, tier.rate) });
    tiers.collect::<Vec<_>>().join(";")
}
