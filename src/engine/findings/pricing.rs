//! Where the compute figure is missing a price, or rests on an assumption about one.

use super::{Advice, Finding};
use crate::catalog::{Catalog, Savings};
use crate::engine::bill::{Bill, Line, Origin};
use crate::scenario::Scenario;

pub(super) fn advise(scenario: &Scenario, compute: &Bill, catalog: &Catalog) -> Vec<Advice> {
    let terms = &scenario.pricing;
    let lacks_grant = |line: &Line| {
        let meter = line.quantity.meter;
        let listed = catalog.at(line.place).get(meter, Savings::None);
        meter.kind().documented_grant() > 0 && listed.is_some_and(|price| price.grant() == 0)
    };
    let any_priced_under = |term: Savings| {
        let mut origins = compute.lines.iter().filter_map(|line| Some(line.tariff.as_ref()?.origin));
        origins.any(|origin| matches!(origin, Origin::List { savings, .. } if savings == term))
    };
    let wants_savings = terms.savings != Savings::None;
    let conditions = [
        (!compute.is_complete(), Finding::PriceMissing),
        (terms.grant && compute.lines.iter().any(lacks_grant), Finding::GrantNotListed),
        (wants_savings && any_priced_under(Savings::None), Finding::SavingsNotPriced),
        (wants_savings && any_priced_under(terms.savings), Finding::SavingsAssumeFullUse),
    ];
    conditions.into_iter().filter(|(applies, _)| *applies).map(|(_, finding)| finding.alone()).collect()
}
