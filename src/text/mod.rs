//! Human language. Every sentence lives in `locales/`; this module picks one and fills it in. It has no DOM.

mod findings;
mod fixes;
mod format;
mod problems;

pub use format::{Arg, Money};

use crate::link::Language;

#[allow(non_upper_case_globals)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message's line in a translation, and its English text.
pub struct Source(pub usize, pub &'static str);

/// A message that takes `N` values.
#[derive(Clone, Copy)]
pub struct Message<const N: usize>(pub &'static Source);

/// Labels for an enum's keywords, one a line, and the keywords separated by spaces.
pub struct Names(pub Source, pub &'static str);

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
/// In English, unless a translation is given.
pub fn notices(translation: &str) -> [String; 3] {
    let locale = Locale::translated(Language::TraditionalChinese, translation).unwrap_or(Locale::ENGLISH);
    [t!(locale, host::loading), t!(locale, host::failed), t!(locale, host::no_script)]
}

pub enum Piece<'a> {
    Text(&'a str),
    Value(usize),
}

#[derive(Debug, PartialEq)]
pub struct Locale {
    pub language: Language,
    /// Empty for English.
    lines: Vec<String>,
}

impl Locale {
    pub const ENGLISH: Self = Self { language: Language::English, lines: Vec::new() };

    /// `None` if the text is not this version's translation: a server can answer a missing file with a page of its own.
    pub fn translated(language: Language, packed: &str) -> Option<Self> {
        Some(Self { language, lines: packed.lines().map(str::to_owned).collect() })
            .filter(|locale| locale.lines.len() == messages::COUNT)
    }

    #[inline(always)]
    pub fn say<const N: usize>(&self, message: Message<N>, values: [&dyn Arg; N]) -> String {
        if N == 0 { self.line(message.0) } else { self.fill(message.0, &values) }
    }

    pub fn name(&self, names: &Names, word: &str) -> String {
        let label = |offset: usize| {
            self.lines.get(names.0.0 + offset).map(String::as_str).or_else(|| names.0.1.split('\n').nth(offset))
        };
        names.words().position(|known| known == word).and_then(label).unwrap_or(word).to_owned()
    }

    /// A message cut at its placeholders. `is_one` chooses the form in `{count|one|many}`.
    pub fn pieces(&self, source: &Source, is_one: &dyn Fn(usize) -> bool) -> Vec<Piece<'_>> {
        let mut parts = self.template(source).split('{');
        let mut pieces: Vec<Piece> = parts.next().map(Piece::Text).into_iter().collect();
        for (placeholder, after) in parts.filter_map(|part| part.split_once('}')) {
            let mut forms = placeholder.split('|');
            let index = forms.next().and_then(|index| index.parse().ok()).unwrap_or(0);
            let form = forms.nth(usize::from(!is_one(index)));
            pieces.extend([form.map_or(Piece::Value(index), Piece::Text), Piece::Text(after)]);
        }
        pieces
    }

    fn template(&self, source: &Source) -> &str {
        self.lines.get(source.0).map_or(source.1, String::as_str)
    }

    fn line(&self, source: &Source) -> String {
        self.template(source).to_owned()
    }

    fn fill(&self, source: &Source, values: &[&dyn Arg]) -> String {
        let values: Vec<String> = values.iter().map(|value| value.text(self)).collect();
        let value = |index: usize| values.get(index).map_or("", String::as_str);
        let pieces = self.pieces(source, &|index| value(index) == "1");
        pieces.into_iter().fold(String::new(), |sentence, piece| match piece {
            Piece::Text(text) => joined(sentence, text),
            Piece::Value(index) => joined(sentence, value(index)),
        })
    }
}

/// Chinese sets a Latin value off with spaces, which a Chinese value must not keep.
fn joined(mut start: String, end: &str) -> String {
    let is_chinese = |c: char| c >= '\u{3000}';
    if start.trim_end_matches(' ').ends_with(is_chinese) && end.trim_start_matches(' ').starts_with(is_chinese) {
        start.truncate(start.trim_end_matches(' ').len());
        return start + end.trim_start_matches(' ');
    }
    start + end
}
