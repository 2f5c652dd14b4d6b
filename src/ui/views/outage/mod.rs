//! The outage view: fail a zone and follow what Azure does.

pub mod board;
pub mod view;
