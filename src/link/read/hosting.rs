//! The keys that belong to one plan.

use super::{MAX_INSTANCES, MAX_MEMORY_MB};
use crate::catalog::{Os, Plan, Sku};
use crate::keyword::{Keyword, same_name};
use crate::link::number::{self, Style};
use crate::link::reader::{self, Field, Reader};
use crate::link::{Fault, Key};
use crate::scenario::Hosting;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

const MAX_APPS: usize = 1000;

pub fn read(reader: &mut Reader, plan: Plan, always_ready: Vec<u64>) -> Hosting {
    let os = match plan {
        Plan::Flex => reader.value(Key::Os, |field| field.choice(&Os::WORDS[..1])).and(None),
        _ => reader.keyword(Key::Os),
    };
    let mut hosting = Hosting::of(size(reader, plan), os.unwrap_or(Hosting::neutral(plan).os()));
    let set = |reader: &mut Reader, setting: &mut u64, key, min| {
        *setting = reader.whole(key, min, MAX_INSTANCES).unwrap_or(*setting)
    };
    match &mut hosting {
        Hosting::Consumption { observed_memory_mb, .. } => {
            *observed_memory_mb = reader.value(Key::Memory, megabytes).unwrap_or(*observed_memory_mb);
        }
        Hosting::Flex(flex) => {
            flex.set_always_ready(always_ready);
            set(reader, &mut flex.max_instances, Key::MaxInstances, 1);
            flex.quota_cores = reader.whole(Key::Quota, 1, 1_000_000).unwrap_or(flex.quota_cores);
            flex.deployment_storage = reader.keyword(Key::DeploymentStorage);
        }
        Hosting::Premium(premium) => {
            set(reader, &mut premium.plan_minimum, Key::Instances, 0);
            set(reader, &mut premium.prewarmed, Key::Prewarmed, 0);
            set(reader, &mut premium.prewarmed_minutes, Key::PrewarmedMinutes, 0);
            premium.max_instances = reader.whole(Key::MaxInstances, 1, MAX_INSTANCES);
            premium.apps = reader.value(Key::Apps, apps).unwrap_or_default();
        }
        Hosting::Dedicated { instances, .. } => set(reader, instances, Key::Instances, 0),
    }
    hosting
}

fn size(reader: &mut Reader, plan: Plan) -> &'static Sku {
    let one_of = |name: fn(&Sku) -> &'static str| {
        let mut names: Vec<_> = Sku::of(plan).map(name).collect();
        names.dedup();
        Fault::OneOf(names)
    };
    let named = reader.value(Key::Sku, |field| {
        Sku::of(plan).find(|sku| same_name(sku.arm_name(), field.text)).ok_or_else(|| one_of(Sku::arm_name))
    });
    let chosen = match plan {
        Plan::Flex => reader.value(Key::Memory, |field| {
            let memory = megabytes(field).ok();
            Sku::of(plan).find(|sku| Some(sku.memory_mb) == memory).ok_or_else(|| one_of(|sku| sku.name))
        }),
        _ => named,
    };
    chosen.unwrap_or(Sku::default_for(plan))
}

fn apps(field: Field) -> Result<Vec<u64>, Fault> {
    if field.numbers().count() > MAX_APPS {
        return Err(Fault::TooMany { max: MAX_APPS as u64 });
    }
    field.numbers().map(|item| item.whole(0, MAX_INSTANCES)).collect()
}

/// `2048`, `2,048 MB` or `2 GB`.
pub fn megabytes(field: Field) -> Result<u64, Fault> {
    let text = number::plain(field.text);
    let fault = Fault::Whole { min: 1, max: MAX_MEMORY_MB };
    let Some(gigabytes) = text.strip_suffix("gb") else {
        return Field { name: field.name, text: text.trim_end_matches("mb") }.whole(1, MAX_MEMORY_MB);
    };
    let megabytes = reader::number(gigabytes, Style::Fraction, &fault)?.checked_mul(Decimal::from(1024));
    megabytes.and_then(|exact| exact.ceil().to_u64()).filter(|whole| (1..=MAX_MEMORY_MB).contains(whole)).ok_or(fault)
}
