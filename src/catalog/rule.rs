//! Where each rule comes from, so that a finding can link its source.

use super::table;
use crate::keyword::{Keyword, keywords};
use std::sync::LazyLock;

keywords! {
    pub enum Standing {
        /// Microsoft's reliability article states it.
        Article = "article",
        /// The linked page states it.
        Stated = "stated",
        /// Known from a quotation of the linked page.
        Quoted = "quoted",
        /// Our own inference, never to be attributed to Microsoft.
        Derived = "derived",
    }
}

#[derive(Debug, PartialEq)]
pub struct Rule {
    pub id: &'static str,
    pub standing: Standing,
    pub url: Option<&'static str>,
    /// The date printed on the edition consulted.
    pub date: Option<&'static str>,
}

impl Rule {
    pub fn all() -> &'static [Rule] {
        static ALL: LazyLock<Vec<Rule>> = LazyLock::new(|| {
            let sources: Vec<_> = table::rows(include_str!("../../data/sources.tsv")).collect();
            let rule = |row: Vec<&'static str>| {
                let source = sources.iter().find(|source| source[0] == row[2]);
                Rule {
                    id: row[0],
                    standing: Standing::from_word(row[1]).expect("a bundled rule has a standing"),
                    url: source.map(|source| source[2]),
                    date: source.and_then(|source| table::optional(source[1])),
                }
            };
            table::rows(include_str!("../../data/rules.tsv")).map(rule).collect()
        });
        &ALL
    }

    pub fn find(id: &str) -> Option<&'static Rule> {
        Self::all().iter().find(|rule| rule.id == id)
    }
}
