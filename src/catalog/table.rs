//! The layout that all data files share: `#` comments, a header row, then tab-separated cells.

use super::Date;
use rust_decimal::Decimal;

pub fn lines(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| line.split('\t').collect())
}

pub fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    lines(file).skip(1)
}

pub fn optional(cell: &str) -> Option<&str> {
    (cell != "-" && cell != "?").then_some(cell)
}

pub fn float(cell: &str) -> Option<f64> {
    Decimal::from_str_exact(cell).ok().map(crate::number::float)
}

/// The date in a file's `# date NAME …` comment.
pub fn dated(file: &str, name: &str) -> Date {
    file.lines()
        .find_map(|line| Date::parse(line.strip_prefix("# date ")?.strip_prefix(name)?.trim()))
        .expect("a bundled file dates its lists")
}
