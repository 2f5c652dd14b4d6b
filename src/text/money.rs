//! Amounts in the user's currency and period.

use super::{Arg, Locale, names, t};
use crate::engine::Estimate;
use crate::engine::bill::{Bill, cents, rounded};
use crate::link::Period;
use crate::scenario::Currency;
use rust_decimal::Decimal;

/// Shows USD amounts in the user's currency and period.
#[derive(Clone, Copy)]
pub struct Money<'a> {
    pub locale: &'a Locale,
    pub currency: Option<&'a Currency>,
    pub period: Period,
}

impl Money<'_> {
    /// A monthly amount, for the chosen period.
    pub fn amount(&self, monthly: Decimal) -> String {
        self.labelled(self.figure(monthly))
    }

    /// The number in [`Self::amount`].
    pub fn figure(&self, monthly: Decimal) -> Decimal {
        rounded(self.converted(self.period.of(monthly)), if self.period == Period::Hour { 4 } else { 2 })
    }

    /// A spreadsheet's headings for one amount: USD a month, and beside it what the page shows, if that differs.
    pub fn sheet_headings(&self) -> Vec<String> {
        let shown = match self.currency {
            Some(currency) => Some(t!(
                self.locale,
                shell::converted,
                code = currency.code,
                period = self.period_name(),
                rate = currency.per_usd.to_string()
            )),
            None => (self.period != Period::Month)
                .then(|| t!(self.locale, format::per_period, amount = "USD", period = self.period_name())),
        };
        [t!(self.locale, shell::usd_monthly)].into_iter().chain(shown).collect()
    }

    /// The cells under [`Self::sheet_headings`].
    pub fn sheet_cells(&self, monthly: Option<Decimal>) -> Vec<String> {
        let cell = |figure: Option<Decimal>| {
            figure.map_or_else(|| t!(self.locale, format::unknown), |figure| figure.to_string())
        };
        let figures = [monthly.map(cents), monthly.map(|monthly| self.figure(monthly))];
        figures.into_iter().take(self.sheet_headings().len()).map(cell).collect()
    }

    /// Whether a bill's lines, as they are printed, miss its printed total.
    pub fn rounds_apart(&self, bill: &Bill) -> bool {
        let printed = bill.lines.iter().filter_map(|line| line.amount).map(|amount| self.figure(amount.central));
        printed.sum::<Decimal>() != self.figure(bill.priced_total().central)
    }

    pub fn amount_or_unknown(&self, monthly: Option<Decimal>) -> String {
        monthly.map_or_else(|| t!(self.locale, format::unknown), |monthly| self.amount(monthly))
    }

    /// `None` where both ends read the same.
    pub fn range(&self, estimate: Estimate) -> Option<String> {
        let (low, high) = (self.amount(estimate.low), self.amount(estimate.high));
        (low != high).then(|| t!(self.locale, format::range, low, high))
    }

    /// A total with a missing part is never shown as if it were whole.
    pub fn total(&self, bill: &Bill) -> String {
        let priced = bill.priced_total().central;
        match bill.is_complete() {
            true => self.amount(priced),
            false if priced.is_zero() => t!(self.locale, format::unknown),
            false => t!(self.locale, bill::at_least, amount = self.amount(priced)),
        }
    }

    pub fn cost_heading(&self) -> String {
        t!(self.locale, bill::cost_per, period = self.period_name())
    }

    /// `$291.85 a month`.
    pub fn per_period(&self, monthly: Decimal) -> String {
        t!(self.locale, format::per_period, amount = self.amount(monthly), period = self.period_name())
    }

    pub fn period_name(&self) -> String {
        self.locale.name(names::per_period, self.period)
    }

    pub fn difference(&self, monthly: Decimal) -> String {
        [if monthly < Decimal::ZERO { "" } else { "+" }, &self.amount(monthly)].concat()
    }

    /// A unit price, with all its digits.
    pub fn rate(&self, usd: Decimal) -> String {
        let rate = rounded(self.converted(usd), 12).normalize();
        self.labelled(if rate.scale() < 2 { rounded(rate, 2) } else { rate })
    }

    /// For a chart's axis, whose values are already converted.
    pub fn tick(&self, value: u64) -> String {
        self.with_symbol(self.locale.compact(value))
    }

    pub fn converted(&self, usd: Decimal) -> Decimal {
        self.currency.map_or(usd, |currency| usd.saturating_mul(currency.per_usd))
    }

    fn labelled(&self, value: Decimal) -> String {
        let unsigned = self.with_symbol(value.abs().text(self.locale));
        if value < Decimal::ZERO { ["−", &unsigned].concat() } else { unsigned }
    }

    fn with_symbol(&self, digits: String) -> String {
        match self.currency {
            Some(currency) => t!(self.locale, format::currency, code = currency.code, amount = digits),
            None => t!(self.locale, format::dollars, amount = digits),
        }
    }
}
