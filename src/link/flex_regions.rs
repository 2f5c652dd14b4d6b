//! Reads the list of zone-redundant Flex regions as the CLI, PowerShell or the REST API prints it (REG-3 to REG-5).

use crate::catalog::{Region, Support};
use serde_json::Value;

const MAX_BYTES: usize = 1_000_000;
const HEADINGS: [&str; 3] = ["region", "name", "result"];

#[derive(Clone, Debug, PartialEq)]
pub struct PastedList {
    pub regions: Vec<&'static Region>,
    /// Names that are not in the catalogue, such as Microsoft's test regions.
    pub unknown: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PasteError {
    TooLong,
    BrokenJson,
    NoRegions,
    /// The list of all Flex regions was pasted, which the command prints without its flag.
    HasNoZones(&'static Region),
}

pub fn read_flex_regions(text: &str) -> Result<PastedList, PasteError> {
    if text.len() > MAX_BYTES {
        return Err(PasteError::TooLong);
    }
    let mut list = PastedList { regions: Vec::new(), unknown: Vec::new() };
    for name in names(text.trim_start_matches('\u{feff}'))? {
        match Region::find(&name) {
            Some(region) if region.zones == Support::No => return Err(PasteError::HasNoZones(region)),
            Some(region) if list.regions.contains(&region) => {}
            Some(region) => list.regions.push(region),
            None => list.unknown.push(name),
        }
    }
    if list.regions.is_empty() { Err(PasteError::NoRegions) } else { Ok(list) }
}

fn names(text: &str) -> Result<Vec<String>, PasteError> {
    // People copy the prompt and the command along with the output.
    let is_command = |line: &&str| line.contains("az ") || line.contains("Get-Az") || line.trim_end().ends_with(['$', '>']);
    let lines: Vec<&str> = text.lines().filter(|line| !is_command(line)).map(str::trim).collect();
    if let Some(start) = lines.iter().position(|line| line.starts_with(['[', '{'])) {
        let json: Value = serde_json::from_str(&lines[start..].concat()).map_err(|_| PasteError::BrokenJson)?;
        let items = json.get("value").unwrap_or(&json).as_array().ok_or(PasteError::NoRegions)?;
        return Ok(items.iter().filter_map(json_name).map(str::to_owned).collect());
    }
    let cells = lines.iter().flat_map(|line| line.split([',', ';', '\t']));
    let names = cells.map(|cell| cell.rsplit(':').next().unwrap_or(cell).trim_matches([' ', '"', '-']));
    let is_heading = |name: &str| HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(name));
    Ok(names.filter(|name| !name.is_empty() && !is_heading(name)).map(str::to_owned).collect())
}

fn json_name(item: &Value) -> Option<&str> {
    let features = item.get("properties").unwrap_or(item).get("orgDomain").map(|domain| domain.as_str().unwrap_or(""));
    if features.is_some_and(|features| !features.contains("FCZONEREDUNDANCY")) {
        return None;
    }
    item.as_str().or_else(|| ["name", "Name", "Region"].iter().find_map(|key| item.get(key)?.as_str()))
}
