//! Where the compute figure is missing a price, or rests on an assumption about one.

use super::{Detail, Kind, Severity};
use crate::catalog::Savings;
use crate::engine::Quote;
use crate::engine::bill::{Line, Origin};

pub(super) const KINDS: &[Kind] = &[
    Kind {
        id: "price-missing",
        severity: Severity::Warning,
        explains_verdict: false,
        check: |quote, _| (!quote.compute.is_complete()).then(|| Detail::PriceMissing.under("")),
    },
    Kind {
        id: "grant-not-listed",
        severity: Severity::Note,
        explains_verdict: false,
        check: |quote, catalog| {
            let lacks_grant = |line: &Line| {
                let meter = line.quantity.meter;
                let listed = catalog.at(line.place).get(meter, Savings::None);
                meter.kind().documented_grant() > 0 && listed.is_some_and(|price| price.grant() == 0)
            };
            let applies = quote.scenario.pricing.grant && quote.compute.lines.iter().any(lacks_grant);
            applies.then(|| Detail::GrantNotListed.under("BILL-FLEX-6"))
        },
    },
    Kind {
        id: "savings-not-priced",
        severity: Severity::Note,
        explains_verdict: false,
        check: |quote, _| saves_and_pays(quote, Savings::None).then(|| Detail::SavingsNotPriced.under("")),
    },
    Kind {
        id: "savings-assume-full-use",
        severity: Severity::Note,
        explains_verdict: false,
        check: |quote, _| {
            saves_and_pays(quote, quote.scenario.pricing.savings).then(|| Detail::SavingsAssumeFullUse.under(""))
        },
    },
];

/// Whether the user has a savings plan, and some line is at the list price for this term.
fn saves_and_pays(quote: &Quote, term: Savings) -> bool {
    let mut origins = quote.compute.lines.iter().filter_map(|line| Some(line.tariff.as_ref()?.origin));
    quote.scenario.pricing.savings != Savings::None
        && origins.any(|origin| matches!(origin, Origin::List { savings, .. } if savings == term))
}
