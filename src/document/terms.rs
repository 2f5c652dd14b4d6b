//! The terms on which a user or their company buys, and the regions that they may use.

use crate::catalog::{Meter, Region, Savings};
use crate::scenario::{Currency, Pricing, RegionSet, TypedRate};
use rust_decimal::Decimal;

/// Whatever is unset follows the company's terms, and failing those the list's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub grant: Option<bool>,
    pub savings: Option<Savings>,
    pub discount_percent: Option<Decimal>,
    /// A three-letter code, in capitals.
    pub currency: Option<String>,
    pub per_usd: Option<Decimal>,
    pub rates: Vec<TypedRate>,
    pub flex_regions: Option<Vec<&'static Region>>,
    pub allowed_regions: Option<RegionSet>,
}

impl Terms {
    pub fn rate(&self, place: &str, meter: Meter) -> Option<Decimal> {
        self.rates.iter().find(|typed| typed.place == place && typed.meter == meter).map(|typed| typed.rate)
    }

    /// Those of the company's terms that the user has not replaced. Its region policy is not theirs to replace, and its
    /// exchange rate holds only for its own currency.
    pub fn left_of(&self, company: &Self) -> Self {
        let keeps_currency = self.currency.is_none() || self.currency == company.currency;
        Self {
            grant: company.grant.filter(|_| self.grant.is_none()),
            savings: company.savings.filter(|_| self.savings.is_none()),
            discount_percent: company.discount_percent.filter(|_| self.discount_percent.is_none()),
            currency: company.currency.clone().filter(|_| self.currency.is_none()),
            per_usd: company.per_usd.filter(|_| self.per_usd.is_none() && keeps_currency),
            rates: company
                .rates
                .iter()
                .filter(|typed| self.rate(typed.place, typed.meter).is_none())
                .cloned()
                .collect(),
            flex_regions: company.flex_regions.clone().filter(|_| self.flex_regions.is_none()),
            allowed_regions: company.allowed_regions.clone(),
        }
    }

    /// The terms in force.
    pub fn over(&self, company: &Self) -> Self {
        let (left, own) = (self.left_of(company), self.clone());
        Self {
            grant: left.grant.or(own.grant),
            savings: left.savings.or(own.savings),
            discount_percent: left.discount_percent.or(own.discount_percent),
            currency: left.currency.or(own.currency),
            per_usd: left.per_usd.or(own.per_usd),
            rates: [left.rates, own.rates].concat(),
            flex_regions: left.flex_regions.or(own.flex_regions),
            allowed_regions: left.allowed_regions.or(own.allowed_regions),
        }
    }

    pub fn foreign_currency(&self) -> Option<&str> {
        self.currency.as_deref().filter(|code| *code != "USD")
    }

    /// A currency and its rate count only together: either alone would mislabel every figure.
    pub fn pricing(&self) -> Pricing {
        let list = Pricing::default();
        Pricing {
            grant: self.grant.unwrap_or(list.grant),
            savings: self.savings.unwrap_or(list.savings),
            discount_percent: self.discount_percent.unwrap_or(list.discount_percent),
            rates: self.rates.clone(),
            currency: self
                .foreign_currency()
                .zip(self.per_usd)
                .map(|(code, per_usd)| Currency { code: code.to_owned(), per_usd }),
        }
    }
}
