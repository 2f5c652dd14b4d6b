//! The changes that the planner can make with one click.

use crate::catalog::{Region, Sku};
use crate::engine::resize;
use crate::scenario::{Hosting, Scenario};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fix {
    SwitchOn,
    SetMinimum,
    UpgradeStorage,
    /// Back to the redundancy that the region's zones call for.
    ResetStorage,
    OverProvision,
    CoverPeak,
    RaiseFlexMaximum(u64),
    /// The same workload, zone redundant, on this size in this region.
    Move(&'static Sku, &'static Region),
}

impl Fix {
    pub fn apply(self, scenario: &Scenario) -> Scenario {
        let mut fixed = match self {
            Self::Move(sku, _) if sku != scenario.hosting.sku() => resize::rehost(scenario, sku),
            _ => scenario.clone(),
        };
        match (self, &mut fixed.hosting) {
            (Self::SwitchOn, _) => resize::make_zone_redundant(&mut fixed),
            (Self::SetMinimum, _) => resize::raise_to_minimum(&mut fixed),
            (Self::UpgradeStorage, _) => resize::upgrade_storage(&mut fixed),
            (Self::OverProvision, _) => resize::over_provision(&mut fixed),
            (Self::CoverPeak, _) => resize::cover_peak(&mut fixed),
            (Self::RaiseFlexMaximum(count), Hosting::Flex(flex)) => flex.max_instances = count,
            (Self::RaiseFlexMaximum(_), _) => {}
            (Self::ResetStorage, hosting) => {
                if let Hosting::Flex(flex) = hosting {
                    flex.deployment_storage = None;
                }
                fixed.storage.host = None;
            }
            (Self::Move(sku, region), _) => {
                fixed.region = region;
                resize::make_zone_redundant(&mut fixed);
                if sku != scenario.hosting.sku() && matches!(fixed.hosting, Hosting::Dedicated { .. }) {
                    keep_standing_cores(scenario, &mut fixed);
                    resize::cover_peak(&mut fixed);
                }
            }
        }
        fixed
    }
}

/// A Dedicated plan does not scale by itself, so one that replaces another must not shrink it.
fn keep_standing_cores(old: &Scenario, new: &mut Scenario) {
    if let (Hosting::Dedicated { sku: from, instances: had, .. }, Hosting::Dedicated { sku, instances, .. }) =
        (&old.hosting, &mut new.hosting)
    {
        *instances = (had * from.millicores).div_ceil(sku.millicores).max(*instances);
    }
}
