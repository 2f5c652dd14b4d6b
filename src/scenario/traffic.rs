//! How much work arrives, and when.

use crate::keyword::keywords;
use crate::number::float;
use rust_decimal::Decimal;

/// BILL-GEN-1.
pub const HOURS_PER_MONTH: u64 = 730;
pub const SECONDS_PER_MONTH: u64 = HOURS_PER_MONTH * 3600;

keywords! {
    pub enum Per { Second = "s", Minute = "min", Hour = "h", Day = "day", Month = "month" }
}

/// A count for a day or a month is a total. A count for a second, minute or hour is the rate in the busiest hour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volume {
    pub count: Decimal,
    pub per: Per,
}

keywords! {
    pub enum ShapeKind { Steady = "steady", Office = "office", Daily = "daily", Hourly = "hourly" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Steady,
    /// 09:00 to 17:00, Monday to Friday, and nothing outside.
    Office,
    /// Every day, from a tenth of the peak at night to the peak at 14:00.
    Daily,
    /// Relative weights for the hours of every day, not all zero.
    Hourly(Box<[Decimal; 24]>),
}

const DAILY_PERCENT: [u8; 24] =
    [10, 10, 10, 10, 10, 10, 20, 30, 50, 60, 70, 80, 90, 90, 100, 90, 80, 70, 60, 50, 40, 30, 20, 10];

impl Shape {
    /// A week has 48 kinds of hour: those of a weekday, then those of a weekend day.
    pub const SLOTS: usize = 48;
    pub const HOURS_PER_WEEK: u64 = 168;

    pub fn times_a_week(slot: usize) -> u64 {
        if slot < 24 { 5 } else { 2 }
    }

    pub fn kind(&self) -> ShapeKind {
        match self {
            Self::Steady => ShapeKind::Steady,
            Self::Office => ShapeKind::Office,
            Self::Daily => ShapeKind::Daily,
            Self::Hourly(_) => ShapeKind::Hourly,
        }
    }

    /// Each slot's traffic as a part of the busiest slot's.
    pub fn levels(&self) -> [f64; Self::SLOTS] {
        let weights: [f64; Self::SLOTS] = std::array::from_fn(|slot| match self {
            Self::Steady => 1.0,
            Self::Office => f64::from(u8::from((9..17).contains(&slot))),
            Self::Daily => f64::from(DAILY_PERCENT[slot % 24]),
            Self::Hourly(weights) => float(weights[slot % 24]),
        });
        let busiest = weights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        weights.map(|weight| weight / busiest)
    }

    fn mean_level(&self) -> f64 {
        let weighted =
            self.levels().into_iter().enumerate().map(|(slot, level)| level * Self::times_a_week(slot) as f64);
        weighted.sum::<f64>() / Self::HOURS_PER_WEEK as f64
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Traffic {
    pub volume: Volume,
    /// Above zero.
    pub duration_ms: Decimal,
    pub shape: Shape,
}

impl Traffic {
    /// Executions a second in the busiest hour.
    pub fn peak_rate(&self) -> f64 {
        let count = float(self.volume.count);
        match self.volume.per {
            Per::Second => count,
            Per::Minute => count / 60.0,
            Per::Hour => count / 3600.0,
            Per::Day => count / 86_400.0 / self.shape.mean_level(),
            Per::Month => count / SECONDS_PER_MONTH as f64 / self.shape.mean_level(),
        }
    }

    pub fn monthly_executions(&self) -> u64 {
        (self.peak_rate() * self.shape.mean_level() * SECONDS_PER_MONTH as f64).round() as u64
    }

    pub fn duration_seconds(&self) -> f64 {
        float(self.duration_ms) / 1000.0
    }

    pub fn scaled(&self, factor: Decimal) -> Self {
        Self { volume: Volume { count: self.volume.count * factor, per: self.volume.per }, ..self.clone() }
    }
}
