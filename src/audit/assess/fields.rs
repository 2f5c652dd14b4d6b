//! A plan's facts as a link's fields.

use super::{Storage, count};
use crate::audit::estate::{AppFacts, Holding};
use crate::audit::report::PlanRow;
use crate::catalog::{Os, Plan, Sku};
use crate::engine::capacity::ZONE_REDUNDANT_MINIMUM;
use crate::keyword::Keyword;
use crate::link::{self, Fields, Key};
use crate::scenario::Runtime;

/// Goes through the link's fields, so that a file's numbers meet the same limits as typed ones.
pub(super) fn fields(holding: &Holding, row: &PlanRow, sku: &Sku, memory: Option<u64>, storage: &Storage) -> Fields {
    let mut fields = Fields::default();
    let mut set = |key: Key, value: Option<String>| value.into_iter().for_each(|value| fields.set(key.word(), &value));
    let word = |word: &str| Some(word.to_owned());
    set(Key::Plan, word(sku.plan().word()));
    set(Key::Sku, word(sku.arm_name()));
    set(Key::Os, word(if row.linux == Some(true) { Os::Linux } else { Os::Windows }.word()));
    set(Key::Region, row.region.clone());
    set(Key::Zr, word(if row.zone_redundant == Some(true) { "on" } else { "off" }));
    set(Key::Storage, storage.weakest_host().map(|kind| kind.word().to_owned()));
    let first_app = holding.apps.first();
    set(
        Key::Name,
        first_app.and_then(|app| app.name.known_str()).filter(|name| is_plain_name(name)).map(str::to_owned),
    );
    let runtime = first_app.and_then(|app| Runtime::from_word(app.runtime.known_str()?));
    set(Key::Runtime, runtime.map(|runtime| runtime.word().to_owned()));
    let number = |value: Option<u64>| value.map(|value| value.to_string());
    match sku.plan() {
        Plan::Consumption => {}
        Plan::Dedicated => set(Key::Instances, number(row.capacity)),
        Plan::Premium => {
            // An app that states no count is not stated to keep too few. The row has a gap of its own for that.
            let unstated = if row.zone_redundant == Some(true) { ZONE_REDUNDANT_MINIMUM } else { 1 };
            let minimums: Vec<String> = holding
                .apps
                .iter()
                .map(|app| count(&app.settings.minimum_instances).unwrap_or(unstated).to_string())
                .collect();
            set(Key::Instances, number(row.capacity));
            set(Key::Apps, Some(minimums.join(",")));
            set(Key::MaxInstances, number(count(&holding.plan.burst).filter(|burst| *burst > 1)));
        }
        Plan::Flex => {
            set(Key::Memory, number(memory));
            set(Key::MaxInstances, number(first_app.and_then(|app| count(&app.maximum))));
            set(Key::DeploymentStorage, storage.deployment.map(|kind| kind.word().to_owned()));
            first_app.into_iter().for_each(|app| scale_groups(app, &mut fields));
        }
    }
    fields
}

fn is_plain_name(name: &str) -> bool {
    name.len() <= 127 && !name.contains(|c: char| c.is_control() || matches!(c, ',' | ';'))
}

fn scale_groups(app: &AppFacts, fields: &mut Fields) {
    let mut functions = app.settings.functions.clone();
    functions.sort();
    functions.dedup();
    functions.sort_by_key(|(_, trigger)| *trigger);
    for same_trigger in functions.chunk_by(|a, b| a.1 == b.1) {
        fields.set(&Key::Functions.qualified(same_trigger[0].1.word()), &same_trigger.len().to_string());
    }
    // Past the link's limit the count above is refused, so the names are not needed.
    let alone = functions.iter().filter(|(name, trigger)| trigger.shared_group().is_none() && is_plain_name(name));
    for (name, _) in alone.take(link::MAX_GROUPS as usize) {
        fields.set(&Key::Groups.qualified(&format!("function:{name}")), "0");
    }
    for (group, instances) in app.always_ready.iter().take(link::MAX_GROUPS as usize + 1) {
        if let Some((group, instances)) = group.known_str().zip(count(instances)) {
            fields.set(&Key::Groups.qualified(group), &instances.to_string());
        }
    }
}
