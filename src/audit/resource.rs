//! Reads the planning facts out of a resource in ARM's shape, from a template or from a listing.

use super::estate::{AppFacts, AppSettings, Estate, Handle, PlanFacts};
use super::json::Json;
use crate::scenario::Trigger;

/// Only the fields that are asked for are worked out, so a template's other expressions are never run.
pub trait Resource {
    /// A field that decides a verdict or a cost. The parameters behind it are offered to the user.
    fn setting(&mut self, path: &[&str]) -> Json;

    /// Any other field, such as a name or an app setting.
    fn field(&mut self, path: &[&str]) -> Json;
}

pub struct Identity {
    pub file: usize,
    /// In lower case, such as `microsoft.web/sites`.
    pub kind: String,
    pub id: Json,
    pub name: Json,
    pub group: Json,
    pub projected: bool,
    pub uncertain: bool,
}

pub fn is_relevant(kind: &str) -> bool {
    matches!(kind, "microsoft.web/serverfarms" | "microsoft.storage/storageaccounts")
        || kind.starts_with("microsoft.web/sites")
}

pub fn collect(identity: Identity, resource: &mut dyn Resource, estate: &mut Estate) {
    let file = identity.file;
    let handle = Handle { name: identity.name.key(), ..Handle::to(file, &identity.id) };
    let mut of_parent = |settings| {
        let parent = identity.id.as_str().and_then(|id| id.rsplitn(3, '/').nth(2)).map(Json::text);
        estate.settings.push((Handle::to(file, &parent.unwrap_or_default()), settings));
    };
    match identity.kind.as_str() {
        "microsoft.web/sites/slots" => of_parent(AppSettings { slots: 1, ..AppSettings::default() }),
        "microsoft.web/sites/functions" => of_parent(AppSettings {
            functions: function(&identity, resource).into_iter().collect(),
            ..AppSettings::default()
        }),
        "microsoft.web/sites/config" if identity.id.key().is_some_and(|id| id.ends_with("/appsettings")) => {
            of_parent(AppSettings {
                host_storage: host_storage(file, &resource.field(&["properties"])),
                ..AppSettings::default()
            });
        }
        "microsoft.web/sites/config" => of_parent(site_config(file, resource, &["properties"])),
        "microsoft.web/sites" => estate.apps.push(app(handle, identity, resource)),
        "microsoft.web/serverfarms" => estate.plans.push(plan(handle, identity, resource)),
        "microsoft.storage/storageaccounts" => {
            let sku = resource.setting(&["sku", "name"]).or_else(|| resource.setting(&["properties", "accountType"]));
            estate.accounts.push((handle, sku));
        }
        _ => {}
    }
}

fn plan(handle: Handle, identity: Identity, resource: &mut dyn Resource) -> PlanFacts {
    let mut property = |name| resource.setting(&["properties", name]);
    let unseen = || if identity.projected { Json::unknown("projected") } else { Json::Null };
    let (reserved, zone_redundant) = (property("reserved").or_else(unseen), property("zoneRedundant").or_else(unseen));
    let (burst, zones_available) = (property("maximumElasticWorkerCount"), property("maximumNumberOfZones"));
    // Old templates have no sku object, and name the tier among the properties.
    let old_tier = property("sku").or_else(|| property("computeMode"));
    let is_linux_kind =
        resource.setting(&["kind"]).known_str().is_some_and(|kind| kind.to_lowercase().contains("linux"));
    let sku_name = resource.setting(&["sku", "name"]);
    PlanFacts {
        handle,
        name: identity.name,
        address: identity.group,
        location: resource.setting(&["location"]),
        sku_size: resource.setting(&["sku", "size"]),
        sku_tier: resource
            .setting(&["sku", "tier"])
            .or_else(|| if sku_name == Json::Null { old_tier } else { Json::Null }),
        sku_name,
        linux: if is_linux_kind && reserved.as_bool().is_none() { Json::Bool(true) } else { reserved },
        capacity: resource.setting(&["sku", "capacity"]),
        zone_redundant,
        burst,
        zones_available,
        projected: identity.projected,
        uncertain: identity.uncertain,
    }
}

fn app(handle: Handle, identity: Identity, resource: &mut dyn Resource) -> AppFacts {
    let file = identity.file;
    let kind = resource.field(&["kind"]).known_str().map(str::to_lowercase);
    let plan =
        resource.field(&["properties", "serverFarmId"]).or_else(|| resource.field(&["properties", "appServicePlanId"]));
    let mut scale = |name| resource.setting(&["properties", "functionAppConfig", "scaleAndConcurrency", name]);
    let (memory_mb, maximum, always_ready) =
        (scale("instanceMemoryMB"), scale("maximumInstanceCount"), scale("alwaysReady"));
    let groups = if always_ready.is_unknown() { std::slice::from_ref(&always_ready) } else { always_ready.items() };
    let packages = resource.field(&["properties", "functionAppConfig", "deployment", "storage", "value"]);
    AppFacts {
        handle,
        name: identity.name,
        plan: Handle::to(file, &plan),
        // A Logic App runs on the Functions host and has both words in its kind.
        is_function: kind.map(|kind| kind.contains("functionapp") && !kind.contains("workflowapp")),
        settings: site_config(file, resource, &["properties", "siteConfig"]),
        deployment_storage: account_in_url(file, &packages),
        runtime: resource.field(&["properties", "functionAppConfig", "runtime", "name"]),
        memory_mb,
        maximum,
        always_ready: groups.iter().map(|group| (group.get("name"), group.get("instanceCount"))).collect(),
    }
}

fn site_config(file: usize, resource: &mut dyn Resource, path: &[&str]) -> AppSettings {
    let listed = resource.field(&[path, &["appSettings"]].concat());
    let pairs =
        listed.items().iter().filter_map(|setting| Some((setting.member("name")?.as_str()?, setting.get("value"))));
    AppSettings {
        host_storage: host_storage(file, &Json::object(pairs)),
        minimum_instances: resource.setting(&[path, &["minimumElasticInstanceCount"]].concat()),
        ..AppSettings::default()
    }
}

/// Takes only the account's name out of the app settings, whose other contents are secrets.
pub fn host_storage(file: usize, settings: &Json) -> Option<Handle> {
    let setting = |suffix: &str| settings.member(&["AzureWebJobsStorage", suffix].concat());
    let in_connection = || {
        let connection = setting("")?.key()?;
        Some(connection.split(';').find_map(|part| part.trim().strip_prefix("accountname="))?.to_owned())
    };
    let named =
        setting("__accountName").and_then(Json::key).or_else(in_connection).map(|name| Handle::named(file, Some(name)));
    named.or_else(|| account_in_url(file, setting("__blobServiceUri")?))
}

pub fn account_in_url(file: usize, url: &Json) -> Option<Handle> {
    Some(Handle::named(file, Some(url.key()?.strip_prefix("https://")?.split('.').next()?.to_owned())))
}

fn function(identity: &Identity, resource: &mut dyn Resource) -> Option<(String, Trigger)> {
    let bindings = resource.field(&["properties", "config", "bindings"]);
    let binding = bindings
        .items()
        .iter()
        .find_map(|binding| Some(binding.get("type").key()?.strip_suffix("trigger")?.to_owned()))?;
    let trigger = match binding.as_str() {
        "http" => Trigger::Http,
        "signalr" => Trigger::SignalR,
        "orchestration" | "activity" | "entity" => Trigger::Durable,
        "blob" => Trigger::Blob,
        "queue" => Trigger::Queue,
        "timer" => Trigger::Timer,
        "servicebus" => Trigger::ServiceBus,
        "eventhub" => Trigger::EventHubs,
        "eventgrid" => Trigger::EventGrid,
        "cosmosdb" => Trigger::CosmosDb,
        "kafka" => Trigger::Kafka,
        _ => Trigger::Other,
    };
    Some((identity.name.known_str()?.rsplit('/').next()?.to_owned(), trigger))
}
