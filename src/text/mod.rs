//! Human language. Every sentence lives in `locales/`; this module picks one and fills it in. It has no DOM.

mod findings;
mod format;
mod problems;

pub use format::{Arg, Money};

use crate::link::Language;

#[allow(non_upper_case_globals)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message that takes `N` values, by its line in a packed locale.
#[derive(Clone, Copy)]
pub struct Message<const N: usize>(pub usize);

/// Labels for an enum's keywords: the line of the first, and the keywords separated by spaces.
pub struct Names(pub usize, pub &'static str);

impl Names {
    pub fn words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.1.split(' ')
    }
}

/// `t!(text, section::key, values…)`, with the values in the order in which the English message first uses them.
macro_rules! t {
    ($text:expr, $section:ident :: $key:ident $(, $value:expr)* $(,)?) => {
        $text.say($crate::text::messages::$section::$key, [$(&$value),*])
    };
}
pub(crate) use t;

/// What a page says before the planner runs, or if it cannot: that it is loading, has failed, or needs scripts.
pub fn notices(language: Language, packed: &str) -> [String; 3] {
    let locale = Locale::unpack(language, packed);
    [t!(locale, host::loading), t!(locale, host::failed), t!(locale, host::no_script)]
}

pub enum Piece<'a> {
    Text(&'a str),
    Value(usize),
}

#[derive(Debug, PartialEq)]
pub struct Locale {
    pub language: Language,
    lines: Vec<String>,
}

impl Locale {
    pub fn english() -> Self {
        Self::unpack(Language::English, include_str!(concat!(env!("OUT_DIR"), "/en.txt")))
    }

    pub fn unpack(language: Language, packed: &str) -> Self {
        Self { language, lines: packed.lines().map(str::to_owned).collect() }
    }

    /// A server can answer a missing file with a page of its own.
    pub fn is_complete_beside(&self, english: &Self) -> bool {
        self.lines.len() == english.lines.len()
    }

    #[inline(always)]
    pub fn say<const N: usize>(&self, message: Message<N>, values: [&dyn Arg; N]) -> String {
        if N == 0 { self.line(message.0) } else { self.fill(message.0, &values) }
    }

    pub fn name(&self, names: &Names, word: &str) -> String {
        names.words().position(|known| known == word).map_or(word.to_owned(), |offset| self.line(names.0 + offset))
    }

    /// A message cut at its placeholders. `is_one` chooses the form in `{count|one|many}`.
    pub fn pieces(&self, line: usize, is_one: &dyn Fn(usize) -> bool) -> Vec<Piece<'_>> {
        let mut parts = self.lines[line].split('{');
        let mut pieces: Vec<Piece> = parts.next().map(Piece::Text).into_iter().collect();
        for (placeholder, after) in parts.filter_map(|part| part.split_once('}')) {
            let mut forms = placeholder.split('|');
            let index = forms.next().and_then(|index| index.parse().ok()).unwrap_or(0);
            let form = forms.nth(usize::from(!is_one(index)));
            pieces.extend([form.map_or(Piece::Value(index), Piece::Text), Piece::Text(after)]);
        }
        pieces
    }

    fn line(&self, line: usize) -> String {
        self.lines[line].clone()
    }

    fn fill(&self, line: usize, values: &[&dyn Arg]) -> String {
        let values: Vec<String> = values.iter().map(|value| value.text(self)).collect();
        let value = |index: usize| values.get(index).map_or("", String::as_str);
        let pieces = self.pieces(line, &|index| value(index) == "1");
        pieces
            .into_iter()
            .map(|piece| match piece {
                Piece::Text(text) => text,
                Piece::Value(index) => value(index),
            })
            .collect()
    }
}
