//! What a design uses in a month, before any price is known. One file for each plan.

mod consumption;
pub mod flex;
pub mod load;
mod shared_plan;

use super::capacity::Capacity;
use crate::catalog::{Meter, MeterKind};
use crate::scenario::{Hosting, Scenario};
use rust_decimal::Decimal;

/// A figure that Azure's documents leave open: our central estimate, and the bounds around it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub low: Decimal,
    pub central: Decimal,
    pub high: Decimal,
}

impl Estimate {
    pub fn exact(value: Decimal) -> Self {
        Self { low: value, central: value, high: value }
    }

    pub fn is_exact(&self) -> bool {
        self.low == self.high
    }

    pub fn map(self, convert: impl Fn(Decimal) -> Decimal) -> Self {
        let central = convert(self.central);
        if self.is_exact() {
            Self::exact(central)
        } else {
            Self { low: convert(self.low), central, high: convert(self.high) }
        }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.low < other.high && other.low < self.high
    }
}

impl std::ops::Add for Estimate {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { low: self.low + other.low, central: self.central + other.central, high: self.high + other.high }
    }
}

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
    pub fn standing(meter: Meter, instance_time: Decimal, month: u64, size: Option<Decimal>) -> Self {
        let standing = Standing { instances: instance_time / Decimal::from(month), size };
        Self { meter, amount: Estimate::exact(instance_time * size.unwrap_or(Decimal::ONE)), standing: Some(standing) }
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
}

/// `spread` says whether the plan is zone redundant.
pub fn count(scenario: &Scenario, spread: bool) -> Usage {
    let zones = spread.then_some(scenario.zones);
    match &scenario.hosting {
        Hosting::Consumption { observed_memory_mb, .. } => consumption::count(scenario, *observed_memory_mb),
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

/// BILL-GEN-2.
pub fn gigabytes(megabytes: u64) -> Decimal {
    Decimal::from(megabytes) / Decimal::from(1024)
}
