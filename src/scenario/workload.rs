//! The apps themselves, whatever plan they run on: the scale groups that their functions form, and their traffic.

use super::{Arrivals, Traffic};
use crate::keyword::{Keyword, keywords};
use rust_decimal::Decimal;

keywords! {
    pub enum Trigger {
        Http = "http",
        Queue = "queue",
        Timer = "timer",
        ServiceBus = "servicebus",
        EventHubs = "eventhubs",
        EventGrid = "eventgrid",
        Blob = "blob",
        Durable = "durable",
        CosmosDb = "cosmosdb",
        Kafka = "kafka",
        SignalR = "signalr",
        Other = "other",
    }
}

impl Trigger {
    /// The trigger that names the group this one shares (PLAN-FLEX-3). Any other scales alone (PLAN-FLEX-4).
    pub fn shared_group(self) -> Option<Trigger> {
        match self {
            Self::Http | Self::SignalR => Some(Self::Http),
            Self::Blob | Self::Durable => Some(self),
            _ => None,
        }
    }

    pub fn usual_arrivals(self) -> Arrivals {
        if self == Self::Timer { Arrivals::Even } else { Arrivals::Random }
    }

    /// Whether work that finds no room waits at its source. A caller over HTTP does not.
    pub fn work_waits(self) -> bool {
        self.shared_group() != Some(Self::Http)
    }
}

keywords! {
    pub enum Runtime {
        DotNet = "dotnet-isolated",
        Node = "node",
        Python = "python",
        Java = "java",
        PowerShell = "powershell",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct AppProfile {
    pub name: Option<String>,
    pub runtime: Runtime,
}

impl AppProfile {
    pub const DEFAULT_NAME: &str = "my-function-app";

    /// What an app with no name of its own is called: after the first app, with its position.
    pub fn default_name(first_app: Option<&str>, position: usize) -> String {
        let first = first_app.unwrap_or(Self::DEFAULT_NAME);
        if position == 0 { first.to_owned() } else { format!("{first}-{}", position + 1) }
    }
}

/// Functions that Flex scales together. An app that lists no function still has one group, with none in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    /// As Azure names it: `http`, `blob`, `durable` or `function:NAME`.
    pub id: String,
    /// An index into the workload's apps.
    pub app: usize,
    pub trigger: Trigger,
    pub functions: u64,
    /// Of each function that has any.
    pub traffic: Vec<Traffic>,
    /// Executions at a time on one instance. Unset, it is the plan's default.
    pub concurrency: Option<u64>,
    /// Instances needed at peak. It counts only where the traffic needs fewer.
    pub peak: Option<u64>,
    pub arrivals: Arrivals,
}

impl Group {
    pub const FUNCTION_PREFIX: &str = "function:";

    pub fn idle(id: String, trigger: Trigger) -> Self {
        let arrivals = trigger.usual_arrivals();
        Self { id, app: 0, trigger, functions: 1, traffic: Vec::new(), concurrency: None, peak: None, arrivals }
    }

    pub fn name(&self) -> &str {
        self.id.strip_prefix(Self::FUNCTION_PREFIX).unwrap_or(&self.id)
    }

    pub fn is_http(&self) -> bool {
        self.trigger == Trigger::Http
    }

    pub fn has_traffic(&self) -> bool {
        !self.traffic.is_empty()
    }

    pub fn monthly_executions(&self) -> u64 {
        self.traffic.iter().map(Traffic::monthly_executions).sum()
    }

    pub fn scale_traffic(&mut self, factor: Decimal) {
        self.traffic.iter_mut().for_each(|traffic| traffic.volume.count *= factor);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Workload {
    /// Never empty.
    pub apps: Vec<AppProfile>,
    /// How many functions have each trigger, in all the apps together.
    pub functions: Vec<(Trigger, u64)>,
    /// At least one for each app.
    pub groups: Vec<Group>,
    /// Health probes that reach each HTTP group in a month. Only a multi-region design has any.
    pub monthly_probes: u64,
}

impl Workload {
    /// One app with no traffic, which has an HTTP function and this many timers.
    pub fn idle(timers: u64) -> Self {
        let timer = |number| Group::idle(format!("{}timer{number}", Group::FUNCTION_PREFIX), Trigger::Timer);
        let http = Group::idle(Trigger::Http.word().to_owned(), Trigger::Http);
        Self {
            apps: vec![AppProfile { name: None, runtime: Runtime::DotNet }],
            functions: [(Trigger::Http, 1), (Trigger::Timer, timers)]
                .into_iter()
                .filter(|(_, count)| *count > 0)
                .collect(),
            groups: [http].into_iter().chain((1..=timers).map(timer)).collect(),
            monthly_probes: 0,
        }
    }

    pub fn app_name(&self, app: usize) -> String {
        self.apps[app].name.clone().unwrap_or_else(|| AppProfile::default_name(self.apps[0].name.as_deref(), app))
    }

    pub fn uses(&self, trigger: Trigger) -> bool {
        self.functions.iter().any(|(listed, _)| *listed == trigger)
    }

    pub fn runs(&self, runtime: Runtime) -> bool {
        self.apps.iter().any(|app| app.runtime == runtime)
    }

    pub fn http_groups(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.is_http())
    }

    pub fn has_traffic(&self) -> bool {
        self.groups.iter().any(Group::has_traffic)
    }

    pub fn monthly_executions(&self, wanted: impl Fn(Trigger) -> bool) -> u64 {
        self.groups.iter().filter(|group| wanted(group.trigger)).map(Group::monthly_executions).sum()
    }
}
