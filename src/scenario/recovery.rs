//! The choices that go into a second region, and the items of the readiness review.

use crate::catalog::{EdgeTier, Region};
use crate::keyword::keywords;

keywords! {
    /// Where Front Door's clients are.
    pub enum BillingZone {
        One = "zone-1",
        Two = "zone-2",
        Three = "zone-3",
        Four = "zone-4",
        Five = "zone-5",
        Six = "zone-6",
        Seven = "zone-7",
        Eight = "zone-8",
        Government = "us-gov-zone-1",
    }
}

keywords! {
    pub enum DurableProvider { Storage = "storage", Scheduler = "scheduler", Sql = "sql", Netherite = "netherite" }
}

keywords! {
    /// DUR-7 to DUR-9.
    pub enum DurableRecovery { Shared = "shared", Separate = "separate", Geo = "geo" }
}

keywords! {
    pub enum Check {
        ZoneRedundancy = "zone-redundancy",
        Storage = "storage",
        Capacity = "capacity",
        SwitchOver = "switch-over",
        DurableState = "durable-state",
        RetryPolicy = "retry-policy",
        SourceRetries = "source-retries",
        ClientRetries = "client-retries",
        Idempotency = "idempotency",
        Timeouts = "timeouts",
        Alerts = "alerts",
        Maintenance = "maintenance",
        Deployment = "deployment",
    }
}

/// Front Door's health probe (FD-1 to FD-3, FD-6).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    pub interval_seconds: u64,
    pub samples: u64,
    /// At most `samples`.
    pub successes: u64,
    pub locations: u64,
}

impl Probe {
    /// FD-3.
    pub const LONGEST_INTERVAL_SECONDS: u64 = 255;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recovery {
    /// Unset, the best suggestion stands in.
    pub secondary: Option<&'static Region>,
    pub front_door: EdgeTier,
    pub billing_zone: BillingZone,
    pub egress_gb: Option<u64>,
    pub probe: Probe,
    pub event_hubs: EdgeTier,
    /// Throughput, processing or messaging units in each namespace.
    pub messaging_units: u64,
    pub durable_provider: DurableProvider,
    pub durable_recovery: DurableRecovery,
}

impl Default for Recovery {
    fn default() -> Self {
        Self {
            secondary: None,
            front_door: EdgeTier::Standard,
            billing_zone: BillingZone::One,
            egress_gb: None,
            probe: Probe { interval_seconds: 30, samples: 4, successes: 3, locations: 100 },
            event_hubs: EdgeTier::Standard,
            messaging_units: 1,
            durable_provider: DurableProvider::Storage,
            durable_recovery: DurableRecovery::Separate,
        }
    }
}
