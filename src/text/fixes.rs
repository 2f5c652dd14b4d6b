//! What a fix's button says: its name, its price, and everything else that it changes.

use super::{Arg, Locale, Money, names, t};
use crate::engine::Quote;
use crate::engine::bill::cents;
use crate::engine::fix::{Change, Fix, changes};
use crate::scenario::Scenario;

impl Locale {
    pub fn fix_label(&self, fix: Fix, before: &Scenario, after: &Scenario) -> String {
        match fix {
            Fix::SwitchOn => t!(self, fix::switch_on),
            Fix::SetMinimum => t!(self, fix::set_minimum),
            Fix::UpgradeStorage | Fix::ResetStorage if before.host_storage() != after.host_storage() => {
                t!(self, fix::use_storage, kind = after.host_storage().label())
            }
            Fix::UpgradeStorage => t!(self, fix::upgrade_deployment_storage),
            Fix::ResetStorage => t!(self, fix::use_host_account),
            Fix::OverProvision => t!(self, fix::over_provision),
            Fix::CoverPeak => t!(self, fix::cover_peak),
            Fix::SetMaximum(count) => t!(self, fix::set_maximum, count),
            Fix::UseLinux => t!(self, fix::use_linux),
            Fix::Move(sku, region) if sku == before.hosting.sku() => t!(self, fix::move_region, region),
            Fix::Move(sku, region) if region == before.region => t!(self, fix::move_plan, size = sku),
            Fix::Move(sku, region) => t!(self, fix::move_both, size = sku, region),
        }
    }

    fn change(&self, change: Change) -> String {
        match change {
            Change::Size(sku) => sku.text(self),
            Change::Os(os) => self.name(names::os, os),
            Change::Region(region) => region.text(self),
            Change::LeavesGeographyOf(region) => t!(self, change::leaves_geography, region),
            Change::ZoneRedundancy => t!(self, change::zone_redundancy),
            Change::Instances(count) => t!(self, ladder::instances, count),
            Change::AlwaysReady(count) => t!(self, change::always_ready, count),
            Change::Apps(count) => t!(self, change::apps, count),
            Change::Maximum(count) => t!(self, change::maximum, count),
            Change::HostStorage(kind) => t!(self, change::host_storage, kind = kind.label()),
            Change::DeploymentStorage(Some(kind)) => t!(self, change::deployment_storage, kind = kind.label()),
            Change::DeploymentStorage(None) => t!(self, change::no_deployment_storage),
            Change::LoadRestated => t!(self, change::load_restated),
            Change::SecondRegionCleared => t!(self, change::second_region_cleared),
        }
    }
}

fn label_says(fix: Fix, change: Change) -> bool {
    matches!(
        (fix, change),
        (Fix::SwitchOn, Change::ZoneRedundancy)
            | (Fix::SetMinimum, Change::Instances(2))
            | (Fix::UpgradeStorage | Fix::ResetStorage, Change::HostStorage(_))
            | (Fix::SetMaximum(_), Change::Maximum(_))
            | (Fix::UseLinux, Change::Os(_))
            | (Fix::Move(..), Change::Size(_) | Change::Region(_))
    )
}

impl Money<'_> {
    /// What the whole bill changes by. `None` if that is nothing.
    pub fn fix_price(&self, before: &Quote, after: &Quote) -> Option<String> {
        let per_period = |monthly| {
            t!(self.locale, format::per_period, amount = self.difference(monthly), period = self.period_name())
        };
        match (after.bill_over(before), after.compute_over(before)) {
            (Some(whole), _) => (!cents(whole.central).is_zero()).then(|| per_period(whole.central)),
            (None, Some(compute)) if cents(compute.central).is_zero() => Some(t!(self.locale, fix::storage_unpriced)),
            (None, Some(compute)) => Some(t!(self.locale, fix::without_storage, cost = per_period(compute.central))),
            (None, None) if after.compute.is_complete() || before.compute == after.compute => None,
            (None, None) => Some(t!(self.locale, fix::unpriced)),
        }
    }

    /// The changes that the label does not name, and after a move what the new design costs. It may be empty.
    pub fn fix_details(&self, fix: Fix, before: &Quote, after: &Quote) -> String {
        let unnamed = changes(before, after).into_iter().filter(|change| !label_says(fix, *change));
        let listed = self.locale.list(unnamed.map(|change| self.locale.change(change)));
        let listed = (!listed.is_empty()).then(|| t!(self.locale, fix::also, changes = listed));
        let total = after.compute.monthly().filter(|_| matches!(fix, Fix::Move(..))).map(|monthly| {
            let (cost, mean) = (self.per_period(monthly), after.usage.mean_instances());
            match after.capacity().billed() {
                billed if after.scenario.plan().scales_by_group() => {
                    t!(self.locale, fix::flex_cost, cost, count = billed)
                }
                billed if mean == billed.into() => t!(self.locale, fix::move_cost, cost, count = billed),
                _ => t!(self.locale, fix::mean_cost, cost, count = self.locale.number(mean, 1)),
            }
        });
        listed.into_iter().chain(total).collect::<Vec<_>>().join(" ")
    }
}
