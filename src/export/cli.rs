//! A shell script of Azure CLI commands.

use super::stack::{STORAGE_ROLES, storage_sku};
use super::{Stack, put};
use crate::catalog::Plan;
use crate::keyword::Keyword;
use crate::scenario::Runtime;

const APP: &str = r#"-g "$GROUP" -n "$APP""#;
const PLAN: &str = r#"-g "$GROUP" -n "$PLAN""#;
/// Both create commands raise a zone-redundant plan to this many instances.
const CAPACITY_AT_CREATION: u64 = 3;

/// A word in which nothing is expanded.
fn literal(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

pub fn create(stack: &Stack) -> String {
    let mut out = opening(stack) + &stack.admission("#");
    for runtime in stack.runtimes() {
        let variable = version_variable(stack, runtime);
        put!(out, r#": "${{{variable}:?Set {variable} to the version of {} to run on}}""#, runtime.word());
    }
    put!(out, r#"STORAGE="st$(printf %s "$GROUP/$APP" | cksum | cut -d ' ' -f 1)""#);
    if stack.deployment_storage.is_some() {
        put!(out, r#"PACKAGE_STORAGE="pk${{STORAGE#st}}""#);
    }
    put!(out, "");
    for (account, sku) in accounts(stack) {
        put!(
            out,
            r#"az storage account create -g "$GROUP" -n "${account}" --location {} --kind StorageV2 --sku {sku} \"#,
            stack.region
        );
        put!(out, "  --min-tls-version TLS1_2 --allow-blob-public-access false\n");
    }
    let runtime = runtime_options(stack, 0);
    match stack.plan() {
        Plan::Flex => flex(&mut out, stack, &runtime),
        Plan::Consumption => {
            for index in 0..stack.apps.len() {
                put!(
                    out,
                    "az functionapp create {} --consumption-plan-location {} --os-type {} \\",
                    app(stack, index),
                    stack.region,
                    os_type(stack)
                );
                put!(out, "  {} --functions-version 4 --https-only true", runtime_options(stack, index));
            }
        }
        Plan::Premium | Plan::Dedicated => shared_plan(&mut out, stack),
    }
    if stack.uses_identity() {
        (0..stack.apps.len()).for_each(|index| identity(&mut out, &app(stack, index)));
    }
    out
}

pub fn switch_over(stack: &Stack) -> String {
    let mut out = opening(stack);
    put!(out, r#": "${{PLAN:?Set PLAN to the name of the plan to change}}""#);
    put!(out, "\n# Adds zones and keeps any second region: LRS becomes ZRS, and GRS becomes GZRS.");
    for (account, _) in accounts(stack) {
        put!(out, r#": "${{{account}:?Set {account} to the name of the storage account}}""#);
        put!(out, r#"SKU="$(az storage account show -g "$GROUP" -n "${account}" --query sku.name -o tsv)""#);
        put!(out, r#"if [[ "$SKU" != *ZRS* ]]; then"#);
        put!(out, r#"  SKU="${{SKU/LRS/ZRS}}""#);
        put!(
            out,
            r#"  az storage account migration start -g "$GROUP" --account-name "${account}" --sku "${{SKU/GRS/GZRS}}" --no-wait"#
        );
        put!(out, "  echo \"Azure is converting ${account}. Run this again once that has finished.\"\n  exit 1\nfi");
    }
    let zone_redundant = stack.zone_redundant;
    match stack.capacity {
        None => {
            put!(
                out,
                "\n# This restarts the app.\naz functionapp plan update {PLAN} --set zoneRedundant={zone_redundant}"
            );
            always_ready(&mut out, stack);
        }
        Some(capacity) => {
            put!(
                out,
                "\n# If this prints 1, the plan cannot be zone redundant: create a new one in a new resource group."
            );
            put!(out, "az appservice plan show {PLAN} --query properties.maximumNumberOfZones\n");
            put!(out, "az appservice plan update {PLAN} --set zoneRedundant={zone_redundant} sku.capacity={capacity}");
            stack.app_minimums().for_each(|(index, minimum)| app_minimum(&mut out, &app(stack, index), minimum, ""));
        }
    }
    out
}

fn opening(stack: &Stack) -> String {
    let mut out = String::from("#!/usr/bin/env bash\n");
    out.extend(stack.heading().iter().map(|line| format!("# {line}\n")));
    put!(out, "set -euo pipefail\n\nAPP={}", literal(&stack.name));
    put!(out, r#": "${{GROUP:?Set GROUP to the name of an existing resource group}}""#);
    out
}

/// The variable that names each account, and its SKU.
fn accounts(stack: &Stack) -> impl Iterator<Item = (&'static str, String)> {
    let packages = stack.deployment_storage.map(|redundancy| ("PACKAGE_STORAGE", storage_sku(redundancy)));
    [("STORAGE", storage_sku(stack.storage))].into_iter().chain(packages)
}

fn os_type(stack: &Stack) -> &'static str {
    if stack.is_linux() { "Linux" } else { "Windows" }
}

fn flex(out: &mut String, stack: &Stack, runtime: &str) {
    let packages = if stack.deployment_storage.is_some() { "PACKAGE_STORAGE" } else { "STORAGE" };
    put!(
        out,
        "az functionapp create {APP} --flexconsumption-location {} --zone-redundant {} \\",
        stack.region,
        stack.zone_redundant
    );
    put!(out, "  {runtime} --https-only true \\");
    put!(
        out,
        "  --instance-memory {} --maximum-instance-count {} \\",
        stack.sku.memory.0,
        stack.maximum.unwrap_or_default()
    );
    put!(out, r#"  --deployment-storage-name "${packages}" --deployment-storage-auth-type SystemAssignedIdentity"#);
    always_ready(out, stack);
    if let Some(concurrency) = stack.http_concurrency {
        put!(
            out,
            "az functionapp scale config set {APP} --trigger-type http --trigger-settings perInstanceConcurrency={concurrency}"
        );
    }
    put!(out, "az functionapp update-strategy config set {APP} --type RollingUpdate");
}

fn always_ready(out: &mut String, stack: &Stack) {
    let settings: Vec<String> =
        stack.always_ready.iter().map(|(group, count)| literal(&format!("{group}={count}"))).collect();
    if !settings.is_empty() {
        put!(out, "az functionapp scale config always-ready set {APP} --settings {}", settings.join(" "));
    }
}

fn shared_plan(out: &mut String, stack: &Stack) {
    let capacity = stack.capacity.unwrap_or_default();
    let flags = [(stack.is_linux(), " --is-linux"), (stack.zone_redundant, " --zone-redundant")];
    let flags: String = flags.iter().filter(|(wanted, _)| *wanted).map(|(_, flag)| *flag).collect();
    let place = format!("{PLAN} --location {} --sku {}{flags}", stack.region, stack.sku.name.to_ascii_uppercase());
    put!(out, r#"PLAN="$APP-plan""#);
    match stack.maximum {
        Some(burst) => put!(out, "az functionapp plan create {place} --min-instances {capacity} --max-burst {burst}"),
        None if stack.is_isolated() => {
            put!(out, r#": "${{ENVIRONMENT:?Set ENVIRONMENT to the name or id of the App Service Environment}}""#);
            put!(
                out,
                r#"az appservice plan create {place} --number-of-workers {capacity} --app-service-environment "$ENVIRONMENT""#
            );
        }
        None => put!(out, "az appservice plan create {place} --number-of-workers {capacity}"),
    }
    if stack.zone_redundant && capacity < CAPACITY_AT_CREATION {
        put!(
            out,
            "# The command above creates {CAPACITY_AT_CREATION} instances when asked for {capacity}. This lowers the count again."
        );
        put!(out, "az appservice plan update {PLAN} --set sku.capacity={capacity}");
    }
    for index in 0..stack.apps.len() {
        let app = app(stack, index);
        put!(out, "\naz functionapp create {app} --plan \"$PLAN\" --os-type {} \\", os_type(stack));
        put!(out, "  {} --functions-version 4 --https-only true", runtime_options(stack, index));
        if let Some(minimum) = stack.apps[index].minimum {
            app_minimum(out, &app, minimum, &format!(" siteConfig.preWarmedInstanceCount={}", stack.prewarmed));
        }
    }
}

/// The options that pick one app.
fn app(stack: &Stack, index: usize) -> String {
    let name =
        stack.apps[index].own_name.as_deref().map_or_else(|| format!(r#""$APP{}""#, Stack::app_suffix(index)), literal);
    format!(r#"-g "$GROUP" -n {name}"#)
}

fn version_variable(stack: &Stack, runtime: Runtime) -> String {
    stack.version_prefix(runtime).to_ascii_uppercase() + "_VERSION"
}

fn runtime_options(stack: &Stack, index: usize) -> String {
    let runtime = stack.apps[index].runtime;
    format!(
        r#"--storage-account "$STORAGE" --runtime {} --runtime-version "${}""#,
        runtime.word(),
        version_variable(stack, runtime)
    )
}

fn app_minimum(out: &mut String, app: &str, minimum: u64, more: &str) {
    put!(out, "az functionapp update {app} --set siteConfig.minimumElasticInstanceCount={minimum}{more}");
}

fn identity(out: &mut String, app: &str) {
    put!(out, "\n# Reach host storage with the app's identity, in place of the key that it was created with.");
    put!(out, r#"PRINCIPAL="$(az functionapp identity assign {app} --query principalId -o tsv)""#);
    put!(out, r#"SCOPE="$(az storage account show -g "$GROUP" -n "$STORAGE" --query id -o tsv)""#);
    put!(out, "for ROLE in {}; do", STORAGE_ROLES.map(|(name, _)| literal(name)).join(" "));
    put!(
        out,
        r#"  az role assignment create --assignee-object-id "$PRINCIPAL" --assignee-principal-type ServicePrincipal \"#
    );
    put!(out, "    --role \"$ROLE\" --scope \"$SCOPE\"\ndone");
    put!(out, r#"az functionapp config appsettings set {app} --settings "AzureWebJobsStorage__accountName=$STORAGE""#);
    put!(out, "az functionapp config appsettings delete {app} --setting-names AzureWebJobsStorage");
}
