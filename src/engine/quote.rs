//! One design, counted, judged and priced.

use super::bill::{Bill, Pricer};
use super::capacity::Capacity;
use super::judgement::{Judgement, judge};
use super::usage::{self, Usage};
use super::{Estimate, support};
use crate::catalog::Catalog;
use crate::scenario::Scenario;

#[derive(Clone, Debug, PartialEq)]
pub struct Quote {
    pub scenario: Scenario,
    pub judgement: Judgement,
    pub usage: Usage,
    /// The plan's own meters.
    pub compute: Bill,
    pub storage: Bill,
}

impl Quote {
    /// The design as Azure would run it: nonzonal where zone redundancy cannot be had.
    pub fn of(scenario: Scenario, catalog: &Catalog) -> Self {
        let usage = usage::count(&scenario, support::is_spread(&scenario));
        let pricer = Pricer::for_region(&scenario, catalog);
        let (compute, storage) = (pricer.bill(&usage.quantities), pricer.bill(&usage::storage(&scenario)));
        Self { judgement: judge(&scenario, &usage.capacity), usage, compute, storage, scenario }
    }

    pub fn capacity(&self) -> &Capacity {
        &self.usage.capacity
    }

    /// Compute and host storage together.
    pub fn bill(&self) -> Bill {
        Bill::joined([&self.compute, &self.storage])
    }

    /// `None` where either lacks a price.
    pub fn compute_over(&self, other: &Quote) -> Option<Estimate> {
        Some(self.compute.total()?.over(other.compute.total()?))
    }

    /// The same account costs the same, even at an unknown price.
    pub fn storage_over(&self, other: &Quote) -> Option<Estimate> {
        if self.storage == other.storage {
            return Some(Estimate::default());
        }
        Some(self.storage.total()?.over(other.storage.total()?))
    }

    pub fn bill_over(&self, other: &Quote) -> Option<Estimate> {
        Some(self.compute_over(other)? + self.storage_over(other)?)
    }
}
