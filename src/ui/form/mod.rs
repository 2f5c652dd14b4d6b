//! The form beside the answer: three choices in the open, and the rest folded away.

mod functions;
mod hosting;
mod pricing;
mod region;
mod traffic;

pub use functions::RENAME;
pub use region::{REGION_SEARCH, RegionSearch};

use super::action::Action;
use super::context::Cx;
use super::examples::EXAMPLES;
use super::markup::{Node, each, h};
use super::widgets::controls::switch;
use crate::keyword::{Keyword, keywords};
use crate::link::Key;
use crate::text::messages::names;
use crate::text::t;

keywords! {
    pub enum Section {
        Functions = "functions",
        Traffic = "traffic",
        Storage = "storage",
        Pricing = "pricing",
        Limits = "limits",
    }
}

impl Section {
    fn of(key: Key) -> Option<Self> {
        use Key::*;
        match key {
            Functions | Groups | Apps | Runtime => Some(Self::Functions),
            Storage | DeploymentStorage | StorageGb | StorageWrites | StorageReads => Some(Self::Storage),
            Grant | Savings | Discount | Currency | Fx | Rate => Some(Self::Pricing),
            Arrivals => Some(Self::Traffic),
            Zones | Prewarmed | PrewarmedMinutes | MaxInstances | Quota => Some(Self::Limits),
            _ => key.is_per_group().then_some(Self::Traffic),
        }
    }

    /// The sections that the link has something in. On Flex the functions are the capacity, so they always count.
    pub fn in_use(cx: &Cx) -> Vec<Self> {
        let sections = cx.editor.form().fields().filter_map(|(field, _)| Self::of(Key::of(field)?));
        let mut sections: Vec<Self> =
            sections.chain(cx.scenario.plan().scales_by_group().then_some(Self::Functions)).collect();
        sections.dedup();
        sections
    }

    fn draw(self, cx: &Cx) -> Node {
        let fields = match self {
            Self::Functions => functions::fields(cx),
            Self::Traffic => traffic::fields(cx),
            Self::Storage => pricing::storage(cx),
            Self::Pricing => pricing::terms(cx),
            Self::Limits => hosting::limits(cx),
        };
        let section = h!("details.section", h!("summary", cx.name(names::section, self.word())), fields);
        section.attr("data-section", self.word()).flag("open", cx.session.open_sections.contains(&self))
    }
}

pub fn draw(cx: &Cx) -> Node {
    let essentials = h!(
        "div.stack",
        hosting::plans(cx),
        region::search(cx),
        hosting::size(cx),
        switch(cx, Key::Zr, t!(cx, form::zone_redundancy), cx.scenario.zone_redundant),
    );
    let sections = each(&mut Section::ALL.iter().map(|section| section.draw(cx)));
    let form = h!(
        "div.card.form",
        essentials,
        h!("div", sections, cx.session.options.locked.is_empty().then(|| examples(cx)))
    );
    form.attr("role", "group").attr("aria-label", &t!(cx, form::title))
}

fn examples(cx: &Cx) -> Node {
    let example = |(word, link): (&str, &str)| {
        cx.button("button.link", Action::Open(link.to_owned())).with(cx.name(names::example, word).into())
    };
    let buttons = h!("div.stack.examples", each(&mut names::example.words().zip(EXAMPLES).map(example)));
    h!("details.section", h!("summary", t!(cx, form::examples)), buttons).attr("data-section", "examples")
}
