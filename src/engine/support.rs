//! Whether a design can be zone redundant, and whether it is.

use crate::catalog::{Catalog, Redundancy, Region, RegionList, Sku, Support, Tier};
use crate::keyword::keywords;
use crate::scenario::Scenario;

keywords! {
    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Verdict {
        NeedsOtherSku = "needs-other-sku",
        NeedsOtherRegion = "needs-other-region",
        Unknown = "unknown",
        CanEnable = "can-enable",
        WithGaps = "zone-redundant-with-gaps",
        ZoneRedundant = "zone-redundant",
    }
}

impl Verdict {
    /// The first verdict that applies.
    pub fn of(tier_has_zones: bool, support: Support, switched_on: bool, storage_has_gaps: bool) -> Self {
        match support {
            _ if !tier_has_zones => Self::NeedsOtherSku,
            Support::No => Self::NeedsOtherRegion,
            Support::Unknown => Self::Unknown,
            Support::Yes if !switched_on => Self::CanEnable,
            Support::Yes if storage_has_gaps => Self::WithGaps,
            Support::Yes => Self::ZoneRedundant,
        }
    }
}

keywords! {
    pub enum Account { Host = "host", Deployment = "deployment" }
}

pub fn verdict(scenario: &Scenario) -> Verdict {
    let sku = scenario.hosting.sku();
    let support = zone_support(scenario, sku, scenario.region);
    Verdict::of(sku.tier.has_zones(), support, scenario.zone_redundant, has_storage_gap(scenario))
}

/// Zone redundancy for a size in a region, on the scenario's operating system.
pub fn zone_support(scenario: &Scenario, sku: &Sku, region: &Region) -> Support {
    match sku.tier {
        Tier::Consumption | Tier::Basic | Tier::Standard => Support::No,
        Tier::Flex => match own_flex_list(scenario, region) {
            Some(listed) if listed.contains(&region) => Support::Yes,
            Some(_) => Support::No,
            None => region.flex_zones,
        },
        Tier::ElasticPremium if region.premium_max(scenario.hosting.os()) == Some(0) => Support::No,
        Tier::ElasticPremium => region.premium_zones,
        Tier::PremiumV2 | Tier::PremiumV3 => region.app_service_zones,
        // No current list says where these are zone redundant (GAP-7).
        Tier::PremiumV4 | Tier::IsolatedV2 => region.zones.max(Support::Unknown),
    }
}

/// The user's own list, which speaks only for the cloud that their subscription is in.
pub fn own_flex_list<'a>(scenario: &'a Scenario, region: &Region) -> Option<&'a [&'static Region]> {
    scenario.flex_regions.as_deref().filter(|listed| listed.iter().any(|other| other.shares_cloud_with(region)))
}

/// The published list on which a size's support in a region rests.
pub fn governing_list(sku: &Sku, region: &Region) -> RegionList {
    match sku.tier {
        _ if region.zones == Support::No => RegionList::Zones,
        Tier::Flex => RegionList::Flex,
        Tier::ElasticPremium => RegionList::Premium,
        Tier::PremiumV4 | Tier::IsolatedV2 => RegionList::Zones,
        _ => RegionList::AppService,
    }
}

/// A region that is merely not listed is planned as if it offered zone redundancy.
pub fn is_spread(scenario: &Scenario) -> bool {
    scenario.zone_redundant && zone_support(scenario, scenario.hosting.sku(), scenario.region) != Support::No
}

pub fn accounts(scenario: &Scenario) -> impl Iterator<Item = (Account, Redundancy)> {
    let deployment = scenario.deployment_storage().map(|redundancy| (Account::Deployment, redundancy));
    [(Account::Host, scenario.host_storage())].into_iter().chain(deployment)
}

/// ST-2, ST-3, ST-6.
pub fn has_storage_gap(scenario: &Scenario) -> bool {
    accounts(scenario).any(|(_, redundancy)| !redundancy.spans_zones())
}

/// The closest region that anyone can use and that is listed for this size, preferring one with prices.
pub fn nearest_supported(scenario: &Scenario, sku: &Sku, catalog: &Catalog) -> Option<&'static Region> {
    let here = scenario.region;
    Region::all()
        .iter()
        .filter(|region| region.shares_cloud_with(here) && !region.restricted && scenario.allows(region))
        .filter(|region| zone_support(scenario, sku, region) == Support::Yes)
        .min_by_key(|region| (*region != here, catalog.at(region.name).is_empty(), here.remoteness(region)))
}
