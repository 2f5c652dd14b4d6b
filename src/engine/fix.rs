//! The changes that the planner can make with one click, and all that each of them alters.

use super::capacity::ZONE_REDUNDANT_MINIMUM;
use super::judgement::judge;
use super::{Quote, resize, support, usage};
use crate::catalog::{Os, Redundancy, Region, Sku};
use crate::scenario::{Hosting, Scenario};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fix {
    SwitchOn,
    SetMinimum,
    UpgradeStorage,
    /// Replaces storage that the region does not offer with what its zones call for.
    ResetStorage,
    OverProvision,
    CoverPeak,
    SetMaximum(u64),
    UseLinux,
    /// The same workload, zone redundant, on this size in this region.
    Move(&'static Sku, &'static Region),
}

impl Fix {
    pub fn apply(self, scenario: &Scenario) -> Scenario {
        let mut fixed = match self {
            Self::Move(sku, _) if sku != scenario.hosting.sku() => resize::rehost(scenario, sku),
            _ => scenario.clone(),
        };
        match self {
            Self::SwitchOn => resize::make_zone_redundant(&mut fixed),
            Self::SetMinimum => resize::raise_to_minimum(&mut fixed),
            Self::UpgradeStorage => resize::upgrade_storage(&mut fixed),
            Self::ResetStorage => resize::reset_storage(&mut fixed),
            Self::OverProvision => resize::over_provision(&mut fixed),
            Self::CoverPeak => resize::cover_peak(&mut fixed),
            Self::SetMaximum(count) => fixed.hosting.set_maximum(count),
            Self::UseLinux => fixed.hosting.set_os(Os::Linux),
            Self::Move(sku, region) => {
                fixed.region = region;
                fixed.recovery.secondary.take_if(|secondary| *secondary == region);
                resize::make_zone_redundant(&mut fixed);
                if sku != scenario.hosting.sku() {
                    keep_capacity(scenario, &mut fixed);
                    resize::keep_largest_app(scenario, &mut fixed);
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
        let same_cores = (sku.cores * *instances).div_ceil(new.hosting.sku().cores);
        if same_cores > ZONE_REDUNDANT_MINIMUM {
            new.hosting.set_instances(&[same_cores]);
        }
    }
    if !new.plan().scales_by_events() || new.workload.groups.iter().any(|group| group.peak.is_some()) {
        resize::cover_peak(new);
    }
    let capacity = usage::count(old, support::is_spread(old)).capacity;
    if judge(old, &capacity).carries_peak == Some(true) {
        resize::over_provision(new);
    }
}

/// One way in which a design differs from an earlier one, with its new value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Size(&'static Sku),
    Os(Os),
    Region(&'static Region),
    /// The new region is in another geography than this one.
    LeavesGeographyOf(&'static Region),
    ZoneRedundancy,
    Instances(u64),
    /// Summed over the scale groups, with those that Azure adds.
    AlwaysReady(u64),
    /// How many apps have another always-ready count.
    Apps(usize),
    Maximum(u64),
    HostStorage(Redundancy),
    /// `None` is the host account.
    DeploymentStorage(Option<Redundancy>),
    /// A stated peak or concurrency, converted to the new size.
    LoadRestated,
    SecondRegionCleared,
}

/// Found by comparing the two designs, so that no fix can change something unannounced.
pub fn changes(before: &Quote, after: &Quote) -> Vec<Change> {
    let (old, new) = (&before.scenario, &after.scenario);
    let (size, same_plan) = (new.hosting.sku(), old.plan() == new.plan());
    let configured = |quote: &Quote| quote.capacity().sum(|pool| pool.configured);
    let count = configured(after);
    let apps = old.hosting.stated_apps().zip(new.hosting.stated_apps()).filter(|(old, new)| old != new).count();
    let maximum = new.hosting.maximum().filter(|new| same_plan && old.hosting.maximum() != Some(*new));
    let found = [
        (size != old.hosting.sku()).then_some(Change::Size(size)),
        (new.hosting.os() != old.hosting.os()).then_some(Change::Os(new.hosting.os())),
        (new.region != old.region).then_some(Change::Region(new.region)),
        (new.region.geography != old.region.geography).then_some(Change::LeavesGeographyOf(old.region)),
        (new.zone_redundant != old.zone_redundant).then_some(Change::ZoneRedundancy),
        (count != configured(before)).then_some(if new.plan().scales_by_group() {
            Change::AlwaysReady(after.capacity().billed())
        } else {
            Change::Instances(count)
        }),
        (apps > 0).then_some(Change::Apps(apps)),
        maximum.map(Change::Maximum),
        (new.host_storage() != old.host_storage()).then_some(Change::HostStorage(new.host_storage())),
        (new.deployment_storage() != old.deployment_storage())
            .then_some(Change::DeploymentStorage(new.deployment_storage())),
        (new.workload != old.workload).then_some(Change::LoadRestated),
        (new.recovery.secondary != old.recovery.secondary).then_some(Change::SecondRegionCleared),
    ];
    found.into_iter().flatten().collect()
}
