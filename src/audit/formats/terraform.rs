//! The output of `terraform show -json`, for a plan or a state, and a state file itself.
//!
//! Before an apply, ids are unknown, and only the references in the `configuration` section tie an app to its plan.

use crate::audit::estate::{AppFacts, AppSettings, Estate, Handle, PlanFacts};
use crate::audit::json::Json;
use crate::audit::resource::{account_in_url, host_storage};
use std::collections::HashMap;

const PLAN_TYPES: [&str; 2] = ["azurerm_service_plan", "azurerm_app_service_plan"];
const ACCOUNT_TYPES: [&str; 1] = ["azurerm_storage_account"];
const FUNCTION_TYPES: [&str; 4] = [
    "azurerm_linux_function_app",
    "azurerm_windows_function_app",
    "azurerm_function_app_flex_consumption",
    "azurerm_function_app",
];
const OTHER_APP_TYPES: [&str; 4] =
    ["azurerm_linux_web_app", "azurerm_windows_web_app", "azurerm_app_service", "azurerm_logic_app_standard"];
/// References followed for one attribute, through variables and outputs.
const MOST_HOPS: usize = 256;

/// One instance of a resource.
struct Instance {
    /// The module calls that lead to it, each with its index if it has one: `app["a"]`.
    modules: Vec<String>,
    kind: String,
    name: String,
    /// `[0]`, `["a"]`, or empty.
    index: String,
    values: Json,
}

impl Instance {
    fn address(&self) -> String {
        block_address(&self.modules, &self.kind, &self.name) + &self.index
    }
}

fn block_address(modules: &[String], kind: &str, name: &str) -> String {
    modules.iter().map(|call| format!("module.{call}.")).collect::<String>() + kind + "." + name
}

fn without_index(segment: &str) -> &str {
    segment.split('[').next().unwrap_or(segment)
}

/// Splits an address at its dots, except those inside an index.
fn segments(address: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        c == '.' && depth == 0
    };
    address.split(is_separator).collect()
}

struct Reader {
    file: usize,
    instances: Vec<Instance>,
    by_address: HashMap<String, usize>,
    /// A block's instance, if it has only one.
    only_instance: HashMap<String, Option<usize>>,
    /// The configuration's blocks, module calls and outputs, by address without indexes.
    configured: HashMap<String, Json>,
}

pub fn read(file: usize, document: &Json) -> Estate {
    let mut reader = Reader {
        file,
        instances: Vec::new(),
        by_address: HashMap::new(),
        only_instance: HashMap::new(),
        configured: HashMap::new(),
    };
    reader.add_module(
        &document.at(&["planned_values", "root_module"]).or_else(|| document.at(&["values", "root_module"])),
    );
    reader.add_state(document);
    reader.add_configuration("", &document.at(&["configuration", "root_module"]));

    let mut estate = Estate::default();
    for instance in &reader.instances {
        let kind = instance.kind.as_str();
        if PLAN_TYPES.contains(&kind) {
            estate.plans.push(reader.plan(instance));
        } else if ACCOUNT_TYPES.contains(&kind) {
            let sku = instance
                .values
                .get("account_replication_type")
                .known_str()
                .map(|kind| Json::text(&format!("Standard_{kind}")));
            estate.accounts.push((reader.handle(instance), sku.unwrap_or_default()));
        } else if FUNCTION_TYPES.contains(&kind) || OTHER_APP_TYPES.contains(&kind) {
            estate.apps.push(reader.app(instance));
        } else if kind.ends_with("function_app_slot") {
            let app = reader.link(instance, &["function_app_id", "function_app_name"], &FUNCTION_TYPES);
            estate.settings.extend(app.map(|app| (app, AppSettings { slots: 1, ..AppSettings::default() })));
        }
    }
    estate
}

impl Reader {
    fn add_module(&mut self, module: &Json) {
        for resource in module.get("resources").items() {
            self.add(&module.get("address"), resource, &resource.get("index"), resource.get("values"));
        }
        module.get("child_modules").items().iter().for_each(|child| self.add_module(child));
    }

    fn add_state(&mut self, state: &Json) {
        for resource in state.get("resources").items() {
            for instance in resource.get("instances").items() {
                self.add(&resource.get("module"), resource, &instance.get("index_key"), instance.get("attributes"));
            }
        }
    }

    fn add(&mut self, module: &Json, resource: &Json, index: &Json, values: Json) {
        let text = |name| resource.get(name).as_str().unwrap_or("").to_owned();
        // A data source is somebody else's resource, but it can still tell what an app's storage is.
        if text("mode") == "data" && !ACCOUNT_TYPES.contains(&text("type").as_str()) {
            return;
        }
        let instance = Instance {
            modules: segments(module.as_str().unwrap_or(""))
                .into_iter()
                .skip(1)
                .step_by(2)
                .map(str::to_owned)
                .collect(),
            kind: text("type"),
            name: text("name"),
            index: match index {
                Json::Int(number) => format!("[{number}]"),
                Json::Text(key) => format!("[\"{key}\"]"),
                _ => String::new(),
            },
            values,
        };
        let place = self.instances.len();
        let block = block_address(&instance.modules, &instance.kind, &instance.name);
        self.only_instance.entry(block).and_modify(|only| *only = None).or_insert(Some(place));
        self.by_address.insert(instance.address(), place);
        self.instances.push(instance);
    }

    fn add_configuration(&mut self, prefix: &str, module: &Json) {
        for resource in module.get("resources").items() {
            self.configured
                .insert([prefix, resource.get("address").as_str().unwrap_or("")].concat(), resource.get("expressions"));
        }
        for (name, output) in module.get("outputs").members() {
            self.configured.insert(format!("{prefix}output.{name}"), output.get("expression"));
        }
        for (name, call) in module.get("module_calls").members() {
            self.configured.insert(format!("{prefix}module.{name}"), call.get("expressions"));
            self.add_configuration(&format!("{prefix}module.{name}."), &call.get("module"));
        }
    }

    fn expressions(&self, modules: &[String], kind: &str, name: &str) -> Json {
        let modules: Vec<String> = modules.iter().map(|call| without_index(call).to_owned()).collect();
        self.configured.get(&block_address(&modules, kind, without_index(name))).cloned().unwrap_or_default()
    }

    /// A plan leaves out both what is unset and what is unknown until the apply. Only the latter is configured.
    fn value(&self, instance: &Instance, name: &str) -> Json {
        let is_configured =
            || self.expressions(&instance.modules, &instance.kind, &instance.name).member(name).is_some();
        match instance.values.member(name) {
            Some(value) => value.clone(),
            None if is_configured() => Json::unknown((instance.address(), name)),
            None => Json::Null,
        }
    }

    fn handle(&self, instance: &Instance) -> Handle {
        // The unknown part keeps equal addresses in two files apart.
        let by_address = || format!("{}/{}", Json::unknown(self.file).as_str().unwrap_or(""), instance.address());
        Handle {
            file: self.file,
            id: instance.values.get("id").key().or_else(|| Some(by_address())),
            name: instance.values.get("name").key(),
        }
    }

    /// What one of these attributes points to: by its value if that is known, and else by its references.
    fn link(&self, instance: &Instance, attributes: &[&str], kinds: &[&str]) -> Option<Handle> {
        let given = attributes.iter().map(|name| instance.values.get(name)).find(|value| value.key().is_some());
        given.map(|value| Handle::to(self.file, &value)).or_else(|| self.referenced(instance, attributes, kinds))
    }

    /// `None` unless the references lead to exactly one resource.
    fn referenced(&self, instance: &Instance, attributes: &[&str], kinds: &[&str]) -> Option<Handle> {
        let own = self.expressions(&instance.modules, &instance.kind, &instance.name);
        let mut pending: Vec<(Vec<String>, Json)> =
            attributes.iter().map(|name| (instance.modules.clone(), own.get(name))).collect();
        let mut found: Vec<usize> = Vec::new();
        for _ in 0..MOST_HOPS {
            let Some((modules, expression)) = pending.pop() else { break };
            let listed = expression.get("references");
            let references: Vec<&str> = listed.items().iter().filter_map(Json::as_str).take(MOST_HOPS).collect();
            // Terraform lists `a.b[0].id`, then `a.b[0]`, then `a.b`. Only the longest says which instance is meant.
            let is_prefix = |short: &str| {
                references.iter().any(|long| long.strip_prefix(short).is_some_and(|rest| rest.starts_with(['.', '['])))
            };
            for reference in references.iter().filter(|reference| !is_prefix(reference)) {
                match (segments(reference).as_slice(), modules.split_last()) {
                    (["var", name, ..], Some((call, outer))) => {
                        pending
                            .push((outer.to_vec(), self.expressions(outer, "module", call).get(without_index(name))));
                    }
                    (["module", call, output, ..], _) => {
                        let inner = [modules.as_slice(), &[(*call).to_owned()]].concat();
                        let expression = self.expressions(&inner, "output", output);
                        pending.push((inner, expression));
                    }
                    ([kind, name, ..], _) if kinds.contains(kind) => {
                        found.extend(self.instance_of(&block_address(&modules, kind, name), instance))
                    }
                    _ => {}
                }
            }
        }
        found.dedup();
        if let [only] = found[..] { Some(self.handle(&self.instances[only])) } else { None }
    }

    /// A reference such as `plan[each.key]` loses its index, which is then taken to be the referrer's own.
    fn instance_of(&self, address: &str, referrer: &Instance) -> Option<usize> {
        let own_indexes = referrer.modules.iter().rev().map(|call| &call[without_index(call).len()..]);
        let mut indexes = ["", referrer.index.as_str()].into_iter().chain(own_indexes);
        indexes
            .find_map(|index| self.by_address.get(&[address, index].concat()).copied())
            .or_else(|| *self.only_instance.get(address)?)
    }

    fn plan(&self, instance: &Instance) -> PlanFacts {
        let value = |name| self.value(instance, name);
        let legacy_sku = value("sku").items().first().cloned().unwrap_or_default();
        let is_linux = |os: Json| os.known_str().map_or(os.clone(), |os| Json::Bool(os.eq_ignore_ascii_case("linux")));
        PlanFacts {
            handle: self.handle(instance),
            name: value("name"),
            address: Json::text(&instance.address()),
            location: value("location"),
            sku_name: value("sku_name").or_else(|| legacy_sku.get("size")),
            sku_tier: legacy_sku.get("tier"),
            linux: is_linux(value("os_type")).or_else(|| value("reserved")),
            capacity: value("worker_count").or_else(|| legacy_sku.get("capacity")),
            zone_redundant: value("zone_balancing_enabled").or_else(|| value("zone_redundant")),
            burst: value("maximum_elastic_worker_count"),
            ..PlanFacts::default()
        }
    }

    fn app(&self, instance: &Instance) -> AppFacts {
        let value = |name| self.value(instance, name);
        let endpoint = instance.values.get("storage_container_endpoint");
        let packages = account_in_url(self.file, &endpoint)
            .or_else(|| self.referenced(instance, &["storage_container_endpoint"], &ACCOUNT_TYPES));
        // The provider points a Flex app's host storage at its deployment account, unless an app setting says otherwise.
        let host = self
            .link(instance, &["storage_account_name"], &ACCOUNT_TYPES)
            .or_else(|| host_storage(self.file, &value("app_settings")))
            .or(packages.clone());
        let site_config = value("site_config").items().first().cloned().unwrap_or_default();
        AppFacts {
            handle: self.handle(instance),
            name: value("name"),
            plan: self.link(instance, &["service_plan_id", "app_service_plan_id"], &PLAN_TYPES).unwrap_or_default(),
            is_function: Some(FUNCTION_TYPES.contains(&instance.kind.as_str())),
            settings: AppSettings {
                host_storage: host,
                minimum_instances: site_config.get("elastic_instance_minimum"),
                ..AppSettings::default()
            },
            deployment_storage: packages,
            runtime: value("runtime_name"),
            memory_mb: value("instance_memory_in_mb"),
            maximum: value("maximum_instance_count"),
            always_ready: value("always_ready")
                .items()
                .iter()
                .map(|group| (group.get("name"), group.get("instance_count")))
                .collect(),
        }
    }
}
