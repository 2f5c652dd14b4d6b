//! Memory and processor sizes, as types of their own so that neither can be taken for the other or for a count.

use rust_decimal::Decimal;
use std::ops::{Div, Mul};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Megabytes(pub u64);

impl Megabytes {
    /// Azure bills 1,024 MB as one GB (BILL-GEN-2).
    pub fn gigabytes(self) -> Decimal {
        Decimal::from(self.0) / Decimal::from(1024)
    }
}

/// Kept in thousandths, since the smallest Flex size has a quarter of a core.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cores(u64);

impl Cores {
    pub const ONE: Self = Self::whole(1);

    pub const fn whole(count: u64) -> Self {
        Self(count * 1000)
    }

    pub const fn thousandths(count: u64) -> Self {
        Self(count)
    }

    pub fn decimal(self) -> Decimal {
        Decimal::new(self.0 as i64, 3).normalize()
    }

    /// How many instances of this size it takes to have as many cores.
    pub fn div_ceil(self, size: Self) -> u64 {
        self.0.div_ceil(size.0)
    }
}

impl Mul<u64> for Cores {
    type Output = Self;

    fn mul(self, count: u64) -> Self {
        Self(self.0 * count)
    }
}

impl Div for Cores {
    type Output = u64;

    fn div(self, size: Self) -> u64 {
        self.0 / size.0
    }
}
