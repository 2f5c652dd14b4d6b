//! One module for each view. A view turns the engine's answer into markup, and decides nothing itself.
//!
//! Only the plan view is in the first download. The build splits each of the others, with whatever it alone uses of
//! the engine and its data, into a file that is fetched when it is wanted.

mod audit;
mod break_even;
mod compare;
mod export;
mod export_options;
mod multi_region;
mod outage;
mod plan;
mod readiness;
mod record;
mod region_map;
mod regions;
mod stages;

pub use audit::{AUDIT_ANSWER, AUDIT_PAGE, AuditState, AuditStatus};
pub use plan::card;
pub use regions::{PASTED_REGIONS, regions_in};
pub use stages::next_stage;

use super::context::Cx;
use super::markup::Node;
use crate::keyword::Keyword;
use crate::link::{ExportFormat, View};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// On a narrow screen the form goes between the two, or after both.
pub struct Parts {
    pub lead: Node,
    pub body: Node,
}

#[derive(Clone, Copy, Debug)]
pub struct Drawer(pub fn(&Cx) -> Parts);

pub const PLAN: Drawer = Drawer(plan::draw);

/// A view, or the decision record, which shares little with the rest of the export view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    View(View),
    Record,
}

impl Screen {
    pub const COUNT: usize = View::ALL.len() + 1;

    pub fn of(cx: &Cx) -> Self {
        if cx.view == View::Export && cx.display.format == ExportFormat::Record {
            Self::Record
        } else {
            Self::View(cx.view)
        }
    }

    pub fn index(self) -> usize {
        if let Self::View(view) = self { view.index() } else { View::ALL.len() }
    }
}

macro_rules! split_off {
    ($($screen:pat => $module:ident by $loader:ident),+) => {
        $(
            #[wasm_split($module, fallible)]
            fn $loader() -> Result<Drawer, SplitLoaderError> {
                Ok(Drawer($module::draw))
            }
        )+

        /// `None` if the screen's files could not be fetched.
        pub async fn load(screen: Screen) -> Option<Drawer> {
            match screen {
                Screen::View(View::Plan) => Some(PLAN),
                $($screen => $loader().await.ok()),+
            }
        }
    };
}

split_off!(
    Screen::View(View::Compare) => compare by load_compare,
    Screen::View(View::Regions) => regions by load_regions,
    Screen::View(View::Outage) => outage by load_outage,
    Screen::View(View::MultiRegion) => multi_region by load_multi_region,
    Screen::View(View::Audit) => audit by load_audit,
    Screen::View(View::Export) => export by load_export,
    Screen::Record => record by load_record
);
