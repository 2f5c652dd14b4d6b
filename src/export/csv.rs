//! CSV that Excel opens as it is: UTF-8 with a byte-order mark, CRLF, and no cell that runs as a formula.
//! The csv crates would bring the float parser's tables into the download, for the sake of one quoting rule.

use rust_decimal::Decimal;

pub fn document(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| row.iter().map(|text| cell(text)).collect::<Vec<_>>().join(",") + "\r\n";
    ["\u{feff}".to_owned()].into_iter().chain(rows.iter().map(line)).collect()
}

fn cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let guard = if is_formula && Decimal::from_str_exact(text).is_err() { "'" } else { "" };
    // Some locales' Excel splits on semicolons.
    let quote = if text.contains([',', ';', '"', '\r', '\n', '\t']) { "\"" } else { "" };
    [quote, guard, &text.replace('"', "\"\""), quote].concat()
}
