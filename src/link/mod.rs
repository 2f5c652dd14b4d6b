//! The link format, which is also the state of the form: keys with the text that the user typed.
//!
//! [`read`] turns a [`Form`] into a scenario and a list of problems, and [`write`] goes the other way. The format is
//! public and versioned, so it is converted by hand and never derived from the scenario's fields.

mod display;
mod editor;
mod flex_regions;
mod form;
mod key;
mod number;
mod problem;
mod read;
mod reader;
mod settings;
mod write;

pub use display::{Column, Display, ExportFormat, Language, MapColour, Period, Site, View};
pub use editor::Editor;
pub use flex_regions::{PasteError, PastedList, read_flex_regions};
pub use form::Form;
pub use key::Key;
pub use problem::{Fault, Problem};
pub use read::{MAX_GROUPS, Reading, read};
pub use settings::Settings;
pub use write::{rate_field, write};

/// What a link with no `plan` applies its keys over.
pub const DEFAULT_EXAMPLE: &str = "plan=premium&sku=EP1&region=eastus2&zr=on&instances=1";

/// Reads a link's fragment, or a whole address.
pub fn parse(link: &str) -> Reading {
    Editor::open(link, Settings::default()).read()
}
