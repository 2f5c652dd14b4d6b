//! Every key that a link can have. Some take a qualifier after a dot: `executions.function:orders`.

use crate::keyword::{Keyword, keywords};

keywords! {
    pub enum Key {
        Version = "v",
        Plan = "plan",
        Sku = "sku",
        Memory = "memory",
        Os = "os",
        Region = "region",
        Zr = "zr",
        Zones = "zones",
        Instances = "instances",
        Apps = "apps",
        Prewarmed = "prewarmed",
        PrewarmedMinutes = "prewarmed-minutes",
        MaxInstances = "max-instances",
        Quota = "quota",
        Functions = "functions",
        Groups = "groups",
        Runtime = "runtime",
        Name = "name",
        Peak = "peak",
        Executions = "executions",
        Duration = "duration",
        Concurrency = "concurrency",
        Shape = "shape",
        Hours = "hours",
        Arrivals = "arrivals",
        Storage = "storage",
        DeploymentStorage = "deployment-storage",
        StorageGb = "storage-gb",
        StorageWrites = "storage-writes",
        StorageReads = "storage-reads",
        Grant = "grant",
        Savings = "savings",
        Discount = "discount",
        Currency = "currency",
        Fx = "fx",
        Rate = "rate",
        Regions = "regions",
        MinMemory = "min-memory",
        MinCores = "min-cores",
        FlexRegions = "flex-regions",
        AllowedRegions = "allowed-regions",
        Secondary = "secondary",
        FrontDoor = "front-door",
        FrontDoorZone = "front-door-zone",
        EgressGb = "egress-gb",
        ProbeInterval = "probe-interval",
        ProbeSamples = "probe-samples",
        ProbeSuccesses = "probe-successes",
        ProbeLocations = "probe-locations",
        EventHubs = "event-hubs",
        MessagingUnits = "messaging-units",
        DurableProvider = "durable-provider",
        DurableRecovery = "durable-recovery",
        Done = "done",
        View = "view",
        Lang = "lang",
        Period = "period",
        Show = "show",
        Group = "group",
        Sort = "sort",
        Reverse = "reverse",
        Filter = "filter",
        OnlySupported = "only-supported",
        Map = "map",
        FailZone = "fail-zone",
        Stage = "stage",
        Replacements = "replacements",
        FailRegion = "fail-region",
        Failover = "failover",
        Format = "format",
        Existing = "existing",
        Stack = "stack",
    }
}

impl Key {
    /// The key of a field such as `groups.http`.
    pub fn of(field: &str) -> Option<Self> {
        Self::from_word(field.split('.').next().unwrap_or(field))
    }

    pub fn qualified(self, qualifier: &str) -> String {
        [self.word(), qualifier].join(".")
    }

    /// The field for one scale group. The first group's has no qualifier.
    pub fn for_group(self, index: usize, group_id: &str) -> String {
        if index == 0 { self.word().to_owned() } else { self.qualified(group_id) }
    }

    /// Settings that mean nothing, or something else, on another plan.
    pub fn belongs_to_plan(self) -> bool {
        use Key::*;
        matches!(
            self,
            Sku | Memory
                | Os
                | Instances
                | Apps
                | Prewarmed
                | PrewarmedMinutes
                | MaxInstances
                | Quota
                | DeploymentStorage
        )
    }

    pub fn is_per_group(self) -> bool {
        (Self::Peak..=Self::Hours).contains(&self)
    }

    /// Keys that choose what is shown and leave the scenario as it is.
    pub fn is_display(self) -> bool {
        self >= Self::View
    }
}
