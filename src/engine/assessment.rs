//! The whole answer for one design: its quote, what resilience costs it, and its findings.

use super::bill::Bill;
use super::capacity::{self, Capacity, Pool};
use super::findings::{self, Finding};
use super::fix::Fix;
use super::judgement::Judgement;
use super::{Estimate, Quote, resize};
use crate::catalog::{Catalog, Support};
use crate::scenario::Scenario;
use rust_decimal::Decimal;
use std::ops::Deref;

#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// The design as it is set.
    pub quote: Quote,
    /// For a zone-redundant design, what the user would run without zones. For any other, the design once it is switched
    /// on, if it can be.
    counterpart: Option<Quote>,
    /// What the switch alone adds to compute, with every count as it is set. It may be negative.
    pub switch_cost: Option<Estimate>,
    /// Most severe first.
    pub findings: Vec<Finding>,
}

pub fn evaluate(scenario: &Scenario, catalog: &Catalog) -> Assessment {
    let quote = Quote::of(scenario.clone(), catalog);
    let findings = findings::find(&quote, catalog);
    let (counterpart, switch_cost) = if quote.judgement.spread {
        let nonzonal = Quote::of(resize::without_zones(scenario, quote.capacity()), catalog);
        let switch_cost = if nonzonal.scenario.hosting == scenario.hosting {
            quote.compute_over(&nonzonal)
        } else {
            quote.compute_over(&Quote::of(Scenario { zone_redundant: false, ..scenario.clone() }, catalog))
        };
        (Some(nonzonal), switch_cost)
    } else {
        let can_be_on = quote.judgement.support != Support::No;
        let switched_on = can_be_on.then(|| Quote::of(Fix::SwitchOn.apply(scenario), catalog));
        let switch_cost = switched_on.as_ref().and_then(|on| on.compute_over(&quote));
        (switched_on, switch_cost)
    };
    Assessment { quote, counterpart, switch_cost, findings }
}

/// An assessment's verdict, support and limits are those of the design as it is set.
impl Deref for Assessment {
    type Target = Judgement;

    fn deref(&self) -> &Judgement {
        &self.quote.judgement
    }
}

impl Assessment {
    pub fn capacity(&self) -> &Capacity {
        self.quote.capacity()
    }

    pub fn compute_monthly(&self) -> Option<Decimal> {
        self.quote.compute.monthly()
    }

    pub fn bill(&self) -> Bill {
        self.quote.bill()
    }

    /// What the user runs, or would run, without zone redundancy.
    pub fn nonzonal(&self) -> &Quote {
        self.counterpart.as_ref().filter(|_| self.spread).unwrap_or(&self.quote)
    }

    /// What the user runs, or would run, with it. `None` where it cannot be on.
    pub fn zone_redundant(&self) -> Option<&Quote> {
        if self.spread { Some(&self.quote) } else { self.counterpart.as_ref() }
    }

    /// What resilience costs this design in compute. That is nothing for one that has none.
    pub fn over_nonzonal(&self) -> Option<Estimate> {
        self.quote.compute_over(self.nonzonal())
    }

    /// With no peak to go by, the design that would keep all of today's instances through the loss of a zone. Only a
    /// design that pays nothing for zones so far has one.
    pub fn keeping_all(&self, catalog: &Catalog) -> Option<Quote> {
        let (capacity, zones) = (self.capacity(), self.capacity().zones?);
        if capacity.peak().is_some() || self.nonzonal().capacity().billed() < capacity.billed() {
            return None;
        }
        Some(self.resized(|pool| capacity::provision(pool.billed, zones), catalog))
    }

    /// The design less the instances that neither its peak nor the loss of a zone calls for, if it has any.
    pub fn without_spare(&self, catalog: &Catalog) -> Option<Quote> {
        let zones = self.capacity().zones.filter(|_| self.carries_peak == Some(true))?;
        let needed = |pool: &Pool| if pool.peak == 0 { pool.billed } else { capacity::provision(pool.peak, zones) };
        (self.capacity().sum(needed) < self.capacity().billed()).then(|| self.resized(needed, catalog))
    }

    fn resized(&self, count: impl Fn(&Pool) -> u64, catalog: &Catalog) -> Quote {
        let mut design = self.quote.scenario.clone();
        design.hosting.set_instances(&self.capacity().pools.iter().map(count).collect::<Vec<_>>());
        Quote::of(design, catalog)
    }
}
