//! The keys that set the terms of purchase.

use crate::catalog::{Meter, Region};
use crate::keyword::Keyword;
use crate::link::reader::{Field, Reader};
use crate::link::{Fault, Key};
use crate::scenario::{BillingZone, Currency, Pricing, TypedRate};

const MAX_RATE: u64 = 10_000;
const MAX_PER_USD: u64 = 1_000_000;

pub fn read(reader: &mut Reader) -> Pricing {
    let neutral = Pricing::default();
    let rates = reader.all(Key::Rate).into_iter().filter(|field| !field.text.is_empty());
    Pricing {
        rates: rates.filter_map(|field| reader.check(field, typed_rate(field))).collect(),
        grant: reader.switch(Key::Grant).unwrap_or(neutral.grant),
        savings: reader.keyword(Key::Savings).unwrap_or(neutral.savings),
        discount_percent: reader.value(Key::Discount, |field| field.decimal(100)).unwrap_or_default(),
        currency: currency(reader),
    }
}

/// `rate.REGION.METER`.
fn typed_rate(field: Field) -> Result<TypedRate, Fault> {
    let (place, meter) = field.qualifier().split_once('.').ok_or(Fault::Rate)?;
    let place = Region::find(place).map(|region| region.name).or(BillingZone::from_word(place).map(BillingZone::word));
    let (place, meter) = place.zip(Meter::from_id(meter)).ok_or(Fault::Rate)?;
    Ok(TypedRate { place, meter, rate: field.decimal(MAX_RATE)? })
}

/// A currency and its rate count only together: either alone would mislabel every figure.
fn currency(reader: &mut Reader) -> Option<Currency> {
    let is_dollars = |code: &Field| code.text.eq_ignore_ascii_case("usd");
    let (code, rate) = match (reader.field(Key::Currency).filter(|code| !is_dollars(code)), reader.field(Key::Fx)) {
        (None, None) => return None,
        (Some(code), Some(rate)) => (code, rate),
        (Some(code), None) => return reader.check(code, Err(Fault::Needs(Key::Fx.word().to_owned()))),
        (None, Some(rate)) => return reader.check(rate, Err(Fault::Needs(Key::Currency.word().to_owned()))),
    };
    let is_code = code.text.len() == 3 && code.text.bytes().all(|byte| byte.is_ascii_alphabetic());
    let code = reader.check(code, is_code.then(|| code.text.to_ascii_uppercase()).ok_or(Fault::Currency));
    let per_usd = reader.check(rate, rate.positive(MAX_PER_USD));
    Some(Currency { code: code?, per_usd: per_usd? })
}
