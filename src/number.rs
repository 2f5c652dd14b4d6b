//! Conversions out of `Decimal`. The library's own goes through the float parser, whose tables weigh 10 kB gzipped.

use rust_decimal::Decimal;

pub fn float(value: Decimal) -> f64 {
    value.mantissa() as f64 / 10f64.powi(value.scale() as i32)
}
