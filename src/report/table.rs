//! A table of text, which the page and the decision record each show in their own way.

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: String,
    pub headings: Vec<Heading>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    pub text: String,
    pub contents: Contents,
}

/// What a column holds, which decides how it is aligned and how wide it may get.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contents {
    Words,
    Sentences,
    Numbers,
}

impl Heading {
    pub fn words(text: String) -> Self {
        Self { text, contents: Contents::Words }
    }

    pub fn sentences(text: String) -> Self {
        Self { text, contents: Contents::Sentences }
    }

    pub fn numbers(text: String) -> Self {
        Self { text, contents: Contents::Numbers }
    }
}

/// The first cell is the row's heading.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub cells: Vec<Cell>,
    pub is_total: bool,
}

impl Row {
    pub fn of(cells: Vec<Cell>) -> Self {
        Self { cells, is_total: false }
    }

    pub fn total(cells: Vec<Cell>) -> Self {
        Self { cells, is_total: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// In small print, beneath it.
    pub notes: Vec<String>,
}

impl Cell {
    pub fn dash() -> Self {
        "–".to_owned().into()
    }

    pub fn noting(mut self, note: Option<String>) -> Self {
        self.notes.extend(note);
        self
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, notes: Vec::new() }
    }
}
