//! The current design, unchanged, in every region.

use crate::catalog::{Catalog, Plan, Region, Sku, Support};
use crate::engine::bill::Cashier;
use crate::engine::findings::{Limit, exceeded_limits};
use crate::engine::support::{self, zone_support};
use crate::engine::usage::{self, Usage};
use crate::scenario::{Hosting, Scenario};
use rust_decimal::Decimal;

#[derive(Clone, Debug)]
pub struct RegionRow {
    pub region: &'static Region,
    /// For the current size.
    pub support: Support,
    /// For Flex, Premium and Dedicated.
    pub by_plan: [Support; 3],
    /// Whether the cost is that of a zone-redundant plan.
    pub spread: bool,
    pub monthly: Option<Decimal>,
    /// A limit of the region's that stops the plan from being deployed there.
    pub blocker: Option<Limit>,
}

pub fn by_region(scenario: &Scenario, catalog: &Catalog) -> Vec<RegionRow> {
    let sku = scenario.hosting.sku();
    let sizes = [Plan::Flex, Plan::Premium, Plan::Dedicated]
        .map(|plan| if plan == sku.plan() && sku.tier.has_zones() { sku } else { Sku::default_for(plan) });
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
        let mut limits = exceeded_limits(&moved, &usage.capacity).into_iter();
        RegionRow {
            region,
            support: zone_support(&moved, sku, region),
            by_plan: sizes.map(|size| zone_support(&moved, size, region)),
            spread,
            monthly: Cashier::for_region(&moved, catalog).bill(&usage.quantities).monthly(),
            blocker: limits.find(|limit| limit.stops_deployment() && !matches!(limit, Limit::StorageNotOffered(_))),
        }
    };
    Region::all().iter().map(row).collect()
}
