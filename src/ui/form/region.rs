//! The region search: a combo box that takes any of a region's names and shows its support.

use crate::catalog::{Region, RegionFilter};
use crate::engine::support::zone_support;
use crate::keyword::Keyword;
use crate::link::{Fault, Key};
use crate::scenario::Scenario;
use crate::text::{Arg, t};
use crate::ui::context::Cx;
use crate::ui::markup::{Node, each, h};
use crate::ui::widgets::controls::{error, labelled};
use crate::ui::widgets::support_badge;

/// Its own name, because half a region's name is not yet an edit to the link.
pub const REGION_SEARCH: &str = "region-search";
const OPTION_ID: &str = "region-option";

#[derive(Clone, Debug, Default)]
pub struct RegionSearch {
    typed: Option<String>,
    open: bool,
    /// The option that Enter would choose.
    active: usize,
}

/// Each step returns the ARM name of the region that it settles on, if any.
impl RegionSearch {
    pub fn open(&mut self) -> Option<&'static str> {
        self.open = true;
        None
    }

    pub fn type_in(&mut self, text: &str) -> Option<&'static str> {
        *self = Self { typed: Some(text.to_owned()), open: true, active: 0 };
        Region::find(text).map(|region| region.name)
    }

    pub fn press(&mut self, key: &str, scenario: &Scenario) -> Option<&'static str> {
        let matches = self.matches(scenario);
        match key {
            "Escape" => *self = Self::default(),
            "Enter" => {
                let chosen = matches.get(self.active).filter(|_| self.open).map(|region| region.name);
                *self = if chosen.is_some() { Self::default() } else { Self { open: false, ..self.clone() } };
                return chosen;
            }
            _ if !self.open => self.open = true,
            "ArrowUp" => self.active = self.active.saturating_sub(1),
            _ => self.active = (self.active + 1).min(matches.len().saturating_sub(1)),
        }
        None
    }

    /// Text that names no region stays, so that the user sees what was not taken.
    pub fn leave(&mut self) -> Option<&'static str> {
        let unresolved = self.typed.take().filter(|text| !text.trim().is_empty() && Region::find(text).is_none());
        *self = Self { typed: unresolved, ..Self::default() };
        None
    }

    /// An exact match, or else the current region, comes first.
    fn matches(&self, scenario: &Scenario) -> Vec<&'static Region> {
        let typed = self.typed.as_deref().unwrap_or("");
        let first = if typed.is_empty() { Some(scenario.region) } else { Region::find(typed) };
        let filter = RegionFilter::new(typed);
        let others = Region::all().iter().filter(|region| Some(*region) != first && filter.matches(region));
        first.into_iter().chain(others).filter(|region| scenario.allows(region)).collect()
    }
}

pub fn search(cx: &Cx) -> Node {
    let (search, field) = (&cx.session.region_search, Key::Region.word());
    let from_link = cx.problem_in(field).map(|problem| problem.value.clone());
    let unresolved = search.typed.as_ref().filter(|_| !search.open);
    let shown = search.typed.clone().or(from_link.clone()).unwrap_or_else(|| cx.scenario.region.text(cx));
    let matches = if search.open { search.matches(cx.scenario) } else { Vec::new() };

    let mut input =
        h!("input").attr("type", "text").attr("name", REGION_SEARCH).attr("value", &shown).attr("role", "combobox");
    input = input
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .attr("aria-autocomplete", "list")
        .flag("data-select", true);
    input = input
        .state("aria-expanded", !matches.is_empty())
        .state("aria-invalid", unresolved.is_some() || from_link.is_some());
    if !matches.is_empty() {
        input = input
            .attr("aria-controls", "regions")
            .attr("aria-activedescendant", &format!("{OPTION_ID}-{}", search.active));
    }
    let option = |(index, region): (usize, &&Region)| {
        let support = support_badge(cx, zone_support(cx.scenario, cx.scenario.hosting.sku(), region));
        let option = h!("li", h!("span", region.text(cx), h!("small", region.name)), support).attr("role", "option");
        let option = option.attr("id", &format!("{OPTION_ID}-{index}")).state("aria-selected", index == search.active);
        option.attr("data-field", field).attr("data-value", region.name)
    };
    let list = (!matches.is_empty()).then(|| {
        let list = h!("ul.options", each(&mut matches.iter().enumerate().map(option))).attr("id", "regions");
        list.attr("role", "listbox").attr("aria-label", &t!(cx, form::region)).attr("tabindex", "-1")
    });
    let complaint = match search.typed.as_ref().filter(|_| matches.is_empty()) {
        Some(text) => {
            h!("span.error", t!(cx, problem::about_value, field, text, cx.fault(&Fault::Region))).attr("role", "alert")
        }
        None => error(cx, field),
    };
    h!("div.combo", labelled(t!(cx, form::region), input.flag("disabled", cx.locks(field))), list, complaint)
}
