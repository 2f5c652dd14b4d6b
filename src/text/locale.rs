//! One language's messages, and how values go into them.

use super::messages;
use crate::link::Language;

/// A message's line in a translation, and its English text.
pub struct Source(pub usize, pub &'static str);

/// A message with its `N` values. `build.rs` writes one for each entry of the English locale file.
pub trait Message<'a, const N: usize> {
    fn parts(self) -> (&'static Source, [&'a dyn Arg; N]);
}

/// A value that can fill a placeholder.
pub trait Arg {
    fn text(&self, locale: &Locale) -> String;

    /// Anything but plain text is a span of its own.
    fn as_span(&self) -> Option<&Span> {
        None
    }
}

/// A piece of a sentence, which a page and a Markdown file each show in their own way.
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    Text(String),
    Strong(String),
    /// A headline figure, with a value that depends on neither language nor currency. Its text may be empty.
    Figure {
        name: &'static str,
        value: String,
        text: String,
    },
    Link {
        address: String,
        text: String,
    },
}

impl Span {
    pub fn as_str(&self) -> &str {
        let (Self::Text(text) | Self::Strong(text) | Self::Figure { text, .. } | Self::Link { text, .. }) = self;
        text
    }
}

impl Arg for Span {
    fn text(&self, _: &Locale) -> String {
        self.as_str().to_owned()
    }

    fn as_span(&self) -> Option<&Span> {
        Some(self)
    }
}

#[derive(Debug, PartialEq)]
pub struct Locale {
    pub language: Language,
    /// Empty for English.
    lines: Vec<String>,
}

impl Locale {
    pub fn english() -> &'static Self {
        static ENGLISH: Locale = Locale { language: Language::English, lines: Vec::new() };
        &ENGLISH
    }

    /// `None` if the text is not this version's translation: a server can answer a missing file with a page of its own.
    pub fn translated(language: Language, packed: &str) -> Option<Self> {
        Some(Self { language, lines: packed.lines().map(str::to_owned).collect() })
            .filter(|locale| locale.lines.len() == messages::COUNT)
    }

    #[inline(always)]
    pub fn say<'a, const N: usize>(&self, message: impl Message<'a, N>) -> String {
        let (source, values) = message.parts();
        if N == 0 { self.line(source) } else { self.fill(source, &values) }
    }

    #[inline(always)]
    pub fn spans<'a, const N: usize>(&self, message: impl Message<'a, N>) -> Vec<Span> {
        let (source, values) = message.parts();
        self.fill_with_spans(source, &values)
    }

    /// One of the labels that a source holds, a line each.
    pub(super) fn label(&self, source: &Source, index: usize) -> String {
        self.lines
            .get(source.0 + index)
            .map(String::as_str)
            .or_else(|| source.1.split('\n').nth(index))
            .unwrap_or_default()
            .to_owned()
    }

    fn line(&self, source: &Source) -> String {
        self.label(source, 0)
    }

    fn fill(&self, source: &Source, values: &[&dyn Arg]) -> String {
        self.fill_with_spans(source, values)
            .iter()
            .fold(String::new(), |sentence, span| joined(sentence, span.as_str()))
    }

    fn fill_with_spans(&self, source: &Source, values: &[&dyn Arg]) -> Vec<Span> {
        let template = self.line(source);
        let mut parts = template.split('{');
        let mut spans = vec![Span::Text(parts.next().unwrap_or_default().to_owned())];
        for (placeholder, after) in parts.filter_map(|part| part.split_once('}')) {
            let mut forms = placeholder.split('|');
            let Some(value) = forms.next().and_then(|index| values.get(index.parse::<usize>().ok()?)) else { continue };
            let text = value.text(self);
            // `{count|one|many}` picks a form by the value.
            let form = forms.nth(usize::from(text != "1")).map(|form| Span::Text(form.to_owned()));
            spans.extend([form.or(value.as_span().cloned()).unwrap_or(Span::Text(text)), Span::Text(after.to_owned())]);
        }
        spans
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
