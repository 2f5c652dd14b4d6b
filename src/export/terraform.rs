//! Terraform, in syntax that azurerm 4.74 accepts.

use super::stack::{STORAGE_ROLES, StackApp};
use super::{Stack, put};
use crate::catalog::Redundancy;
use crate::keyword::Keyword;
use crate::scenario::Runtime;

/// A literal in which nothing is interpolated.
fn literal(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('$', "\\u0024").replace('%', "\\u0025"))
}

/// The arguments of a block, aligned as `terraform fmt` would have them.
#[derive(Default)]
struct Arguments(Vec<(&'static str, String)>);

impl Arguments {
    fn placed(name: &str, stack: &Stack) -> Self {
        Self::default()
            .set("name", &name)
            .set("resource_group_name", &"var.resource_group_name")
            .text("location", stack.region)
    }

    fn set(mut self, name: &'static str, expression: &dyn ToString) -> Self {
        self.0.push((name, expression.to_string()));
        self
    }

    fn text(self, name: &'static str, text: &str) -> Self {
        self.set(name, &literal(text))
    }

    fn maybe(self, name: &'static str, value: Option<impl ToString>) -> Self {
        match value {
            Some(value) => self.set(name, &value),
            None => self,
        }
    }

    /// `nested` holds inner blocks, already written.
    fn block(&self, header: &str, nested: &str) -> String {
        let width = self.0.iter().map(|(name, _)| name.len()).max().unwrap_or(0);
        let arguments: String = self.0.iter().map(|(name, value)| format!("{name:width$} = {value}\n")).collect();
        let body = [arguments.trim_end(), nested.trim_end()].join("\n\n");
        let indented =
            body.trim().lines().map(|line| if line.is_empty() { "\n".to_owned() } else { format!("\n  {line}") });
        format!("{header} {{{}{}}}\n\n", indented.collect::<String>(), if body.trim().is_empty() { "" } else { "\n" })
    }
}

pub fn create(stack: &Stack) -> String {
    let mut out = opening(stack, "") + &stack.admission("#");
    out += &Arguments::default().set("type", &"string").text("default", &stack.name).block("variable \"app_name\"", "");
    for runtime in stack.runtimes() {
        out += &variable(
            &[stack.version_prefix(runtime), "_version"].concat(),
            &format!("The version of {} to run on.", runtime.word()),
        );
    }
    let generated =
        |prefix| format!("\"{prefix}${{substr(sha1(\"${{var.resource_group_name}}/${{var.app_name}}\"), 0, 20)}}\"");
    out += &account(stack, "host", &generated("st"), stack.storage, "");
    out.extend(stack.deployment_storage.map(|redundancy| account(stack, "packages", &generated("pk"), redundancy, "")));
    out += &plan(stack, "\"${var.app_name}-plan\"", "");
    let app_type = if stack.plan().uses_function_app_config() {
        "azurerm_function_app_flex_consumption".to_owned()
    } else {
        format!("azurerm_{}_function_app", stack.os.word())
    };
    if stack.plan().uses_function_app_config() {
        out += &flex_app(stack, &app_type);
    } else {
        out.extend((0..stack.apps.len()).map(|index| app(stack, &app_type, index)));
    }
    if stack.uses_identity() {
        out.extend((0..stack.apps.len()).map(|index| roles(&app_type, index, "host", &STORAGE_ROLES)));
        out.extend(stack.deployment_storage.map(|_| roles(&app_type, 0, "packages", &STORAGE_ROLES[..1])));
    }
    out.trim_end().to_owned() + "\n"
}

pub fn switch_over(stack: &Stack) -> String {
    let mut steps =
        String::from("#\n# Merge these settings into the resources that you have. prevent_destroy stops two traps:\n");
    put!(steps, "# - Terraform replaces a storage account, data and all, to move it between LRS and ZRS.");
    put!(steps, "#   Convert the account with the Azure CLI export first, and wait for that to finish.");
    put!(steps, "#   Then set account_replication_type to what it has become, such as GZRS for one that was GRS.");
    if stack.plan().uses_function_app_config() {
        put!(
            steps,
            "# - Terraform replaces a Flex plan to make it zone redundant. Switch it with the Azure CLI export first."
        );
    } else {
        put!(steps, "# - Terraform replaces a plan to make it zone redundant unless worker_count is 2 or more.");
    }
    for (index, minimum) in stack.app_minimums() {
        put!(steps, "# In the site_config of app {}, set elastic_instance_minimum = {minimum}.", index + 1);
    }
    let guard = Arguments::default().set("prevent_destroy", &true).block("lifecycle", "");
    let mut out = opening(stack, &steps)
        + &variable("plan_name", "The plan to change.")
        + &variable("storage_name", "Its host storage account.");
    out += &account(stack, "host", "var.storage_name", stack.storage, &guard);
    if let Some(redundancy) = stack.deployment_storage {
        out += &variable("package_storage_name", "Its deployment storage account.");
        out += &account(stack, "packages", "var.package_storage_name", redundancy, &guard);
    }
    (out + &plan(stack, "var.plan_name", &guard)).trim_end().to_owned() + "\n"
}

fn opening(stack: &Stack, steps: &str) -> String {
    let mut out: String = stack.heading().iter().map(|line| format!("# {line}\n")).collect();
    put!(
        out,
        "{steps}\nterraform {{\n  required_providers {{\n    azurerm = {{ source = \"hashicorp/azurerm\", version = \">= 4.74\" }}\n  }}\n}}\n"
    );
    put!(out, "provider \"azurerm\" {{\n  features {{}}\n}}\n");
    out += &variable("resource_group_name", "An existing resource group.");
    if stack.is_isolated() {
        out += &variable(
            "environment_id",
            "The App Service Environment. For zone redundancy, it must be zone redundant too.",
        );
    }
    out
}

fn variable(name: &str, description: &str) -> String {
    Arguments::default()
        .set("type", &"string")
        .text("description", description)
        .block(&format!("variable \"{name}\""), "")
}

fn account(stack: &Stack, symbol: &str, name: &str, redundancy: Redundancy, nested: &str) -> String {
    let is_new = nested.is_empty();
    Arguments::placed(name, stack)
        .text("account_tier", "Standard")
        .text("account_replication_type", &redundancy.word().to_ascii_uppercase())
        .maybe("allow_nested_items_to_be_public", is_new.then_some(false))
        .block(&format!("resource \"azurerm_storage_account\" \"{symbol}\""), nested)
}

fn plan(stack: &Stack, name: &str, nested: &str) -> String {
    Arguments::placed(name, stack)
        .text("os_type", if stack.is_linux() { "Linux" } else { "Windows" })
        .text("sku_name", stack.sku.arm_name())
        .set("zone_balancing_enabled", &stack.zone_redundant)
        .maybe("worker_count", stack.capacity)
        .maybe("maximum_elastic_worker_count", stack.burst())
        .maybe("app_service_environment_id", stack.is_isolated().then_some("var.environment_id"))
        .block("resource \"azurerm_service_plan\" \"plan\"", nested)
}

fn site(stack: &Stack, index: usize) -> Arguments {
    let name = match &stack.apps[index].own_name {
        Some(name) => literal(name),
        None if index == 0 => "var.app_name".to_owned(),
        None => format!("\"${{var.app_name}}{}\"", Stack::app_suffix(index)),
    };
    Arguments::placed(&name, stack).set("service_plan_id", &"azurerm_service_plan.plan.id").set("https_only", &true)
}

fn identity() -> String {
    Arguments::default().text("type", "SystemAssigned").block("identity", "")
}

fn flex_app(stack: &Stack, app_type: &str) -> String {
    let account = if stack.deployment_storage.is_some() {
        "azurerm_storage_account.packages"
    } else {
        "azurerm_storage_account.host"
    };
    let container = Arguments::default().text("name", "packages").set("storage_account_id", &format!("{account}.id"));
    let mut out = container.block("resource \"azurerm_storage_container\" \"packages\"", "");

    let settings = Arguments::default()
        .text("AzureWebJobsStorage", "")
        .set("AzureWebJobsStorage__accountName", &"azurerm_storage_account.host.name");
    let mut nested =
        settings.block("app_settings =", "") + &identity() + &Arguments::default().block("site_config", "");
    let group = |(name, count): &(String, u64)| {
        Arguments::default().text("name", name).set("instance_count", count).block("always_ready", "")
    };
    nested.extend(stack.always_ready.iter().map(group));
    put!(
        out,
        "# For deployments without downtime, follow this with: az functionapp update-strategy config set --type RollingUpdate"
    );
    out + &site(stack, 0)
        .text("runtime_name", stack.apps[0].runtime.word())
        .set("runtime_version", &"var.runtime_version")
        .text("storage_container_type", "blobContainer")
        .set(
            "storage_container_endpoint",
            &format!("\"${{{account}.primary_blob_endpoint}}${{azurerm_storage_container.packages.name}}\""),
        )
        .text("storage_authentication_type", "SystemAssignedIdentity")
        .set("instance_memory_in_mb", &stack.sku.memory.0)
        .maybe("maximum_instance_count", stack.maximum)
        .maybe("http_concurrency", stack.http_concurrency)
        .block(&format!("resource \"{app_type}\" \"app\""), &nested)
}

fn app(stack: &Stack, app_type: &str, index: usize) -> String {
    let StackApp { runtime, minimum, .. } = stack.apps[index];
    let variable = format!("var.{}_version", stack.version_prefix(runtime));
    let (argument, version) = match runtime {
        Runtime::DotNet if !stack.is_linux() => ("dotnet_version", format!("\"v${{{variable}}}\"")),
        Runtime::Node if !stack.is_linux() => ("node_version", format!("\"~${{{variable}}}\"")),
        Runtime::DotNet => ("dotnet_version", variable),
        Runtime::Node => ("node_version", variable),
        Runtime::Python => ("python_version", variable),
        Runtime::Java => ("java_version", variable),
        Runtime::PowerShell => ("powershell_core_version", variable),
    };
    let isolated = (runtime == Runtime::DotNet).then_some(true);
    let runtime = Arguments::default().set(argument, &version).maybe("use_dotnet_isolated_runtime", isolated);
    let configuration = Arguments::default()
        .maybe("elastic_instance_minimum", minimum)
        .maybe("pre_warmed_instance_count", minimum.map(|_| stack.prewarmed))
        .maybe("always_on", stack.needs_always_on().then_some(true))
        .block("site_config", &runtime.block("application_stack", ""));
    site(stack, index)
        .set("storage_account_name", &"azurerm_storage_account.host.name")
        .maybe("storage_uses_managed_identity", stack.uses_identity().then_some(true))
        .maybe(
            "storage_account_access_key",
            (!stack.uses_identity()).then_some("azurerm_storage_account.host.primary_access_key"),
        )
        .block(
            &format!("resource \"{app_type}\" \"app{}\"", Stack::app_suffix(index).replace('-', "_")),
            &(identity() + &configuration),
        )
}

fn roles(app_type: &str, index: usize, account: &str, roles: &[(&str, &str)]) -> String {
    let suffix = Stack::app_suffix(index).replace('-', "_");
    let names: Vec<String> = roles.iter().map(|(name, _)| literal(name)).collect();
    Arguments::default()
        .set("for_each", &format!("toset([{}])", names.join(", ")))
        .set("scope", &format!("azurerm_storage_account.{account}.id"))
        .set("role_definition_name", &"each.value")
        .set("principal_id", &format!("{app_type}.app{suffix}.identity[0].principal_id"))
        .text("principal_type", "ServicePrincipal")
        .block(&format!("resource \"azurerm_role_assignment\" \"{account}{suffix}\""), "")
}
