//! Reads the list of zone-redundant Flex regions as the CLI, PowerShell or the REST API prints it (REG-3 to REG-5).

use crate::catalog::{Region, Support};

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
    let is_command =
        |line: &&str| line.contains("az ") || line.contains("Get-Az") || line.trim_end().ends_with(['$', '>']);
    let lines: Vec<&str> = text.lines().filter(|line| !is_command(line)).map(str::trim).collect();
    if let Some(start) = lines.iter().position(|line| line.starts_with(['[', '{'])) {
        let json = lines[start..].concat();
        return if json.ends_with([']', '}']) { Ok(json_names(&json)) } else { Err(PasteError::BrokenJson) };
    }
    let cells = lines.iter().flat_map(|line| line.split([',', ';', '\t']));
    let names = cells.map(|cell| cell.rsplit(':').next().unwrap_or(cell).trim_matches([' ', '"', '-']));
    Ok(names.filter(|name| !name.is_empty() && !is_heading(name)).map(str::to_owned).collect())
}

/// Only the quoted strings matter, so they are picked out without the weight of a JSON parser. The REST API lists
/// every Flex region, and says in `orgDomain` which are zone redundant.
fn json_names(json: &str) -> Vec<String> {
    let parts: Vec<&str> = json.split('"').collect();
    let (is_list_of_names, lists_features) = (!json.contains('{'), json.contains("orgDomain"));
    let mut names: Vec<(&str, bool)> = Vec::new();
    for index in (1..parts.len()).step_by(2) {
        let key = if index > 2 && parts[index - 1].trim() == ":" { parts[index - 2] } else { "" };
        match names.last_mut() {
            Some((_, listed)) if key == "orgDomain" => *listed = parts[index].contains("FCZONEREDUNDANCY"),
            Some((last, _)) if *last == parts[index] => {}
            _ if is_list_of_names || is_heading(key) => names.push((parts[index], !lists_features)),
            _ => {}
        }
    }
    names.into_iter().filter(|(_, listed)| *listed).map(|(name, _)| name.to_owned()).collect()
}

fn is_heading(text: &str) -> bool {
    HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(text))
}
