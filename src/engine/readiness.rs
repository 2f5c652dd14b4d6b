//! The checklist for a design: only the items that apply, ticked where the planner can tell.

use super::judgement::apps_below_minimum;
use super::recovery::{DurableZones, durable_zones};
use super::{Assessment, support};
use crate::catalog::{Support, Tier};
use crate::keyword::Keyword;
use crate::scenario::{Check, Scenario, Trigger};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub check: Check,
    pub done: bool,
    /// Whether the planner decided it, so that the user cannot tick it.
    pub automatic: bool,
}

/// The triggers that a check is about, among those in use (RETRY-3, RETRY-4).
pub fn triggers(scenario: &Scenario, check: Check) -> Vec<Trigger> {
    use Trigger::*;
    let concerned: &[Trigger] = match check {
        Check::RetryPolicy => &[Timer, EventHubs, Kafka, CosmosDb],
        Check::SourceRetries => &[Queue, Blob, ServiceBus, EventGrid, Other],
        Check::ClientRetries => &[Http, SignalR],
        Check::DurableState => &[Durable],
        _ => &[],
    };
    concerned.iter().copied().filter(|trigger| scenario.workload.uses(*trigger)).collect()
}

pub fn review(scenario: &Scenario, assessment: &Assessment) -> Vec<Item> {
    let item = |check: Check| {
        let known = match check {
            Check::ZoneRedundancy => {
                let is_set = assessment.spread && assessment.is_deployable() && apps_below_minimum(scenario) == 0;
                (!is_set || assessment.support == Support::Yes).then_some(is_set)
            }
            Check::Storage => Some(!support::has_storage_gap(scenario)),
            Check::Capacity => assessment.carries_peak,
            Check::SwitchOver if assessment.support == Support::No => return None,
            Check::RetryPolicy | Check::SourceRetries | Check::ClientRetries | Check::DurableState
                if triggers(scenario, check).is_empty() =>
            {
                return None;
            }
            Check::DurableState => match durable_zones(scenario) {
                DurableZones::Survives => Some(true),
                DurableZones::Exposed | DurableZones::NotOnFlex => Some(false),
                _ => None,
            },
            _ => None,
        };
        Some(Item { check, done: known.unwrap_or(scenario.done.contains(&check)), automatic: known.is_some() })
    };
    Check::ALL.iter().copied().filter_map(item).collect()
}

/// Rule ids, separated by spaces.
pub fn rules(scenario: &Scenario, check: Check) -> &'static str {
    let (plan, tier) = (scenario.plan(), scenario.hosting.sku().tier);
    match check {
        Check::ZoneRedundancy => "ZR-GEN-1 ZR-GEN-2",
        Check::Storage => "ST-1 ST-2 ST-3",
        Check::Capacity => "CAP-1 FAIL-6",
        Check::SwitchOver => match tier {
            Tier::IsolatedV2 => "ZR-ASE-2",
            Tier::Flex => "ZR-FLEX-8",
            Tier::ElasticPremium => "ZR-EP-6 X-1 GAP-6",
            _ => "ZR-ASP-7 ZR-ASP-4",
        },
        Check::DurableState => "DUR-1 DUR-3 DUR-4",
        Check::RetryPolicy => "RETRY-1 RETRY-3 RETRY-6",
        Check::SourceRetries => "RETRY-1 RETRY-4 RETRY-5",
        Check::ClientRetries => "RETRY-2 RETRY-4 FAIL-4",
        Check::Idempotency | Check::Timeouts => "RETRY-2",
        Check::Alerts => "FAIL-3",
        Check::Maintenance if tier == Tier::IsolatedV2 => "MAINT-1 MAINT-2 MAINT-3 MAINT-4",
        Check::Maintenance if plan.keeps_capacity_in_maintenance() => "MAINT-1 MAINT-2 MAINT-3",
        Check::Maintenance => "MAINT-1 MAINT-2",
        Check::Deployment if plan.uses_function_app_config() => "DEP-1 DEP-3 DEP-4",
        Check::Deployment => "DEP-1 DEP-2 DEP-5",
    }
}
