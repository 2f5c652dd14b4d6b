//! CSV that Excel opens as it is: UTF-8 with a byte-order mark, CRLF, and no cell that runs as a formula.

use csv_core::{Terminator, WriterBuilder};
use rust_decimal::Decimal;

pub fn document(rows: &[Vec<String>]) -> String {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).build();
    // Room for the worst case: every byte a doubled quote, plus a cell's quotes, guard and separators.
    let mut bytes = vec![0; rows.iter().flatten().map(|cell| cell.len() * 2 + 8).sum()];
    let mut end = 0;
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            if column > 0 {
                end += writer.delimiter(&mut bytes[end..]).1;
            }
            end += writer.field(inert(cell).as_bytes(), &mut bytes[end..]).2;
        }
        end += writer.terminator(&mut bytes[end..]).1;
    }
    ["\u{feff}", &String::from_utf8_lossy(&bytes[..end])].concat()
}

fn inert(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    if is_formula && cell.parse::<Decimal>().is_err() { ["'", cell].concat() } else { cell.to_owned() }
}
