//! What a design uses in a month, before any price is known. One file for each plan.

mod consumption;
pub mod flex;
pub mod load;
mod metering;
mod shared_plan;

use super::Estimate;
use super::capacity::Capacity;
use crate::catalog::{Meter, MeterKind};
use crate::scenario::{Hosting, Scenario};
use rust_decimal::Decimal;

/// A month's use of one meter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantity {
    pub meter: Meter,
    pub amount: Estimate,
    /// Present where the amount is instances × size × the length of a month.
    pub standing: Option<Standing>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The mean over the month.
    pub instances: Decimal,
    /// Cores or GB, where the meter counts those.
    pub size: Option<Decimal>,
}

impl Quantity {
    pub fn counted(meter: Meter, count: u64) -> Self {
        Self { meter, amount: Estimate::exact(count.into()), standing: None }
    }

    /// `instance_time` is summed over the instances, and `month` is the length of a month in the same unit.
    pub fn standing(meter: Meter, instance_time: Estimate, month: u64, size: Option<Decimal>) -> Self {
        let standing = Standing { instances: instance_time.central / Decimal::from(month), size };
        Self { meter, amount: instance_time.map(|time| time * size.unwrap_or(Decimal::ONE)), standing: Some(standing) }
    }
}

/// One hour of a weekday.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hour {
    pub needed: u64,
    pub billed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Usage {
    pub capacity: Capacity,
    pub quantities: Vec<Quantity>,
    pub day: [Hour; 24],
    /// The executions in a month that find no room within the plan's maximum. The quantities leave them out.
    pub unserved: u64,
}

impl Usage {
    /// The instances that the bill pays for in full, as a mean over the month. Scaling out raises it above the idle count.
    pub fn mean_instances(&self) -> Decimal {
        self.quantities
            .iter()
            .find_map(|quantity| quantity.standing)
            .map_or(Decimal::ZERO, |standing| standing.instances)
    }
}

/// `spread` says whether the plan is zone redundant.
pub fn count(scenario: &Scenario, spread: bool) -> Usage {
    let zones = spread.then_some(scenario.zones);
    match &scenario.hosting {
        Hosting::Consumption { os, observed_memory } => consumption::count(scenario, *os, *observed_memory),
        Hosting::Flex(flex) => flex::count(scenario, flex, zones),
        Hosting::Premium(premium) => shared_plan::premium(scenario, premium, zones),
        Hosting::Dedicated { sku, os, instances } => {
            shared_plan::dedicated(scenario, Meter::Instance(sku, *os), *instances, zones)
        }
    }
}

pub fn storage(scenario: &Scenario) -> [Quantity; 3] {
    let storage = &scenario.storage;
    let quantity = |kind, count| Quantity::counted(Meter::Storage(kind, scenario.host_storage()), count);
    [
        quantity(MeterKind::StorageCapacity, storage.gb),
        quantity(MeterKind::StorageWrites, storage.monthly_writes),
        quantity(MeterKind::StorageReads, storage.monthly_reads),
    ]
}
