//! The changes that the planner can make with one click.

use crate::catalog::{Plan, Region, Sku};
use crate::engine::capacity::ZONE_REDUNDANT_MINIMUM;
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
                if sku != scenario.hosting.sku() {
                    keep_capacity(scenario, &mut fixed);
                }
            }
        }
        fixed
    }
}

/// Every plan on offer must buy the same capacity, or their prices could not be compared. Only traffic is left to a
/// plan that scales, since its bill counts that.
fn keep_capacity(old: &Scenario, new: &mut Scenario) {
    if let Hosting::Dedicated { sku, instances, .. } = &old.hosting {
        let same_cores = (instances * sku.millicores).div_ceil(new.hosting.sku().millicores);
        if same_cores > ZONE_REDUNDANT_MINIMUM {
            new.hosting.set_instances(&[same_cores]);
        }
    }
    if new.plan() == Plan::Dedicated || new.workload.groups.iter().any(|group| group.peak.is_some()) {
        resize::cover_peak(new);
    }
}
