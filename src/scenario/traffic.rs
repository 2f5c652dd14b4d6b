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
    /// How executions are spaced within an hour.
    pub enum Arrivals {
        /// Independently of each other, as from many clients.
        Random = "random",
        /// At fixed intervals.
        Even = "even",
        /// As a backlog, which keeps an instance full until it is cleared.
        Batches = "batches",
    }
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

    /// Each slot's traffic, relative to the others'.
    fn weights(&self) -> [f64; Self::SLOTS] {
        let mut weights = [0.0; Self::SLOTS];
        match self {
            Self::Steady => weights.fill(1.0),
            Self::Office => weights[9..17].fill(1.0),
            Self::Daily => (0..Self::SLOTS).for_each(|slot| weights[slot] = DAILY_PERCENT[slot % 24].into()),
            Self::Hourly(hours) => (0..Self::SLOTS).for_each(|slot| weights[slot] = float(hours[slot % 24])),
        }
        weights
    }
}

fn weekly_mean(by_slot: &[f64; Shape::SLOTS]) -> f64 {
    let weighted = (0..Shape::SLOTS).map(|slot| by_slot[slot] * Shape::times_a_week(slot) as f64);
    weighted.sum::<f64>() / Shape::HOURS_PER_WEEK as f64
}

fn highest(by_slot: &[f64; Shape::SLOTS]) -> f64 {
    by_slot.iter().fold(0.0, |highest, value| if *value > highest { *value } else { highest })
}

#[derive(Clone, Debug, PartialEq)]
pub struct Traffic {
    pub volume: Volume,
    /// Above zero.
    pub duration_ms: Decimal,
    pub shape: Shape,
}

impl Traffic {
    /// Executions a second in each slot.
    pub fn rates(&self) -> [f64; Shape::SLOTS] {
        let mut rates = self.shape.weights();
        let (seconds, weight) = match self.volume.per {
            Per::Second => (1.0, highest(&rates)),
            Per::Minute => (60.0, highest(&rates)),
            Per::Hour => (3600.0, highest(&rates)),
            Per::Day => (86_400.0, weekly_mean(&rates)),
            Per::Month => (SECONDS_PER_MONTH as f64, weekly_mean(&rates)),
        };
        let rate = float(self.volume.count) / seconds;
        rates.iter_mut().for_each(|slot| *slot = *slot / weight * rate);
        rates
    }

    pub fn peak_rate(&self) -> f64 {
        highest(&self.rates())
    }

    pub fn monthly_executions(&self) -> u64 {
        (weekly_mean(&self.rates()) * SECONDS_PER_MONTH as f64).round() as u64
    }

    pub fn duration_seconds(&self) -> f64 {
        float(self.duration_ms) / 1000.0
    }
}
