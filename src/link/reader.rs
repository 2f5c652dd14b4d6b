//! Reads typed values out of a form. A bad one is noted and left out, so that the rest still applies.

use super::form::is_under;
use super::number::{self, NumberError, Style};
use super::{Fault, Form, Key, Problem};
use crate::catalog::{Area, Plan, Region};
use crate::keyword::{self, Keyword};
use crate::scenario::RegionSet;
use rust_decimal::Decimal;
use rust_decimal::prelude::ToPrimitive;

pub struct Reader<'a> {
    form: &'a Form,
    used: Vec<bool>,
    problems: Vec<Problem>,
}

/// One field that has been taken from the form.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub name: &'a str,
    pub text: &'a str,
}

impl<'a> Field<'a> {
    pub fn qualifier(self) -> &'a str {
        self.name.split_once('.').map_or("", |(_, qualifier)| qualifier)
    }

    pub fn whole(self, min: u64, max: u64) -> Result<u64, Fault> {
        let fault = Fault::Whole { min, max };
        let value = number(self.text, Style::Count, &fault)?;
        value.to_u64().filter(|whole| value.is_integer() && (min..=max).contains(whole)).ok_or(fault)
    }

    /// From 0 to `max`.
    pub fn decimal(self, max: u64) -> Result<Decimal, Fault> {
        let fault = Fault::Number { max };
        let value = number(self.text.trim_matches(['$', '%']), Style::Fraction, &fault)?;
        if value <= max.into() { Ok(value) } else { Err(fault) }
    }

    pub fn positive(self, max: u64) -> Result<Decimal, Fault> {
        match self.decimal(max) {
            Ok(value) if !value.is_zero() => Ok(value),
            Err(Fault::Ambiguous) => Err(Fault::Ambiguous),
            _ => Err(Fault::Positive { max }),
        }
    }

    pub fn choice(self, words: &'static [&'static str]) -> Result<usize, Fault> {
        keyword::position(words, self.text).ok_or_else(|| Fault::OneOf(words.to_vec()))
    }

    pub fn region(self) -> Result<&'static Region, Fault> {
        Region::find(self.text).ok_or(Fault::Region)
    }

    /// Reads a region, an area, or `all`.
    pub fn add_to(self, set: &mut RegionSet) -> Result<(), Fault> {
        match Area::find(self.text) {
            Some(area) => set.areas.push(area),
            None if self.text.eq_ignore_ascii_case("all") => set.all = true,
            None => set.regions.push(self.region()?),
        }
        Ok(())
    }

    pub fn with_text(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The items of a list of names.
    pub fn items(self) -> impl Iterator<Item = Field<'a>> {
        let items = self.text.split([',', ';', '，', '、', '\n']).map(str::trim);
        items.filter(|item| !item.is_empty()).map(move |item| self.with_text(item))
    }

    /// The items of a list of numbers. Where a spreadsheet's separators are present, commas belong to the numbers.
    pub fn numbers(self) -> impl Iterator<Item = Field<'a>> {
        let pasted = self.text.contains([';', '\t', '\n']) || (self.text.contains(' ') && !self.text.contains(", "));
        let separates = move |c: char| c == ';' || c.is_whitespace() || (matches!(c, ',' | '，') && !pasted);
        self.text.split(separates).filter(|item| !item.is_empty()).map(move |item| self.with_text(item))
    }
}

pub fn number(text: &str, style: Style, invalid: &Fault) -> Result<Decimal, Fault> {
    number::parse(text, style)
        .map_err(|error| if error == NumberError::Ambiguous { Fault::Ambiguous } else { invalid.clone() })
}

impl<'a> Reader<'a> {
    pub fn new(form: &'a Form) -> Self {
        Self { form, used: vec![false; form.entries.len()], problems: form.refused.iter().cloned().collect() }
    }

    /// Every field of a key, whatever its qualifier, blank ones included.
    pub fn all(&mut self, key: Key) -> Vec<Field<'a>> {
        self.take(&|name| is_under(name, key))
    }

    pub fn field(&mut self, key: Key) -> Option<Field<'a>> {
        self.take(&|name| name == key.word()).pop().filter(|field| !field.text.is_empty())
    }

    pub fn check<T>(&mut self, field: Field, parsed: Result<T, Fault>) -> Option<T> {
        parsed.map_err(|fault| self.reject(field, fault)).ok()
    }

    pub fn reject(&mut self, field: Field, fault: Fault) {
        self.problems.push(Problem::new(field.name, field.text, fault));
    }

    pub fn value<T>(&mut self, key: Key, parse: impl FnOnce(Field<'a>) -> Result<T, Fault>) -> Option<T> {
        let field = self.field(key)?;
        self.check(field, parse(field))
    }

    pub fn whole(&mut self, key: Key, min: u64, max: u64) -> Option<u64> {
        self.value(key, |field| field.whole(min, max))
    }

    pub fn keyword<K: Keyword>(&mut self, key: Key) -> Option<K> {
        self.choice(key, K::WORDS).map(|index| K::ALL[index])
    }

    pub fn switch(&mut self, key: Key) -> Option<bool> {
        let position = |field: Field| field.choice(&["on", "off", "true", "false", "yes", "no", "1", "0"]);
        self.value(key, |field| {
            position(field).map(|index| index % 2 == 0).map_err(|_| Fault::OneOf(vec!["on", "off"]))
        })
    }

    pub fn region_set(&mut self, key: Key) -> Option<RegionSet> {
        let mut set = RegionSet::default();
        for item in self.field(key)?.items() {
            self.check(item, item.add_to(&mut set));
        }
        (set != RegionSet::default()).then_some(set)
    }

    /// Whatever was not taken is unknown, or belongs to another plan.
    pub fn finish(mut self, plan: Plan) -> Vec<Problem> {
        for ((name, text), _) in self.form.fields().zip(self.used).filter(|(_, used)| !used) {
            let fault = match Key::from_word(name) {
                Some(_) if text.trim().is_empty() => continue,
                Some(key) if key.belongs_to_plan() => Fault::NotForPlan(plan),
                _ => Fault::UnknownKey,
            };
            self.problems.push(Problem::new(name, text, fault));
        }
        self.problems
    }

    fn choice(&mut self, key: Key, words: &'static [&'static str]) -> Option<usize> {
        self.value(key, |field| field.choice(words))
    }

    /// A field given twice keeps its first value.
    fn take(&mut self, wanted: &dyn Fn(&str) -> bool) -> Vec<Field<'a>> {
        let mut taken: Vec<Field> = Vec::new();
        for (index, (name, text)) in self.form.fields().enumerate().filter(|(_, (name, _))| wanted(name)) {
            self.used[index] = true;
            let field = Field { name, text: text.trim() };
            match taken.iter_mut().find(|earlier| earlier.name.eq_ignore_ascii_case(name)) {
                Some(earlier) if earlier.text.is_empty() => *earlier = field,
                Some(earlier) if earlier.text == field.text || field.text.is_empty() => {}
                Some(_) => self.reject(field, Fault::Repeated),
                None => taken.push(field),
            }
        }
        taken
    }
}
