//! Candidates for the second region.

use super::DurableState;
use crate::catalog::{Catalog, Region, Support, round_trip_ms};
use crate::engine::compare::{RegionRow, by_region};
use crate::engine::limits::Limit;
use crate::scenario::{Hosting, Scenario};

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub row: RegionRow,
    pub paired: bool,
    pub round_trip_ms: Option<u64>,
}

/// Best first: the pair if state is copied there, then those that the user welcomes and that are listed for the design,
/// and then by pairing, round trip and price.
pub fn suggestions(scenario: &Scenario, catalog: &Catalog, most: usize) -> Vec<Suggestion> {
    let here = scenario.region;
    let usable = |region: &Region| region != here && region.shares_cloud_with(here) && !region.restricted;
    // The second region gets whatever storage it offers.
    let can_host =
        |row: &RegionRow| row.judgement.blocker().is_none_or(|limit| matches!(limit, Limit::StorageNotOffered(..)));
    let rows = by_region(scenario, catalog).into_iter();
    let mut rest: Vec<Suggestion> = rows
        .filter(|row| usable(row.region) && scenario.allows(row.region) && can_host(row))
        .map(|row| Suggestion {
            paired: here.pair() == Some(row.region),
            round_trip_ms: round_trip_ms(here, row.region),
            row,
        })
        .collect();

    let wants_zones = scenario.zone_redundant && scenario.hosting.sku().tier.has_zones();
    let needs_pair = DurableState::needs_geo_storage(scenario);
    let rank = |suggestion: &Suggestion| {
        let row = &suggestion.row;
        let offered = if let Hosting::Flex(_) = scenario.hosting { row.region.flex } else { Support::Yes };
        let support = if wants_zones { row.judgement.support } else { offered };
        let outside_search = scenario.search.regions.as_ref().is_some_and(|wanted| !wanted.contains(row.region));
        let place = (needs_pair && !suggestion.paired, !scenario.welcomes(row.region), support, outside_search);
        (place, row.monthly.is_none(), !suggestion.paired, suggestion.round_trip_ms.unwrap_or(u64::MAX), row.monthly)
    };
    let take_best = || Some(rest.remove((0..rest.len()).min_by_key(|index| rank(&rest[*index]))?));
    std::iter::from_fn(take_best).take(most).collect()
}
