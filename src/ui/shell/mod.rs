//! The frame around every view.

pub mod embed;
pub mod header;
pub mod planner;
