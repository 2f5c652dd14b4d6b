//! The current design, unchanged, in every region.

use crate::catalog::{Catalog, Plan, Region, Sku, Support};
use crate::engine::bill::Pricer;
use crate::engine::judgement::{Judgement, judge};
use crate::engine::support::{self, zone_support};
use crate::engine::usage::{self, Usage};
use crate::scenario::{Hosting, Scenario};
use rust_decimal::Decimal;

#[derive(Clone, Debug, PartialEq)]
pub struct RegionRow {
    pub region: &'static Region,
    pub judgement: Judgement,
    /// Zone redundancy for Flex, Premium and Dedicated.
    pub by_plan: [Support; 3],
    /// Billed while idle.
    pub instances: u64,
    pub monthly: Option<Decimal>,
    /// Whether the cost buys what was asked for. A nonzonal price among zone-redundant ones would look cheap.
    pub is_comparable: bool,
}

impl RegionRow {
    pub fn comparable_monthly(&self) -> Option<Decimal> {
        self.monthly.filter(|_| self.is_comparable)
    }
}

/// Among the rows that are listed for the design, and that the user can move to as they are. The current one wins a tie.
pub fn cheapest_region<'a>(scenario: &Scenario, rows: &[&'a RegionRow]) -> Option<&'a RegionRow> {
    let here = scenario.region;
    let is_open = |region: &Region| scenario.allows(region) && (region == here || !region.restricted);
    let usable = rows.iter().filter(|row| row.judgement.support == Support::Yes && is_open(row.region));
    let priced = usable.filter_map(|row| Some((row.comparable_monthly()?, *row)));
    priced.min_by_key(|(monthly, row)| (*monthly, row.region != here)).map(|(_, row)| row)
}

pub fn by_region(scenario: &Scenario, catalog: &Catalog) -> Vec<RegionRow> {
    let sku = scenario.hosting.sku();
    let sizes = [Plan::Flex, Plan::Premium, Plan::Dedicated]
        .map(|plan| if plan == sku.plan() && sku.tier.has_zones() { sku } else { Sku::default_for(plan) });
    let wants_zones = scenario.zone_redundant && sku.tier.has_zones();
    let mut moved = scenario.clone();
    let mut counted: Vec<((bool, u64), Usage)> = Vec::new();
    let row = |region: &'static Region| {
        moved.region = region;
        let spread = support::is_spread(&moved);
        let key = (spread, if let Hosting::Premium(premium) = &moved.hosting { premium.ceiling(region) } else { 0 });
        let index = counted.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            counted.push((key, usage::count(&moved, spread)));
            counted.len() - 1
        });
        let usage = &counted[index].1;
        let judgement = judge(&moved, &usage.capacity);
        RegionRow {
            region,
            by_plan: sizes.map(|size| zone_support(&moved, size, region)),
            instances: usage.capacity.billed(),
            monthly: Pricer::for_region(&moved, catalog).bill(&usage.quantities).monthly(),
            is_comparable: judgement.is_deployable() && spread == wants_zones && usage.unserved == 0,
            judgement,
        }
    };
    Region::all().iter().map(row).collect()
}
