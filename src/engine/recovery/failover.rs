//! What each kind of trigger does when the primary region fails.

use super::DurableState;
use crate::keyword::{Keyword, keywords};
use crate::scenario::{Probe, Scenario, Trigger};

/// EH-5, SB-2, X-10. The time that people take to decide comes on top.
pub const NAMESPACE_FAILOVER_MINUTES: (u64, u64) = (5, 10);

/// The least and most time until Front Door drops a failed region (FD-4).
pub fn detection_seconds(probe: Probe) -> (u64, u64) {
    let tolerated = probe.samples - probe.successes;
    (tolerated * probe.interval_seconds, (tolerated + 1) * probe.interval_seconds)
}

keywords! {
    /// The triggers that fail over in the same way.
    pub enum Flow {
        Http = "http",
        EventHubs = "eventhubs",
        ServiceBus = "servicebus",
        Durable = "durable",
        Other = "other",
    }
}

keywords! {
    pub enum FailoverStage { Healthy = "healthy", Down = "down", Detected = "detected", Switched = "switched" }
}

keywords! {
    pub enum FlowState {
        Both = "both",
        Primary = "primary",
        Secondary = "secondary",
        /// The share of requests still sent to the failed region is lost.
        Failing = "failing",
        Stopped = "stopped",
        /// Failing over does not help, since the state is not in the region that is left.
        Stranded = "stranded",
        /// It depends on arrangements that the design does not describe.
        Unknown = "unknown",
    }
}

impl Flow {
    pub fn of(trigger: Trigger) -> Self {
        match trigger {
            Trigger::Http | Trigger::SignalR => Self::Http,
            Trigger::EventHubs => Self::EventHubs,
            Trigger::ServiceBus => Self::ServiceBus,
            Trigger::Durable => Self::Durable,
            _ => Self::Other,
        }
    }

    /// Where the work goes once a region has failed. Only Front Door acts by itself.
    pub fn state(self, primary_failed: bool, stage: FailoverStage, durable: Option<DurableState>) -> FlowState {
        let survivor = if primary_failed { FlowState::Secondary } else { FlowState::Primary };
        match (self, stage) {
            (Self::Http, FailoverStage::Healthy) => FlowState::Both,
            (Self::Http, FailoverStage::Down) => FlowState::Failing,
            (Self::Durable, FailoverStage::Switched) if primary_failed => {
                durable.map_or(survivor, DurableState::after_failover)
            }
            (Self::Http, _) | (_, FailoverStage::Switched) => survivor,
            (_, FailoverStage::Healthy) => FlowState::Primary,
            _ if primary_failed => FlowState::Stopped,
            _ => FlowState::Primary,
        }
    }

    /// Rule ids, separated by spaces.
    pub fn rules(self) -> &'static str {
        match self {
            Self::Http => "MR-3 MR-5 FD-4 FD-6",
            Self::EventHubs => "MR-4 EH-1 EH-2 EH-4 EH-5 X-11",
            Self::ServiceBus => "MR-4 EH-2 SB-1 SB-2",
            Self::Durable => "DUR-1 DUR-6",
            Self::Other => "MR-4 MR-2",
        }
    }
}

pub fn flows(scenario: &Scenario) -> Vec<Flow> {
    let used = |flow: &Flow| scenario.workload.functions.iter().any(|(trigger, _)| Flow::of(*trigger) == *flow);
    Flow::ALL.iter().copied().filter(used).collect()
}
