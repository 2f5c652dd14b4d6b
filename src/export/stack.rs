//! What there is to deploy in one region. Every format is written from this, so they cannot disagree.

use crate::catalog::{Os, Plan, Redundancy, Sku, Support, Tier};
use crate::engine::capacity::ZONE_REDUNDANT_MINIMUM;
use crate::engine::judgement::judge;
use crate::engine::{resize, support, usage};
use crate::keyword::Keyword;
use crate::scenario::{AppProfile, Hosting, Premium, Runtime, Scenario};

/// The built-in roles that an app needs on its host storage, by name and by id.
pub(super) const STORAGE_ROLES: [(&str, &str); 3] = [
    ("Storage Blob Data Owner", "b7e6dc6d-f1e8-4753-8033-0f276bb0955b"),
    ("Storage Queue Data Contributor", "974c5e8b-45b9-4653-ba55-5f855dd0fb88"),
    ("Storage Table Data Contributor", "0a9a7e1f-b9d0-4cc4-a60d-0319b160aaa3"),
];

#[derive(Clone, Debug)]
pub struct Stack {
    pub(super) name: String,
    pub(super) region: &'static str,
    pub(super) sku: &'static Sku,
    pub(super) os: Os,
    pub(super) zone_redundant: bool,
    pub(super) unlisted: bool,
    has_gap: bool,
    /// Present on Premium and Dedicated.
    pub(super) capacity: Option<u64>,
    /// Never empty.
    pub(super) apps: Vec<StackApp>,
    pub(super) prewarmed: u64,
    /// Premium's burst, or Flex's ceiling.
    pub(super) maximum: Option<u64>,
    pub(super) always_ready: Vec<(String, u64)>,
    pub(super) http_concurrency: Option<u64>,
    pub(super) storage: Redundancy,
    pub(super) deployment_storage: Option<Redundancy>,
}

#[derive(Clone, Debug)]
pub(super) struct StackApp {
    /// `None` for the first app, and for one that is called after it.
    pub own_name: Option<String>,
    pub runtime: Runtime,
    /// Its always-ready count on Premium.
    pub minimum: Option<u64>,
}

impl Stack {
    /// `None` for a design that Azure or the company's region policy would refuse, or that takes more than one plan.
    pub fn of(scenario: &Scenario) -> Option<Self> {
        let capacity = usage::count(scenario, support::is_spread(scenario)).capacity;
        let judgement = judge(scenario, &capacity);
        let spread = judgement.spread;
        let is_one_plan = scenario.plan().holds_several_apps() || scenario.workload.apps.len() == 1;
        if scenario.zone_redundant != spread
            || !judgement.is_deployable()
            || !is_one_plan
            || !scenario.allows(scenario.region)
        {
            return None;
        }
        // What Azure would raise by itself is written down. A count that the user gave an app is not Azure's to raise.
        let stated = if let Hosting::Premium(premium) = &scenario.hosting { premium.apps.as_slice() } else { &[] };
        let mut scenario = scenario.clone();
        if spread {
            resize::raise_to_minimum(&mut scenario);
        }
        let (hosting, workload) = (&scenario.hosting, &scenario.workload);
        let app = |(index, app): (usize, &AppProfile)| StackApp {
            own_name: app.name.clone().filter(|_| index > 0),
            runtime: app.runtime,
            minimum: None,
        };
        let mut stack = Self {
            name: workload.app_name(0),
            region: scenario.region.name,
            sku: hosting.sku(),
            os: hosting.os(),
            zone_redundant: spread,
            unlisted: spread && judgement.support == Support::Unknown,
            has_gap: judgement.gap.is_some(),
            capacity: scenario.plan().bills_by_instance().then(|| capacity.billed()),
            apps: workload.apps.iter().enumerate().map(app).collect(),
            prewarmed: 0,
            maximum: None,
            always_ready: Vec::new(),
            http_concurrency: None,
            storage: scenario.host_storage(),
            deployment_storage: scenario.deployment_storage(),
        };
        match hosting {
            Hosting::Premium(premium) => {
                let following_plan = premium.plan_minimum.min(Premium::MAX_ALWAYS_READY);
                for (index, app) in stack.apps.iter_mut().enumerate() {
                    app.minimum = stated.get(index).copied().flatten().or(Some(following_plan));
                }
                stack.prewarmed = premium.prewarmed;
                // The estimate scales out as far as the region allows, so the plan has to as well.
                let wanted = capacity.pools[0].highest() + premium.prewarmed;
                let known = premium.max_instances.or(scenario.region.premium_max(premium.os));
                stack.maximum = Some(known.unwrap_or(wanted).min(premium.ceiling(scenario.region)));
            }
            Hosting::Flex(flex) => {
                let counts = workload
                    .groups
                    .iter()
                    .zip(&flex.always_ready)
                    .filter(|(group, count)| **count > 0 && group.functions > 0);
                stack.always_ready = counts.map(|(group, count)| (group.id.clone(), *count)).collect();
                // Terraform counts always-ready instances within the maximum.
                stack.maximum =
                    Some(flex.max_instances.max(flex.always_ready.iter().sum()).min(flex.sku.max_instances));
                stack.http_concurrency = workload.http_groups().find_map(|group| group.concurrency);
            }
            Hosting::Consumption { .. } | Hosting::Dedicated { .. } => {}
        }
        Some(stack)
    }

    pub(super) fn plan(&self) -> Plan {
        self.sku.plan()
    }

    pub(super) fn is_linux(&self) -> bool {
        self.os == Os::Linux
    }

    pub(super) fn is_isolated(&self) -> bool {
        self.sku.tier == Tier::IsolatedV2
    }

    pub fn uses_identity(&self) -> bool {
        !self.plan().keeps_code_on_file_share()
    }

    /// Where no event wakes the host, it has to be kept running.
    pub(super) fn needs_always_on(&self) -> bool {
        !self.plan().scales_by_events()
    }

    /// The maximum, where it is a setting of the plan and not of its app.
    pub(super) fn burst(&self) -> Option<u64> {
        self.maximum.filter(|_| self.plan().bills_by_instance())
    }

    /// For a switch-over: each app that has an always-ready count, by its index, with what zone redundancy needs of it.
    pub(super) fn app_minimums(&self) -> impl Iterator<Item = (usize, u64)> {
        let counts = self.apps.iter().enumerate();
        counts.filter_map(|(index, app)| Some((index, app.minimum?.max(ZONE_REDUNDANT_MINIMUM))))
    }

    /// The comment line in which a template that creates a design with a gap admits it.
    pub(super) fn admission(&self, marker: &str) -> String {
        let gap = "As designed, this has a gap: its storage, or an app's always-ready count, does not span zones.";
        if self.has_gap { format!("{marker} {gap}\n\n") } else { String::new() }
    }

    /// Each language once, the first app's first.
    pub(super) fn runtimes(&self) -> impl Iterator<Item = Runtime> {
        let first = self.apps[0].runtime;
        let is_used = move |runtime: &Runtime| *runtime != first && self.apps.iter().any(|app| app.runtime == *runtime);
        [first].into_iter().chain(Runtime::ALL.iter().copied().filter(is_used))
    }

    /// What the input that gives a language's version is called after: `runtime` for the first app's, and else `node`.
    pub(super) fn version_prefix(&self, runtime: Runtime) -> &'static str {
        if runtime == self.apps[0].runtime { "runtime" } else { runtime.word().trim_end_matches("-isolated") }
    }

    /// What follows the name in the app at `index`: nothing for the first, then `-2` and so on.
    pub(super) fn app_suffix(index: usize) -> String {
        if index == 0 { String::new() } else { format!("-{}", index + 1) }
    }

    /// The opening comment, without its markers.
    pub(super) fn heading(&self) -> Vec<String> {
        let zones = if self.zone_redundant { "zone redundant" } else { "not zone redundant" };
        let title =
            format!("Azure Functions on {} in {}, {zones}. Written by Zonewise.", self.sku.arm_name(), self.region);
        let caution = self
            .unlisted
            .then(|| "This region is not listed for zone redundancy on this plan. Check before deploying.".to_owned());
        [title].into_iter().chain(caution).collect()
    }
}

/// `Standard_ZRS`.
pub(super) fn storage_sku(redundancy: Redundancy) -> String {
    ["Standard_", &redundancy.word().to_ascii_uppercase()].concat()
}
