//! The app itself, whatever plan it runs on: its functions, the scale groups that they form, and their traffic.

use super::{Arrivals, Traffic};
use crate::keyword::{Keyword, keywords};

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
pub struct Group {
    /// As Azure names it: `http`, `blob`, `durable` or `function:NAME`.
    pub id: String,
    /// Whether the user named the function, or we numbered it (`function:queue1`).
    pub named: bool,
    pub trigger: Trigger,
    pub functions: u64,
    pub traffic: Option<Traffic>,
    /// Executions at a time on one instance. Unset, it is the plan's default.
    pub concurrency: Option<u64>,
    /// Instances needed at peak. It counts only where the traffic needs fewer.
    pub peak: Option<u64>,
    /// Unset, it is the workload's.
    pub arrivals: Option<Arrivals>,
}

impl Group {
    pub const FUNCTION_PREFIX: &str = "function:";

    pub fn new(id: String, trigger: Trigger, functions: u64) -> Self {
        Self { id, named: false, trigger, functions, traffic: None, concurrency: None, peak: None, arrivals: None }
    }

    pub fn name(&self) -> &str {
        self.id.strip_prefix(Self::FUNCTION_PREFIX).unwrap_or(&self.id)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Workload {
    /// How many functions have each trigger.
    pub functions: Vec<(Trigger, u64)>,
    /// Never empty.
    pub groups: Vec<Group>,
    pub runtime: Runtime,
    /// For the groups that state none. Unset, it follows the trigger.
    pub arrivals: Option<Arrivals>,
    /// What exports call the app.
    pub name: Option<String>,
    /// Health probes that reach the HTTP group in a month. Only a multi-region design has any.
    pub monthly_probes: u64,
}

impl Workload {
    /// Forms the scale groups. A name in `group_ids` goes to a listed function that has none yet, or else adds one.
    pub fn new(functions: &[(Trigger, u64)], group_ids: &[&str]) -> Self {
        let mut workload = Self {
            functions: Vec::new(),
            groups: Vec::new(),
            runtime: Runtime::DotNet,
            arrivals: None,
            name: None,
            monthly_probes: 0,
        };
        functions.iter().for_each(|(trigger, count)| workload.add(*trigger, *count));

        let mut taken = vec![false; workload.groups.len()];
        let mut unmatched = Vec::new();
        for id in group_ids {
            match workload.position(id) {
                Some(index) => taken[index] = true,
                None => unmatched.push(*id),
            }
        }
        let is_free = |index: &usize| !taken[*index] && workload.groups[*index].trigger.shared_group().is_none();
        let mut free = (0..taken.len()).filter(is_free).collect::<Vec<_>>().into_iter();
        for id in unmatched {
            if let Some(shared) = Trigger::from_word(id) {
                workload.add(shared, 1);
                continue;
            }
            let index = free.next().unwrap_or_else(|| {
                workload.add(Trigger::Other, 1);
                workload.groups.len() - 1
            });
            let group = &mut workload.groups[index];
            group.named = group.id != id;
            group.id = id.to_owned();
        }
        if workload.groups.is_empty() {
            workload.add(Trigger::Http, 1);
        }
        workload
    }

    pub fn position(&self, group_id: &str) -> Option<usize> {
        self.groups.iter().position(|group| group.id.eq_ignore_ascii_case(group_id))
    }

    pub fn count(&self, trigger: Trigger) -> u64 {
        self.functions.iter().find(|(listed, _)| *listed == trigger).map_or(0, |(_, count)| *count)
    }

    pub fn uses(&self, trigger: Trigger) -> bool {
        self.count(trigger) > 0
    }

    pub fn arrivals_of(&self, group: &Group) -> Arrivals {
        let usual = if group.trigger == Trigger::Timer { Arrivals::Even } else { Arrivals::Random };
        group.arrivals.or(self.arrivals).unwrap_or(usual)
    }

    pub fn has_traffic(&self) -> bool {
        self.groups.iter().any(|group| group.traffic.is_some())
    }

    pub fn monthly_executions(&self, wanted: impl Fn(Trigger) -> bool) -> u64 {
        let traffic =
            self.groups.iter().filter(|group| wanted(group.trigger)).filter_map(|group| group.traffic.as_ref());
        traffic.map(Traffic::monthly_executions).sum()
    }

    pub fn add(&mut self, trigger: Trigger, count: u64) {
        if count == 0 {
            return;
        }
        let before = self.count(trigger);
        match self.functions.iter_mut().find(|(listed, _)| *listed == trigger) {
            Some((_, total)) => *total += count,
            None => self.functions.push((trigger, count)),
        }
        let Some(shared) = trigger.shared_group() else {
            let id = |number| format!("{}{}{number}", Group::FUNCTION_PREFIX, trigger.word());
            return self.groups.extend((before + 1..=before + count).map(|number| Group::new(id(number), trigger, 1)));
        };
        match self.position(shared.word()) {
            Some(index) => self.groups[index].functions += count,
            None => self.groups.push(Group::new(shared.word().to_owned(), shared, count)),
        }
    }
}
