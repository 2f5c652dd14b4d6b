//! Reads the list of zone-redundant Flex regions as the CLI, PowerShell or the REST API prints it (REG-3 to REG-5).

use crate::catalog::{Region, Support};
use serde::Deserialize;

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
            Some(region) if list.regions.contains(&region) => {}
            Some(region) => list.regions.push(region),
            None => list.unknown.push(name),
        }
    }
    // A few regions may have gained zones since our data was gathered, but not most of those that lacked them.
    let lacks_zones = |region: &&Region| region.zones == Support::No && region.flex == Support::Yes;
    let doubtful: Vec<_> = list.regions.iter().copied().filter(lacks_zones).collect();
    if doubtful.len() * 2 > Region::all().iter().filter(lacks_zones).count() {
        return Err(PasteError::HasNoZones(doubtful[0]));
    }
    if list.regions.is_empty() { Err(PasteError::NoRegions) } else { Ok(list) }
}

fn names(text: &str) -> Result<Vec<String>, PasteError> {
    // People copy the prompt and the command along with the output.
    let is_command =
        |line: &&str| line.contains("az ") || line.contains("Get-Az") || line.trim_end().ends_with(['$', '>']);
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| opens_json(line) || !is_command(line)).collect();
    if let Some(start) = lines.iter().position(|line| opens_json(line)) {
        return json_names(&lines[start..].join("\n")).ok_or(PasteError::BrokenJson);
    }
    let cells = lines.iter().flat_map(|line| line.split([',', ';', '\t']));
    let names = cells.map(|cell| cell.rsplit(':').next().unwrap_or(cell).trim_matches([' ', '"', '-']));
    let is_heading = |text: &str| HEADINGS.iter().any(|heading| heading.eq_ignore_ascii_case(text));
    Ok(names.filter(|name| !name.is_empty() && !is_heading(name)).map(str::to_owned).collect())
}

/// A prompt such as `[me@host ~]$` opens with a bracket too.
fn opens_json(line: &str) -> bool {
    let mut marks = line.chars().filter(|c| !c.is_whitespace());
    matches!((marks.next(), marks.next()), (Some('[' | '{'), None | Some('"' | '{' | ']')))
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Listing {
    Cli(Vec<Entry>),
    Rest {
        value: Vec<Entry>,
    },
    /// PowerShell writes a list of one without its brackets.
    Single(Entry),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Entry {
    Name(String),
    Record {
        #[serde(alias = "Name", alias = "region", alias = "Region")]
        name: String,
        #[serde(default)]
        properties: Features,
        #[serde(rename = "orgDomain")]
        features: Option<String>,
    },
}

/// The REST API lists every Flex region, and says here which are zone redundant.
#[derive(Default, Deserialize)]
struct Features {
    #[serde(rename = "orgDomain")]
    features: Option<String>,
}

/// Whatever follows the first whole value, such as the next prompt, is left alone.
fn json_names(json: &str) -> Option<Vec<String>> {
    let entries = match serde_json::Deserializer::from_str(json).into_iter().next()?.ok()? {
        Listing::Cli(entries) | Listing::Rest { value: entries } => entries,
        Listing::Single(entry) => vec![entry],
    };
    let zone_redundant = |entry| match entry {
        Entry::Name(name) => Some(name),
        Entry::Record { name, properties, features } => properties
            .features
            .or(features)
            .is_none_or(|features| features.contains("FCZONEREDUNDANCY"))
            .then_some(name),
    };
    Some(entries.into_iter().filter_map(zone_redundant).collect())
}
