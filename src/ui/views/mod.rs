//! One module for each view. A view turns the engine's answer into markup, and decides nothing itself.
//!
//! Only the plan view is in the first download. The build splits each of the others, with whatever it alone uses of
//! the engine and its data, into a file that is fetched when it is wanted.

mod audit;
mod break_even;
mod compare;
mod export;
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
pub use regions::PASTED_REGIONS;
pub use stages::next_stage;

use super::context::Cx;
use super::markup::Node;
use crate::link::View;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

/// On a narrow screen the form goes between the two, or after both.
pub struct Parts {
    pub lead: Node,
    pub body: Node,
}

#[derive(Clone, Copy, Debug)]
pub struct Drawer(pub fn(&Cx) -> Parts);

pub const PLAN: Drawer = Drawer(plan::draw);

macro_rules! split_off {
    ($($view:ident: $module:ident by $loader:ident),+) => {
        $(
            #[wasm_split($module, fallible)]
            fn $loader() -> Result<Drawer, SplitLoaderError> {
                Ok(Drawer($module::draw))
            }
        )+

        /// `None` if the view's file could not be fetched.
        pub async fn load(view: View) -> Option<Drawer> {
            match view {
                View::Plan => Some(PLAN),
                $(View::$view => $loader().await.ok()),+
            }
        }
    };
}

split_off!(
    Compare: compare by load_compare,
    Regions: regions by load_regions,
    Outage: outage by load_outage,
    MultiRegion: multi_region by load_multi_region,
    Audit: audit by load_audit,
    Export: export by load_export
);
