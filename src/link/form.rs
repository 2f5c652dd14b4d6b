//! Fields and their text, in order, and their spelling in a URL fragment.
//!
//! `functions` and `groups` are lists in a link and one field for each entry here, so that each has its own input.

use super::{Fault, Key, Problem};
use crate::keyword::Keyword;
use crate::scenario::Group;

const MAX_KILOBYTES: usize = 100;
/// Separators that read better as they are, and that mean nothing to the parser.
const READABLE: [(&str, &str); 3] = [("%3A", ":"), ("%2C", ","), ("%2F", "/")];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    pub(super) entries: Vec<(String, String)>,
    /// The first field that did not fit within the size limit.
    pub(super) refused: Option<Problem>,
}

impl Form {
    /// Takes a fragment, with or without the address before it. Never fails: reading the form finds the problems.
    pub fn parse(link: &str) -> Self {
        let link = link.trim();
        let before_fragment =
            link.split_once('#').filter(|(address, _)| address.contains("://") || !address.contains('='));
        let fragment = before_fragment.map_or(link, |(_, fragment)| fragment).trim_start_matches('?');
        let mut form = Self::default();
        let mut room = MAX_KILOBYTES * 1000;
        for (field, value) in form_urlencoded::parse(fragment.as_bytes()) {
            // A short field still costs a little, which bounds their number too.
            match room.checked_sub((field.len() + value.len()).max(16)) {
                Some(left) => {
                    room = left;
                    form.push(&field, &value);
                }
                None if form.refused.is_some() => break,
                None => {
                    let field: String = field.chars().take(200).collect();
                    form.refused =
                        Some(Problem::new(&field, &value, Fault::TooLong { kilobytes: MAX_KILOBYTES as u64 }));
                }
            }
        }
        form
    }

    pub fn to_link(&self) -> String {
        let mut pairs: Vec<(&str, String)> = Vec::new();
        for (field, value) in &self.entries {
            match list_entry(field, value) {
                Some((list, entry)) => match pairs.iter_mut().find(|(name, _)| *name == list) {
                    Some((_, joined)) => joined.extend([",", &entry]),
                    None => pairs.push((list, entry)),
                },
                None if value.is_empty() => {}
                None => pairs.push((field, value.clone())),
            }
        }
        let link = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        READABLE.iter().fold(link, |link, (escape, plain)| link.replace(escape, plain))
    }

    /// A field's text, if it is not blank.
    pub fn get(&self, field: &str) -> Option<&str> {
        Some(self.text(field).trim()).filter(|text| !text.is_empty())
    }

    /// A field's text exactly as it was typed.
    pub fn text(&self, field: &str) -> &str {
        self.position(field).map_or("", |index| &self.entries[index].1)
    }

    pub fn set(&mut self, field: &str, text: &str) {
        let place = self.position(field).unwrap_or(self.entries.len());
        self.remove(field);
        self.entries.insert(place, (field.to_owned(), text.to_owned()));
    }

    pub fn remove(&mut self, field: &str) {
        self.entries.retain(|(name, _)| !name.eq_ignore_ascii_case(field));
        self.refused.take_if(|refused| refused.field == field);
    }

    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().map(|(field, text)| (field.as_str(), text.as_str()))
    }

    pub fn has(&self, key: Key) -> bool {
        self.fields().any(|(field, _)| is_under(field, key))
    }

    /// Takes out every field whose key passes the test.
    pub fn extract(&mut self, wanted: &dyn Fn(Key) -> bool) -> Form {
        let entries = self.entries.extract_if(.., |(field, _)| Key::of(field).is_some_and(wanted)).collect();
        Form { entries, refused: None }
    }

    /// This form with another's fields on top. A list replaces the whole of the list beneath it.
    pub fn under(mut self, top: &Form) -> Form {
        let has_list = [Key::Functions, Key::Groups].map(|key| top.has(key));
        self.extract(&|key| (key == Key::Functions && has_list[0]) || (key == Key::Groups && has_list[1]));
        self.entries.retain(|(field, _)| top.get(field).is_none());
        self.entries.extend(top.entries.iter().cloned());
        Form { refused: top.refused.clone(), ..self }
    }

    pub(super) fn push(&mut self, field: &str, text: &str) {
        let (head, qualifier) = field.trim().split_at(field.trim().find('.').unwrap_or(field.trim().len()));
        match Key::from_word(head) {
            Some(key @ (Key::Functions | Key::Groups)) if qualifier.is_empty() => {
                for entry in text.split([',', ';']).map(str::trim).filter(|entry| !entry.is_empty()) {
                    let (name, count) = split_entry(key, entry);
                    self.entries.push((key.qualified(name.trim()), count.trim().to_owned()));
                }
            }
            key => self.entries.push(([key.map_or(head, |key| key.word()), qualifier].concat(), text.to_owned())),
        }
    }

    fn position(&self, field: &str) -> Option<usize> {
        self.entries.iter().position(|(name, _)| name.eq_ignore_ascii_case(field))
    }
}

pub(super) fn is_under(field: &str, key: Key) -> bool {
    field.strip_prefix(key.word()).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// An entry with no count means one function, or a group with nothing configured.
fn split_entry(list: Key, entry: &str) -> (&str, &str) {
    let is_bare_function = |name: &str| name.eq_ignore_ascii_case(Group::FUNCTION_PREFIX.trim_end_matches(':'));
    let split = entry.rsplit_once(':').filter(|(name, _)| !is_bare_function(name));
    split.unwrap_or((entry, if list == Key::Functions { "1" } else { "0" }))
}

/// Text that would break the list keeps a field of its own, so that even bad input survives the link.
fn list_entry<'a>(field: &'a str, text: &str) -> Option<(&'a str, String)> {
    let (list, name) = field.split_once('.')?;
    let count = if text.is_empty() && list == Key::Groups.word() { "0" } else { text };
    let fits = !count.is_empty() && !count.contains([',', ';', ':']) && !name.contains([',', ';']);
    (fits && (list == Key::Functions.word() || list == Key::Groups.word())).then(|| (list, [name, count].join(":")))
}
