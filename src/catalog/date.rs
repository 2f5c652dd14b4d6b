//! The dates that sources and prices carry.

use crate::keyword::{Keyword, keywords};
use std::fmt;

keywords! {
    pub enum Month {
        January = "1", February = "2", March = "3", April = "4", May = "5", June = "6",
        July = "7", August = "8", September = "9", October = "10", November = "11", December = "12",
    }
}

/// A calendar date. `day` is 0 where a source gives only the month.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    pub year: u32,
    pub month: u32,
    pub day: u32,
}

impl Date {
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| part.parse().ok());
        Some(Self { year: parts.next()??, month: parts.next()??, day: parts.next().unwrap_or(Some(0))? })
    }

    pub fn month_of_year(self) -> Month {
        Month::ALL[self.month.clamp(1, 12) as usize - 1]
    }

    /// A running day number, for the distance between two dates.
    pub fn days(self) -> u32 {
        // Counting from March puts the leap day at the end of the year.
        let (year, month) =
            if self.month < 3 { (self.year.saturating_sub(1), self.month + 9) } else { (self.year, self.month - 3) };
        year * 365 + year / 4 - year / 100 + year / 400 + (month * 153 + 2) / 5 + self.day
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}", self.year, self.month)?;
        if self.day > 0 { write!(out, "-{:02}", self.day) } else { Ok(()) }
    }
}
