//! Numbers, money, dates and names, as each language writes them.

use super::messages::names;
use super::{Locale, t};
use crate::catalog::{Date, Meter, Plan, Region, Sku};
use crate::engine::bill::{Bill, cents, rounded};
use crate::engine::usage::gigabytes;
use crate::keyword::Keyword;
use crate::link::{Language, Period};
use crate::scenario::{BillingZone, Currency, Group};
use rust_decimal::Decimal;

/// A value that can fill a placeholder.
pub trait Arg {
    fn text(&self, locale: &Locale) -> String;
}

impl<T: Arg + ?Sized> Arg for &T {
    fn text(&self, locale: &Locale) -> String {
        (**self).text(locale)
    }
}

impl Arg for str {
    fn text(&self, _: &Locale) -> String {
        self.to_owned()
    }
}

impl Arg for String {
    fn text(&self, _: &Locale) -> String {
        self.clone()
    }
}

impl Arg for u64 {
    fn text(&self, locale: &Locale) -> String {
        Decimal::from(*self).text(locale)
    }
}

impl Arg for usize {
    fn text(&self, locale: &Locale) -> String {
        (*self as u64).text(locale)
    }
}

impl Arg for Decimal {
    fn text(&self, _: &Locale) -> String {
        let mut text = self.abs().to_string();
        let mut end = text.find('.').unwrap_or(text.len());
        while end > 3 {
            end -= 3;
            text.insert(end, ',');
        }
        if self.is_sign_negative() { ["−", &text].concat() } else { text }
    }
}

impl Arg for Date {
    fn text(&self, locale: &Locale) -> String {
        let (month, year) = (locale.name(names::month, &self.month.to_string()), self.year.to_string());
        if self.day == 0 {
            t!(locale, format::month, month, year)
        } else {
            t!(locale, format::date, u64::from(self.day), month, year)
        }
    }
}

impl Arg for Region {
    fn text(&self, locale: &Locale) -> String {
        self.chinese_name
            .filter(|_| locale.language == Language::TraditionalChinese)
            .unwrap_or(self.display_name)
            .to_owned()
    }
}

impl Arg for Plan {
    fn text(&self, locale: &Locale) -> String {
        locale.name(names::plan, self.word())
    }
}

/// The plan with its size: `Premium EP1`, `Flex 2,048 MB`.
impl Arg for Sku {
    fn text(&self, locale: &Locale) -> String {
        match self.plan() {
            Plan::Consumption => self.plan().text(locale),
            Plan::Flex => t!(locale, format::flex_size, self.memory_mb),
            plan => t!(locale, format::size, plan, self.name),
        }
    }
}

impl Arg for Group {
    fn text(&self, locale: &Locale) -> String {
        if self.trigger.shared_group().is_some() {
            locale.name(names::trigger, self.trigger.word())
        } else {
            self.name().to_owned()
        }
    }
}

impl Arg for Meter {
    fn text(&self, locale: &Locale) -> String {
        let kind = locale.name(names::meter, self.kind().word());
        let variant = match self {
            Self::Plain(_) => return kind,
            Self::Instance(sku, os) => [sku.name, &locale.name(names::os, os.word())].join(" "),
            Self::Storage(_, redundancy) => redundancy.label().to_owned(),
            Self::FrontDoor(_, tier) => locale.name(names::edge_tier, tier.word()),
        };
        t!(locale, format::aside, kind, variant)
    }
}

impl Locale {
    pub fn list(&self, items: &mut dyn Iterator<Item = String>) -> String {
        items.collect::<Vec<_>>().join(&t!(self, format::separator))
    }

    /// To at most this many decimals, without trailing zeros.
    pub fn number(&self, value: Decimal, places: u32) -> String {
        rounded(value, places).normalize().text(self)
    }

    /// `3M`, or `300萬` where large numbers go by ten thousands.
    pub fn compact(&self, count: u64) -> String {
        let scales: &[(u32, &str)] = match self.language {
            Language::English => &[(9, "B"), (6, "M"), (3, "k")],
            Language::TraditionalChinese => &[(8, "億"), (4, "萬")],
        };
        let (power, suffix) = scales.iter().copied().find(|(power, _)| count >= 10u64.pow(*power)).unwrap_or((0, ""));
        let scaled = Decimal::from(count) * Decimal::new(1, power);
        self.number(scaled, u32::from(scaled < Decimal::TEN)) + suffix
    }

    pub fn cores(&self, millicores: u64) -> String {
        t!(self, format::cores, self.number(Decimal::from(millicores) * Decimal::new(1, 3), 3))
    }

    pub fn memory(&self, megabytes: u64) -> String {
        if megabytes < 1024 {
            return t!(self, format::megabytes, megabytes);
        }
        t!(self, format::gigabytes, self.number(gigabytes(megabytes), 2))
    }

    /// A region or a Front Door billing zone, as a bill line names it.
    pub fn place(&self, place: &str) -> String {
        match BillingZone::from_word(place) {
            Some(zone) => self.name(names::billing_zone, zone.word()),
            None => Region::find(place).map_or(place.to_owned(), |region| region.text(self)),
        }
    }
}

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
            Some(currency) => {
                Some(t!(self.locale, shell::converted, currency.code, self.period_name(), currency.per_usd.to_string()))
            }
            None => {
                (self.period != Period::Month).then(|| t!(self.locale, format::per_period, "USD", self.period_name()))
            }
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

    /// `$291.85 a month`.
    pub fn per_period(&self, monthly: Decimal) -> String {
        t!(self.locale, format::per_period, self.amount(monthly), self.period_name())
    }

    pub fn period_name(&self) -> String {
        self.locale.name(names::per_period, self.period.word())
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
            Some(currency) => t!(self.locale, format::currency, currency.code, digits),
            None => t!(self.locale, format::dollars, digits),
        }
    }
}
