//! Rebuilds the price file from the Azure Retail Prices API. This is the only part of Zonewise that uses a network.

mod api;
mod changes;
mod select;
mod table;

use crate::catalog::{Catalog, Date};
pub use api::{Client, Item};
pub use changes::Changes;
pub use select::select;
use std::fs;
use std::path::Path;
pub use table::{Prices, render};

pub const RETAIL_PRICES: &str = "https://prices.azure.com/api/retail/prices";

/// What to ask for. Values are case-sensitive, and a wrong one gives an empty reply, not an error.
const FILTERS: [&str; 6] = [
    "serviceName eq 'Functions'",
    "serviceName eq 'Azure App Service'",
    "serviceName eq 'Storage' and productName eq 'General Block Blob v2'",
    "serviceName eq 'Event Hubs'",
    "serviceName eq 'Service Bus'",
    "serviceName eq 'Azure Front Door Service'",
];

pub struct Refresh<'a> {
    pub client: Client<'a>,
    pub file: &'a Path,
    pub today: Date,
    /// Writes the file even if the changes look like a mistake.
    pub accept_implausible: bool,
}

impl Refresh<'_> {
    /// Returns what changed. On any error the file is as it was.
    pub fn run(&self) -> Result<String, String> {
        let about_file = |error: &dyn std::fmt::Display| format!("{}: {error}", self.file.display());
        let old = fs::read_to_string(self.file).map_err(|error| about_file(&error))?;
        let old = Catalog::parse(&old).map_err(|meter| about_file(&format!("the row of {meter} is malformed")))?;

        let mut items = Vec::new();
        for filter in FILTERS {
            let found = self.client.fetch(filter)?;
            if found.is_empty() {
                return Err(format!("the API has nothing for {filter}"));
            }
            items.extend(found);
        }
        let (prices, conflicts) = select(&items, self.today)?;
        let changes = Changes::between(&old, &prices, conflicts);
        if let Some(doubt) = changes.implausibility().filter(|_| !self.accept_implausible) {
            return Err(format!("{changes}\nThis looks wrong: {doubt}. If it is right, run again with --accept."));
        }

        let staged = self.file.with_extension("new");
        fs::write(&staged, render(&prices))
            .and_then(|()| fs::rename(&staged, self.file))
            .map_err(|error| about_file(&error))?;
        Ok(changes.to_string())
    }
}
