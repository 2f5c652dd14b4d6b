//! Form to scenario. The limits here are our own, set well above real use; Azure's limits are findings instead.

mod hosting;
mod pricing;
mod recovery;
mod workload;

pub use workload::MAX_GROUPS;

use super::reader::{Field, Reader};
use super::{Display, Fault, Form, Key, Problem};
use crate::catalog::{Plan, Region, Support};
use crate::keyword::Keyword;
use crate::scenario::{Check, RegionSet, Scenario, Search, Storage};
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

const FORMAT_VERSION: u64 = 1;
const MAX_INSTANCES: u64 = 10_000;
const MAX_COUNT: u64 = 1_000_000_000_000;
const MAX_MEMORY_MB: u64 = 1_048_576;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub scenario: Scenario,
    pub display: Display,
    pub problems: Vec<Problem>,
}

pub fn read(form: &Form) -> Reading {
    let mut fields = Reader::new(form);
    let reader = &mut fields;
    reader.value(Key::Version, |field| match field.whole(1, MAX_COUNT)? {
        FORMAT_VERSION => Ok(()),
        _ => Err(Fault::NewerFormat),
    });
    let plan = reader.keyword(Key::Plan).unwrap_or(Plan::Premium);
    let neutral = Scenario::neutral(plan);
    let (workload, always_ready) = workload::read(reader);
    let region = reader.value(Key::Region, |field| field.region()).unwrap_or(neutral.region);
    let scenario = Scenario {
        hosting: hosting::read(reader, plan, always_ready),
        workload,
        region,
        zone_redundant: reader.switch(Key::Zr).unwrap_or(neutral.zone_redundant),
        zones: reader.whole(Key::Zones, 2, 3).unwrap_or(neutral.zones),
        storage: storage(reader),
        pricing: pricing::read(reader),
        search: search(reader),
        recovery: recovery::read(reader, region),
        flex_regions: reader.value(Key::FlexRegions, flex_regions).filter(|listed| !listed.is_empty()),
        allowed_regions: reader.region_set(Key::AllowedRegions),
        done: done(reader),
    };
    let display = Display::read(reader, scenario.zones);
    Reading { scenario, display, problems: fields.finish(plan) }
}

fn storage(reader: &mut Reader) -> Storage {
    let neutral = Storage::default();
    Storage {
        host: reader.keyword(Key::Storage),
        // The price list covers the first capacity tier in every region, and the higher ones in few.
        gb: reader.whole(Key::StorageGb, 0, 51_200).unwrap_or(neutral.gb),
        monthly_writes: reader.whole(Key::StorageWrites, 0, MAX_COUNT).unwrap_or(neutral.monthly_writes),
        monthly_reads: reader.whole(Key::StorageReads, 0, MAX_COUNT).unwrap_or(neutral.monthly_reads),
    }
}

fn search(reader: &mut Reader) -> Search {
    let cores = reader.value(Key::MinCores, |field| field.decimal(1000));
    Search {
        regions: reader.region_set(Key::Regions),
        least_memory_mb: reader.value(Key::MinMemory, hosting::megabytes),
        least_millicores: cores.and_then(|cores| (cores * Decimal::ONE_THOUSAND).ceil().to_u64()),
    }
}

/// An area stands for its regions that have zones. One bad name refuses the list, since a region that is missing from it
/// counts as a no.
fn flex_regions(field: Field) -> Result<Vec<&'static Region>, Fault> {
    let mut set = RegionSet::default();
    field.items().try_for_each(|item| item.add_to(&mut set))?;
    let is_implied =
        |region: &&Region| region.zones == Support::Yes && set.contains(region) && !set.regions.contains(region);
    Ok(set.regions.iter().copied().chain(Region::all().iter().filter(is_implied)).collect())
}

fn done(reader: &mut Reader) -> Vec<Check> {
    let items = reader.field(Key::Done).into_iter().flat_map(|field| field.items());
    items.filter_map(|item| reader.check(item, item.choice(Check::WORDS))).map(|index| Check::ALL[index]).collect()
}
