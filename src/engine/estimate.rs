//! A figure with bounds.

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

    /// The bounds may come in either order, and are widened to take in the central figure.
    pub fn around(central: Decimal, one_bound: Decimal, other_bound: Decimal) -> Self {
        Self { low: central.min(one_bound).min(other_bound), central, high: central.max(one_bound).max(other_bound) }
    }

    /// What this exceeds another figure by. Whatever is unknown is the same for both, so like bounds are compared.
    pub fn over(self, other: Self) -> Self {
        Self::around(self.central - other.central, self.low - other.low, self.high - other.high)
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
