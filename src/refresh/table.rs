//! Writes the price file that `Catalog::parse` reads.

use crate::catalog::{Meter, Price, Provenance, Savings};
use crate::keyword::Keyword;
use std::collections::{BTreeMap, BTreeSet};

const HEADING: &str = "# Azure list prices in USD. docs/data.md describes the format, and what each source means.";

/// By meter, savings plan and place.
pub type Prices = BTreeMap<(Meter, Savings, String), Price>;

pub fn render(prices: &Prices) -> String {
    let places: BTreeSet<&str> = prices.keys().map(|(.., place)| place.as_str()).collect();
    let mut rows: BTreeMap<(String, Savings, Provenance), BTreeMap<&str, String>> = BTreeMap::new();
    for ((meter, savings, place), price) in prices {
        let usual = prices.get(&(*meter, Savings::None, place.clone())).filter(|_| *savings != Savings::None);
        let text = usual.and_then(|usual| multiple(price, usual)).unwrap_or_else(|| cell(price));
        rows.entry((meter.id(), *savings, price.provenance)).or_default().insert(place, text);
    }
    let line = |start: &str, cells: Vec<&str>| format!("{start}\t{}\n", cells.join("\t"));
    let body = rows.iter().map(|((meter, savings, Provenance { read, source }), cells)| {
        line(
            &format!("{meter}\t{}\t{read}\t{}", savings.word(), source.word()),
            places.iter().map(|place| cells.get(place).map_or("-", String::as_str)).collect(),
        )
    });
    format!(
        "{HEADING}\n{}{}",
        line("meter\tsavings\tread\tsource", places.iter().copied().collect()),
        body.collect::<String>()
    )
}

/// A savings plan takes the same part off a whole family of sizes, so its prices compress far better as multiples.
fn multiple(price: &Price, usual: &Price) -> Option<String> {
    let (rate, usual) = (price.tiers[0].rate, usual.paid_tiers()[0].rate);
    let multiple = rate.checked_div(usual)?.round_dp(5).normalize();
    (multiple * usual == rate).then(|| format!("x{multiple}"))
}

pub fn cell(price: &Price) -> String {
    let tiers = price
        .tiers
        .iter()
        .map(|tier| if tier.from == 0 { tier.rate.to_string() } else { format!("{}={}", tier.from, tier.rate) });
    tiers.collect::<Vec<_>>().join(";")
}
