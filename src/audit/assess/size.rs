//! A plan's size, from the three fields in which files may give it.

use crate::audit::estate::PlanFacts;
use crate::catalog::{Sku, Tier};
use crate::keyword::{folded, same_name};

const LONGEST_SKU_NAME: usize = 12;

/// A size by the name that Azure's APIs use. Flex's real size is its app's memory.
pub fn size(name: &str) -> Option<&'static Sku> {
    Sku::all().iter().find(|sku| same_name(sku.arm_name(), name))
}

/// Where the fields disagree, Azure goes by the name.
pub fn sku_name(plan: &PlanFacts) -> Option<String> {
    let given = plan.sku_name.clone().or_else(|| plan.sku_size.clone()).or_else(|| plan.sku_tier.clone());
    let name = match folded(given.known_str()?).as_str() {
        "dynamic" => "Y1".to_owned(),
        "flexconsumption" => "FC1".to_owned(),
        name => size(name).map_or_else(|| name.to_ascii_uppercase(), |sku| sku.arm_name().to_owned()),
    };
    let looks_like_sku = name.len() <= LONGEST_SKU_NAME && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (looks_like_sku && name.contains(|c: char| c.is_ascii_digit())).then_some(name)
}

pub fn sku_fields_disagree(plan: &PlanFacts, sku: &Sku) -> bool {
    let tier_start = match sku.tier {
        Tier::Consumption => "dynamic",
        Tier::Flex => "flex",
        Tier::ElasticPremium => "elastic",
        Tier::Basic => "basic",
        Tier::Standard => "standard",
        Tier::IsolatedV2 => "isolated",
        Tier::PremiumV2 | Tier::PremiumV3 | Tier::PremiumV4 => "premium",
    };
    let other_tier =
        plan.sku_tier.known_str().is_some_and(|tier| !tier.is_empty() && !folded(tier).starts_with(tier_start));
    other_tier || plan.sku_size.known_str().and_then(size).is_some_and(|other| other.arm_name() != sku.arm_name())
}
