//! How the host has set this planner up. None of it goes into the link.

use crate::catalog::Date;
use crate::keyword::{Keyword, keywords};
use crate::link::{Fault, Key, Language, Problem, View};

keywords! {
    pub enum Mode {
        Page = "page",
        /// Without the page's own heading, language switch and footer.
        Embedded = "embedded",
        /// The answer alone, read-only.
        Card = "card",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub mode: Mode,
    pub views: Vec<View>,
    pub locked: Vec<Key>,
    /// Used where the link names no language.
    pub language: Language,
    /// The address of the full planner, which links are built on.
    pub site: String,
    pub today: Option<Date>,
    pub problems: Vec<Problem>,
}

impl Default for Options {
    fn default() -> Self {
        let (views, language) = (View::ALL.to_vec(), Language::English);
        Self {
            mode: Mode::Page,
            views,
            locked: Vec::new(),
            language,
            site: String::new(),
            today: None,
            problems: Vec::new(),
        }
    }
}

impl Options {
    /// `views` and `locked` are lists as an attribute holds them, and `languages` are tags in order of preference.
    pub fn read(mode: &str, views: &str, locked: &str, languages: &str) -> Self {
        let mut options = Self { mode: Mode::from_word(mode).unwrap_or(Mode::Page), ..Self::default() };
        let views = keywords_in("views", views, &mut options.problems);
        if !views.is_empty() {
            options.views = views;
        }
        options.locked = keywords_in("locked", locked, &mut options.problems);
        options.language = items(languages).find_map(Language::for_tag).unwrap_or(Language::English);
        options
    }

    pub fn locks(&self, field: &str) -> bool {
        !self.locked.is_empty() && Key::of(field).is_some_and(|key| self.locked.contains(&key))
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ' ', '\n']).filter(|item| !item.is_empty())
}

fn keywords_in<K: Keyword>(attribute: &str, list: &str, problems: &mut Vec<Problem>) -> Vec<K> {
    let unknown = items(list).filter(|item| K::from_word(item).is_none());
    problems.extend(unknown.map(|item| Problem::new(attribute, item, Fault::OneOf(K::WORDS.to_vec()))));
    items(list).filter_map(K::from_word).collect()
}
