//! Measured round trips between regions.

use super::{Date, Region, table};
use std::sync::LazyLock;

const FILE: &str = include_str!("../../data/latency.tsv");

pub fn latency_date() -> Date {
    table::dated(FILE, "measured")
}

/// The median round trip. Some pairs were measured in one direction only, which then stands for both.
pub fn round_trip_ms(from: &Region, to: &Region) -> Option<u64> {
    static MATRIX: LazyLock<Vec<Vec<&str>>> = LazyLock::new(|| table::lines(FILE).collect());
    // Rows and columns list the regions in the same order.
    let index = |region: &Region| MATRIX[0].iter().position(|name| *name == region.name);
    let (from, to) = (index(from)?, index(to)?);
    MATRIX[from][to].parse().or_else(|_| MATRIX[to][from].parse()).ok()
}
