//! The one place where usage meets prices. Amounts are USD a month and stay unrounded until [`cents`].

use super::Estimate;
use super::usage::Quantity;
use crate::catalog::{Catalog, Meter, PriceList, PriceTier, Provenance, Savings};
use crate::scenario::{Pricing, Scenario};
use rust_decimal::{Decimal, RoundingStrategy};

/// Rounds for display: once, and half up.
pub fn rounded(amount: Decimal, places: u32) -> Decimal {
    let mut rounded = amount.round_dp_with_strategy(places, RoundingStrategy::MidpointAwayFromZero);
    rounded.rescale(places);
    if rounded.is_zero() { rounded.abs() } else { rounded }
}

pub fn cents(amount: Decimal) -> Decimal {
    rounded(amount, 2)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    List { provenance: Provenance, savings: Savings },
    Typed,
}

/// What a meter costs this user.
#[derive(Clone, Debug, PartialEq)]
pub struct Tariff {
    /// The first paid tier, which starts where the grant ends.
    pub rate: Decimal,
    pub higher_tiers: Vec<PriceTier>,
    /// The quantity that is free.
    pub grant: Decimal,
    pub origin: Origin,
}

impl Tariff {
    /// Each tier's part of a quantity, with its rate.
    pub fn parts(&self, quantity: Decimal) -> impl Iterator<Item = (Decimal, Decimal)> {
        let higher = self.higher_tiers.iter().map(|tier| (Decimal::from(tier.from), tier.rate));
        let ends = self.higher_tiers.iter().map(move |tier| quantity.min(tier.from.into())).chain([quantity]);
        let tiers = [(self.grant, self.rate)].into_iter().chain(higher).zip(ends);
        tiers.filter(|((from, _), end)| end > from).map(|((from, rate), end)| (end - from, rate))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub quantity: Quantity,
    pub place: &'static str,
    /// `None` where no price is known.
    pub tariff: Option<Tariff>,
    pub amount: Option<Estimate>,
}

impl Line {
    /// The part of the quantity that the free grant covers.
    pub fn granted(&self) -> Decimal {
        self.tariff.as_ref().map_or(Decimal::ZERO, |tariff| tariff.grant.min(self.quantity.amount.central))
    }

    /// The quantity in the units that the rate is for, before any grant.
    pub fn units(&self) -> Decimal {
        rounded(self.quantity.amount.central * self.quantity.meter.kind().unit().fraction(), 6).normalize()
    }

    /// `None` for a rate that was typed, or is missing.
    pub fn provenance(&self) -> Option<Provenance> {
        if let Origin::List { provenance, .. } = self.tariff.as_ref()?.origin { Some(provenance) } else { None }
    }
}

/// One line for each meter that is used.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bill {
    pub lines: Vec<Line>,
}

impl Bill {
    /// `None` if any line has no price.
    pub fn total(&self) -> Option<Estimate> {
        self.is_complete().then(|| self.priced_total())
    }

    pub fn monthly(&self) -> Option<Decimal> {
        self.lines.iter().try_fold(Decimal::ZERO, |total, line| Some(total + line.amount?.central))
    }

    /// The sum of the lines that have a price.
    pub fn priced_total(&self) -> Estimate {
        self.lines.iter().filter_map(|line| line.amount).fold(Estimate::default(), |total, amount| total + amount)
    }

    pub fn is_complete(&self) -> bool {
        self.lines.iter().all(|line| line.amount.is_some())
    }

    pub fn joined<'a>(bills: impl IntoIterator<Item = &'a Bill>) -> Bill {
        Bill { lines: bills.into_iter().flat_map(|bill| bill.lines.iter().cloned()).collect() }
    }
}

/// Prices quantities in one place, on the user's terms.
pub struct Pricer<'a> {
    place: &'static str,
    list: PriceList<'a>,
    terms: &'a Pricing,
    /// Lines that have already drawn on the subscription's grant.
    earlier: &'a [Line],
}

impl<'a> Pricer<'a> {
    pub fn new(place: &'static str, terms: &'a Pricing, catalog: &'a Catalog) -> Self {
        Self { place, list: catalog.at(place), terms, earlier: &[] }
    }

    pub fn for_region(scenario: &'a Scenario, catalog: &'a Catalog) -> Self {
        Self::new(scenario.region.name, &scenario.pricing, catalog)
    }

    /// The grant belongs to the subscription (BILL-CON-3), so only what `earlier` left of it applies.
    pub fn after(self, earlier: &'a Bill) -> Self {
        Self { earlier: &earlier.lines, ..self }
    }

    pub fn bill(&self, quantities: &[Quantity]) -> Bill {
        let used = quantities.iter().filter(|quantity| !quantity.amount.high.is_zero());
        Bill { lines: used.map(|quantity| self.line(*quantity)).collect() }
    }

    pub fn tariff(&self, meter: Meter) -> Option<Tariff> {
        let list = self.list.get(meter, Savings::None);
        let grant =
            if self.terms.grant { list.map_or(meter.kind().documented_grant(), |price| price.grant()) } else { 0 };
        let earlier = self.earlier.iter().filter(|line| line.quantity.meter == meter);
        let grant = earlier.fold(Decimal::from(grant), |left, line| (left - line.granted()).max(Decimal::ZERO));

        if let Some(typed) = self.terms.rates.iter().find(|typed| typed.meter == meter && typed.place == self.place) {
            return Some(Tariff { rate: typed.rate, higher_tiers: Vec::new(), grant, origin: Origin::Typed });
        }
        let wanted = self.terms.savings;
        let under_plan = (wanted != Savings::None).then(|| self.list.get(meter, wanted)).flatten();
        let (price, savings) = under_plan.map(|price| (price, wanted)).or(list.map(|price| (price, Savings::None)))?;
        let (first, higher) = price.paid_tiers().split_first()?;
        Some(Tariff {
            rate: self.discounted(first.rate),
            higher_tiers: higher.iter().map(|tier| PriceTier { rate: self.discounted(tier.rate), ..*tier }).collect(),
            grant,
            origin: Origin::List { provenance: price.provenance, savings },
        })
    }

    fn discounted(&self, rate: Decimal) -> Decimal {
        let percent = self.terms.discount_percent;
        if percent.is_zero() { rate } else { rate - rate * percent * Decimal::new(1, 2) }
    }

    fn line(&self, quantity: Quantity) -> Line {
        let tariff = self.tariff(quantity.meter);
        let fraction = quantity.meter.kind().unit().fraction();
        let charge = |tariff: &Tariff, used| tariff.parts(used).map(|(part, rate)| part * fraction * rate).sum();
        let amount = tariff.as_ref().map(|tariff| quantity.amount.map(|used| charge(tariff, used)));
        Line { quantity, place: self.place, tariff, amount }
    }
}
