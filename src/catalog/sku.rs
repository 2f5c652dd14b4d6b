//! The plans' tiers and instance sizes.

use super::{Cores, Megabytes, Plan, table};
use crate::keyword::{Keyword, keywords, same_name};
use std::cmp::Ordering;
use std::sync::LazyLock;

keywords! {
    pub enum Os { Linux = "linux", Windows = "windows" }
}

keywords! {
    pub enum Tier {
        Consumption = "consumption",
        Flex = "flex",
        ElasticPremium = "elastic-premium",
        Basic = "basic",
        Standard = "standard",
        PremiumV2 = "premium-v2",
        PremiumV3 = "premium-v3",
        PremiumV4 = "premium-v4",
        IsolatedV2 = "isolated-v2",
    }
}

impl Tier {
    /// ZR-CON-1, ZR-ASP-2.
    pub fn has_zones(self) -> bool {
        !matches!(self, Self::Consumption | Self::Basic | Self::Standard)
    }
}

#[derive(Debug, Eq)]
pub struct Sku {
    /// `EP1`, `P1v3`; a Flex size goes by its memory, `2048`.
    pub name: &'static str,
    pub tier: Tier,
    pub cores: Cores,
    pub memory: Megabytes,
    pub max_instances: u64,
}

/// Each size exists once, so its address identifies it. Price look-ups compare sizes thousands of times in a search.
impl Ord for Sku {
    fn cmp(&self, other: &Self) -> Ordering {
        std::ptr::from_ref(self).cmp(&std::ptr::from_ref(other))
    }
}

impl PartialOrd for Sku {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Sku {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Sku {
    pub fn all() -> &'static [Sku] {
        static ALL: LazyLock<Vec<Sku>> = LazyLock::new(|| {
            let rows = table::rows(include_str!("../../data/skus.tsv"));
            rows.map(|row| Sku::read(&row).expect("a bundled size is well formed")).collect()
        });
        &ALL
    }

    pub fn of(plan: Plan) -> impl Iterator<Item = &'static Sku> {
        Self::all().iter().filter(move |sku| sku.plan() == plan)
    }

    pub fn find(name: &str) -> Option<&'static Sku> {
        Self::all().iter().find(|sku| same_name(sku.name, name))
    }

    pub fn default_for(plan: Plan) -> &'static Sku {
        let name = match plan {
            Plan::Consumption => "Y1",
            Plan::Flex => "2048",
            Plan::Premium => "EP1",
            Plan::Dedicated => "P0v3",
        };
        Self::find(name).expect("each plan's default size is bundled")
    }

    pub fn plan(&self) -> Plan {
        match self.tier {
            Tier::Consumption => Plan::Consumption,
            Tier::Flex => Plan::Flex,
            Tier::ElasticPremium => Plan::Premium,
            Tier::Basic | Tier::Standard | Tier::PremiumV2 | Tier::PremiumV3 | Tier::PremiumV4 | Tier::IsolatedV2 => {
                Plan::Dedicated
            }
        }
    }

    /// The name that Azure's APIs use.
    pub fn arm_name(&self) -> &'static str {
        if self.tier == Tier::Flex { "FC1" } else { self.name }
    }

    fn read(row: &[&'static str]) -> Option<Self> {
        Some(Self {
            name: row[0],
            tier: Tier::from_word(row[1])?,
            cores: Cores::thousandths((table::float(row[2])? * 1000.0) as u64),
            memory: Megabytes(row[3].parse().ok()?),
            max_instances: row[4].parse().ok()?,
        })
    }
}
