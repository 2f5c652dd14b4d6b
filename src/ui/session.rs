//! What the interface remembers that is not worth a place in the link.

use super::Options;
use super::form::{RegionSearch, Section};
use super::views::{self, AuditState, Drawer, Screen};
use crate::keyword::Keyword;
use crate::link::{Language, Problem, View};
use crate::text::Locale;

#[derive(Debug)]
pub enum Translation {
    Unasked,
    Loading,
    Loaded(Locale),
    Failed,
}

#[derive(Debug)]
pub struct Session {
    pub options: Options,
    pub english: Locale,
    pub translation: Translation,
    /// Why the company's settings could not be used. No figure is shown while this is set.
    pub settings_error: Option<SettingsError>,
    pub region_search: RegionSearch,
    /// The folds that start open, because the link has something in them.
    pub open_sections: Vec<Section>,
    pub pasted_regions: String,
    /// Each view's drawing function, once its part of the download has arrived.
    pub drawers: [Option<Drawer>; Screen::COUNT],
    /// A view whose part could not be fetched. The next change tries again.
    pub unreachable_view: Option<Screen>,
    pub audit: AuditState,
    /// Whether Compare lists the designs beyond its shortlist.
    pub all_designs: bool,
    pub embed_open: bool,
    pub playing: bool,
    /// The last text sent to the clipboard, and whether the browser took it.
    pub copied: Option<(String, bool)>,
}

#[derive(Debug)]
pub enum SettingsError {
    Unreachable(String),
    Invalid(Problem),
}

impl Session {
    pub fn new(options: Options) -> Self {
        Self {
            options,
            english: Locale::ENGLISH,
            translation: Translation::Unasked,
            settings_error: None,
            region_search: RegionSearch::default(),
            open_sections: Vec::new(),
            pasted_regions: String::new(),
            drawers: std::array::from_fn(|index| (index == View::Plan.index()).then_some(views::PLAN)),
            unreachable_view: None,
            audit: AuditState::default(),
            all_designs: false,
            embed_open: false,
            playing: false,
            copied: None,
        }
    }

    /// English stands in until a translation has arrived.
    pub fn locale(&self, language: Language) -> &Locale {
        match &self.translation {
            Translation::Loaded(locale) if locale.language == language => locale,
            _ => &self.english,
        }
    }
}
