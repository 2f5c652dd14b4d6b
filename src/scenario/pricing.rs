//! The terms on which the user buys.

use crate::catalog::{Meter, Savings};
use rust_decimal::Decimal;

#[derive(Clone, Debug, PartialEq)]
pub struct Pricing {
    /// Whether the subscription's free grant is still unused.
    pub grant: bool,
    pub savings: Savings,
    /// Off list prices. A typed rate is taken as final.
    pub discount_percent: Decimal,
    pub rates: Vec<TypedRate>,
    /// For display only: the engine works in USD.
    pub currency: Option<Currency>,
}

impl Default for Pricing {
    fn default() -> Self {
        Self { grant: true, savings: Savings::None, discount_percent: Decimal::ZERO, rates: Vec::new(), currency: None }
    }
}

/// A rate in USD that the user gave. It belongs to one place, so that it never prices another region.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedRate {
    pub place: &'static str,
    pub meter: Meter,
    pub rate: Decimal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Currency {
    pub code: String,
    pub per_usd: Decimal,
}
