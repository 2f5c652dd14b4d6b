//! Candidates for the second region.

use crate::catalog::{Catalog, Plan, Region, Support, round_trip_ms};
use crate::engine::compare::{RegionRow, by_region};
use crate::scenario::Scenario;

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub row: RegionRow,
    pub paired: bool,
    pub round_trip_ms: Option<u64>,
}

/// Best first: listed for the design, among the regions searched, and priced, then the region's pair, then by round trip, then by price.
pub fn suggestions(scenario: &Scenario, catalog: &Catalog, most: usize) -> Vec<Suggestion> {
    let here = scenario.region;
    let usable = |region: &Region| region != here && region.shares_cloud_with(here) && !region.restricted;
    let rows = by_region(scenario, catalog).into_iter();
    let mut rest: Vec<Suggestion> = rows
        .filter(|row| usable(row.region) && scenario.allows(row.region) && row.blocker.is_none())
        .map(|row| Suggestion {
            paired: here.pair() == Some(row.region),
            round_trip_ms: round_trip_ms(here, row.region),
            row,
        })
        .collect();

    let wants_zones = scenario.zone_redundant && scenario.hosting.sku().tier.has_zones();
    let rank = |suggestion: &Suggestion| {
        let row = &suggestion.row;
        let offered = if scenario.plan() == Plan::Flex { row.region.flex } else { Support::Yes };
        let support = if wants_zones { row.support } else { offered };
        let outside_search = scenario.search.regions.as_ref().is_some_and(|wanted| !wanted.contains(row.region));
        (
            support,
            outside_search,
            row.monthly.is_none(),
            !suggestion.paired,
            suggestion.round_trip_ms.unwrap_or(u64::MAX),
            row.monthly,
        )
    };
    let take_best = || Some(rest.remove((0..rest.len()).min_by_key(|index| rank(&rest[*index]))?));
    std::iter::from_fn(take_best).take(most).collect()
}
