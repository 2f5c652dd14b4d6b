//! The engine's verdicts, findings and fixes in words.

use super::messages::names;
use super::{Arg, Locale, t};
use crate::catalog::{Plan, Support, Tier};
use crate::engine::Assessment;
use crate::engine::compare::{Obstacle, Requirements};
use crate::engine::findings::{Ceiling, Finding, Fix, Limit};
use crate::engine::support::{self, Account, Verdict};
use crate::keyword::Keyword;
use crate::scenario::Scenario;

impl Locale {
    /// The answer in one sentence.
    pub fn verdict(&self, scenario: &Scenario, assessment: &Assessment) -> String {
        let (sku, region, capacity) = (scenario.hosting.sku(), scenario.region, assessment.capacity());
        let (survivors, billed) = (capacity.survivors(), capacity.billed());
        match assessment.verdict {
            Verdict::NeedsOtherSku => t!(self, verdict::needs_other_sku, sku),
            Verdict::NeedsOtherRegion => t!(self, verdict::needs_other_region, region, scenario.plan()),
            _ if assessment.blockers().next().is_some() => t!(self, verdict::blocked),
            Verdict::Unknown if !assessment.spread => t!(self, verdict::unknown_off, region),
            Verdict::Unknown if support::has_storage_gap(scenario) => t!(self, verdict::unknown_with_gaps, region),
            Verdict::Unknown => t!(self, verdict::unknown, region, survivors, billed),
            Verdict::CanEnable => t!(self, verdict::can_enable),
            Verdict::WithGaps => t!(self, verdict::with_gaps),
            Verdict::ZoneRedundant if capacity.short_pools().next().is_some() => {
                t!(self, verdict::short, survivors, billed)
            }
            Verdict::ZoneRedundant => t!(self, verdict::zone_redundant, survivors, billed),
        }
    }

    pub fn finding(&self, scenario: &Scenario, finding: &Finding) -> String {
        let (sku, region) = (scenario.hosting.sku(), scenario.region);
        let list_date = || support::governing_list(sku, region).date();
        match finding {
            Finding::SizeHasNoZones if sku.plan() == Plan::Consumption => t!(self, finding::consumption_has_no_zones),
            Finding::SizeHasNoZones => t!(self, finding::tier_has_no_zones),
            Finding::RegionHasNoSupport if region.zones == Support::No => {
                t!(self, finding::region_has_no_zones, region, list_date())
            }
            Finding::RegionHasNoSupport if sku.plan() == Plan::Flex => t!(self, finding::not_on_own_list, region),
            Finding::RegionHasNoSupport => self.limit(scenario, Limit::PremiumNotOffered),
            Finding::RegionNotListed if region.zones == Support::Unknown => t!(self, finding::zones_unknown, region),
            Finding::RegionNotListed if matches!(sku.tier, Tier::PremiumV4 | Tier::IsolatedV2) => {
                t!(self, finding::tier_not_listed, region, sku)
            }
            Finding::RegionNotListed => t!(self, finding::region_not_listed, region, sku.plan(), list_date()),
            Finding::FlexNotListed => t!(self, finding::flex_not_listed, region),
            Finding::Nonzonal => t!(self, finding::nonzonal),
            Finding::MinimumRaised { configured, billed } => t!(self, finding::minimum_raised, configured, billed),
            Finding::FlexMinimum { groups, added } => t!(self, finding::flex_minimum, groups, added),
            Finding::FlexCountBelowTwo => t!(self, finding::flex_count_below_two),
            Finding::AppsBelowTwo { apps } => t!(self, finding::apps_below_two, apps),
            Finding::AppsSetTheFloor { floor } => t!(self, finding::apps_set_the_floor, floor),
            Finding::StorageNotZonal(Account::Host, kind) if sku.plan() == Plan::Dedicated => {
                t!(self, finding::dedicated_storage, kind.label())
            }
            Finding::StorageNotZonal(Account::Host, kind) => t!(self, finding::host_storage, kind.label()),
            Finding::StorageNotZonal(Account::Deployment, kind) => t!(self, finding::deployment_storage, kind.label()),
            Finding::StorageNotListed(kind) => t!(self, finding::storage_not_listed, kind.label(), region),
            Finding::PeakShortfall { group, survivors, peak, provision } if sku.plan() == Plan::Flex => {
                t!(self, finding::group_shortfall, scenario.workload.groups[*group], survivors, peak, provision)
            }
            Finding::PeakShortfall { survivors, peak, provision, .. } => {
                t!(self, finding::shortfall, survivors, peak, provision)
            }
            Finding::ProvisionPastLimit(limit) => t!(self, finding::provision_past_limit, self.limit(scenario, *limit)),
            Finding::BelowPeak { instances, peak } => t!(self, finding::below_peak, peak, instances),
            Finding::WorseOverTwoZones { survivors, provision: None } => t!(self, finding::two_zones, survivors),
            Finding::WorseOverTwoZones { survivors, provision: Some(count) } => {
                t!(self, finding::two_zones_peak, survivors, count)
            }
            Finding::ScaleUnit => t!(self, finding::scale_unit),
            Finding::Environment => t!(self, finding::environment),
            Finding::ReservedAboveAlwaysReady => t!(self, finding::reserved_above_always_ready),
            Finding::ScaleOutLimitUnknown => t!(self, finding::scale_out_limit_unknown, region),
            Finding::Limit(limit) => self.limit(scenario, *limit),
            Finding::LinuxConsumptionEnds => t!(self, finding::linux_consumption_ends),
            Finding::RestrictedRegion => t!(self, finding::restricted_region, region),
            Finding::RegionNotAllowed => t!(self, finding::region_not_allowed, region),
            Finding::PriceMissing => t!(self, finding::price_missing, region),
            Finding::GrantNotListed => t!(self, finding::grant_not_listed, region),
            Finding::SavingsNotPriced => t!(self, finding::savings_not_priced, region),
            Finding::SavingsAssumeFullUse => t!(self, finding::savings_assume_full_use),
        }
    }

    pub fn limit(&self, scenario: &Scenario, limit: Limit) -> String {
        let (ceiling, wanted, allowed) = match limit {
            Limit::Over { ceiling, wanted, allowed } => (ceiling, wanted, allowed),
            Limit::StorageNotOffered(kind) => {
                return t!(self, limit::storage_not_offered, scenario.region, kind.label());
            }
            Limit::PythonOnWindows => return t!(self, limit::python_on_windows),
            Limit::PremiumNotOffered => {
                return t!(
                    self,
                    limit::premium_not_offered,
                    scenario.region,
                    self.name(names::os, scenario.hosting.os().word())
                );
            }
        };
        use super::messages::limit::*;
        let message = match ceiling {
            Ceiling::AlwaysReady => always_ready,
            Ceiling::Apps => apps,
            Ceiling::Instances => instances,
            Ceiling::ScaleOut => scale_out,
            Ceiling::FlexMaximum => flex_maximum,
            Ceiling::FlexOnDemand => flex_on_demand,
            Ceiling::StandingCores => standing_cores,
            Ceiling::PeakCores => peak_cores,
            Ceiling::Memory => memory,
            Ceiling::Timeout => timeout,
        };
        self.say(message, [&wanted, &allowed])
    }

    /// `fixed` is the scenario after the fix.
    pub fn fix(&self, fix: Fix, before: &Scenario, fixed: &Scenario) -> String {
        match fix {
            Fix::SwitchOn => t!(self, fix::switch_on),
            Fix::SetMinimum => t!(self, fix::set_minimum),
            Fix::UpgradeStorage if before.host_storage() == fixed.host_storage() => {
                t!(self, fix::upgrade_deployment_storage)
            }
            Fix::UpgradeStorage | Fix::ResetStorage => t!(self, fix::use_storage, fixed.host_storage().label()),
            Fix::OverProvision => t!(self, fix::over_provision),
            Fix::CoverPeak => t!(self, fix::cover_peak),
            Fix::RaiseFlexMaximum(count) => t!(self, fix::raise_maximum, count),
            Fix::Move(sku, region) if sku == before.hosting.sku() => t!(self, fix::move_region, region),
            Fix::Move(sku, region) => {
                let new_os = fixed.hosting.os();
                let size = if new_os == before.hosting.os() {
                    sku.text(self)
                } else {
                    t!(self, format::aside, sku, self.name(names::os, new_os.word()))
                };
                if region == before.region {
                    t!(self, fix::move_plan, size)
                } else {
                    t!(self, fix::move_both, size, region)
                }
            }
        }
    }

    pub fn obstacle(&self, design: &Scenario, requirements: &Requirements, obstacle: Obstacle) -> String {
        match obstacle {
            Obstacle::Nonzonal => t!(self, obstacle::nonzonal),
            Obstacle::SizeHasNoZones => t!(self, obstacle::size_has_no_zones),
            Obstacle::RegionHasNoSupport => t!(self, obstacle::region_has_no_support),
            Obstacle::RegionNotListed => t!(self, obstacle::region_not_listed),
            Obstacle::TooLittleMemory => t!(self, obstacle::less_than, self.memory(requirements.memory_mb)),
            Obstacle::TooFewCores => t!(self, obstacle::less_than, self.cores(requirements.millicores)),
            Obstacle::LinuxOnly => t!(self, obstacle::linux_only),
            Obstacle::OneAppOnly => t!(self, obstacle::one_app_only),
            Obstacle::Limit(limit) => self.limit(design, limit),
            Obstacle::NoPrice => t!(self, obstacle::no_price),
        }
    }
}
