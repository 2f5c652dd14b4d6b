//! The dates that sources and prices carry.

use std::fmt;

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
