//! One module for each view. A view turns the engine's answer into markup, and decides nothing itself.

mod break_even;
mod compare;
mod multi_region;
mod outage;
mod plan;
mod readiness;
mod region_map;
mod regions;
mod stages;

pub use plan::card;
pub use regions::PASTED_REGIONS;
pub use stages::next_stage;

use super::context::Cx;
use super::markup::Node;
use crate::link::View;

/// On a narrow screen the form goes between the two.
pub struct Parts {
    pub lead: Node,
    pub body: Node,
}

pub fn draw(cx: &Cx) -> Parts {
    match cx.view {
        View::Compare => compare::draw(cx),
        View::Regions => regions::draw(cx),
        View::Outage => outage::draw(cx),
        View::MultiRegion => multi_region::draw(cx),
        _ => plan::draw(cx),
    }
}
