//! The resources found in all the files, whatever their format, and how they join.

use super::json::{Json, is_private};
use crate::scenario::Trigger;
use std::collections::HashMap;

/// How a resource is known, or referred to: by its id or Terraform address, and failing that by its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Handle {
    pub file: usize,
    /// In lower case.
    pub id: Option<String>,
    /// In lower case.
    pub name: Option<String>,
}

impl Handle {
    /// From a resource id, or the bare name that old templates give instead.
    pub fn to(file: usize, reference: &Json) -> Self {
        let text = reference.key();
        let name = text.as_deref().and_then(|id| id.trim_end_matches('/').rsplit('/').next()).map(str::to_owned);
        Self { file, id: text.filter(|text| text.contains('/')), name }
    }

    pub fn named(file: usize, name: Option<String>) -> Self {
        Self { file, id: None, name }
    }

    fn has_full_id(&self) -> bool {
        self.id.as_ref().is_some_and(|id| !id.contains(is_private))
    }
}

/// A field is `Null` where the file does not say, and unknown where it cannot be worked out.
#[derive(Clone, Debug, Default)]
pub struct PlanFacts {
    pub handle: Handle,
    pub name: Json,
    pub address: Json,
    pub location: Json,
    pub sku_name: Json,
    pub sku_size: Json,
    pub sku_tier: Json,
    pub linux: Json,
    pub capacity: Json,
    pub zone_redundant: Json,
    pub burst: Json,
    pub zones_available: Json,
    /// A listing that was cut down to a few columns.
    pub projected: bool,
    /// It has a condition or a loop count that cannot be worked out.
    pub uncertain: bool,
}

#[derive(Clone, Debug, Default)]
pub struct AppFacts {
    pub handle: Handle,
    pub name: Json,
    pub plan: Handle,
    /// `None` where the kind is not given, in which case Functions' own settings give it away.
    pub is_function: Option<bool>,
    pub settings: AppSettings,
    pub deployment_storage: Option<Handle>,
    /// Read on Flex alone, where it sets the default concurrency.
    pub runtime: Json,
    pub memory_mb: Json,
    pub maximum: Json,
    /// Each a group's name and its count.
    pub always_ready: Vec<(Json, Json)>,
}

/// What may be given with an app, or in a resource of its own.
#[derive(Clone, Debug, Default)]
pub struct AppSettings {
    pub host_storage: Option<Handle>,
    pub minimum_instances: Json,
    pub slots: u64,
    pub functions: Vec<(String, Trigger)>,
}

impl AppSettings {
    fn absorb(&mut self, more: AppSettings) {
        self.host_storage = more.host_storage.or(self.host_storage.take());
        self.minimum_instances = more.minimum_instances.or_else(|| self.minimum_instances.clone());
        self.slots += more.slots;
        self.functions.extend(more.functions);
    }
}

#[derive(Default)]
pub struct Estate {
    pub plans: Vec<PlanFacts>,
    pub apps: Vec<AppFacts>,
    /// Each with the app that it belongs to.
    pub settings: Vec<(Handle, AppSettings)>,
    /// Each with its SKU, such as `Standard_ZRS`.
    pub accounts: Vec<(Handle, Json)>,
}

/// A plan with the apps on it.
pub struct Holding {
    pub plan: PlanFacts,
    pub apps: Vec<AppFacts>,
    pub other_apps: u64,
}

pub struct Joined {
    pub holdings: Vec<Holding>,
    pub stray_apps: Vec<AppFacts>,
    accounts: Vec<(Handle, Json)>,
    account_index: Index,
}

impl Joined {
    pub fn storage_sku(&self, account: &Handle) -> Option<&str> {
        self.accounts[self.account_index.find(account)?].1.known_str()
    }
}

impl Estate {
    pub fn extend(&mut self, other: Estate) {
        self.plans.extend(other.plans);
        self.apps.extend(other.apps);
        self.settings.extend(other.settings);
        self.accounts.extend(other.accounts);
    }

    /// A resource that several files list counts once, as the fullest of them gives it.
    pub fn join(mut self) -> Joined {
        self.plans.sort_by_key(|plan| plan.projected);
        self.apps.sort_by_key(|app| (app.plan.name.is_none(), app.settings.host_storage.is_none()));
        self.accounts.sort_by_key(|(_, sku)| sku.known_str().is_none());
        let (plans, plan_index) = Index::of(self.plans, |plan| &plan.handle);
        let (mut apps, app_index) = Index::of(self.apps, |app| &app.handle);
        let (accounts, account_index) = Index::of(self.accounts, |(handle, _)| handle);

        for (app, settings) in self.settings {
            if let Some(index) = app_index.find(&app) {
                apps[index].settings.absorb(settings);
            }
        }
        let mut holdings: Vec<Holding> =
            plans.into_iter().map(|plan| Holding { plan, apps: Vec::new(), other_apps: 0 }).collect();
        let mut stray_apps = Vec::new();
        for app in apps {
            let is_function =
                app.is_function.unwrap_or(app.settings.host_storage.is_some() || app.deployment_storage.is_some());
            match (plan_index.find(&app.plan), is_function) {
                (Some(index), true) => holdings[index].apps.push(app),
                (Some(index), false) => holdings[index].other_apps += 1,
                (None, true) => stray_apps.push(app),
                (None, false) => {}
            }
        }
        Joined { holdings, stray_apps, accounts, account_index }
    }
}

/// A name that two resources share maps to `None`, and matches neither.
#[derive(Default)]
struct Index {
    by_id: HashMap<String, usize>,
    by_name: HashMap<(Option<usize>, String), Option<usize>>,
    has_full_id: Vec<bool>,
}

impl Index {
    fn of<T>(mut resources: Vec<T>, handle: impl Fn(&T) -> &Handle) -> (Vec<T>, Self) {
        let mut index = Self::default();
        resources.retain(|resource| index.add(handle(resource)));
        (resources, index)
    }

    /// False if the resource is there already.
    fn add(&mut self, handle: &Handle) -> bool {
        let place = self.has_full_id.len();
        if handle.id.as_ref().is_some_and(|id| *self.by_id.entry(id.clone()).or_insert(place) != place) {
            return false;
        }
        for key in handle.name.iter().flat_map(|name| [(Some(handle.file), name.clone()), (None, name.clone())]) {
            self.by_name.entry(key).and_modify(|only| *only = None).or_insert(Some(place));
        }
        self.has_full_id.push(handle.has_full_id());
        true
    }

    fn find(&self, reference: &Handle) -> Option<usize> {
        if let Some(place) = reference.id.as_ref().and_then(|id| self.by_id.get(id)) {
            return Some(*place);
        }
        let named = |file| self.by_name.get(&(file, reference.name.clone()?));
        let place = (*named(Some(reference.file)).or_else(|| named(None))?)?;
        // Two whole ids that differ are two resources, whatever their names.
        (!(reference.has_full_id() && self.has_full_id[place])).then_some(place)
    }
}
