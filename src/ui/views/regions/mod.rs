//! The regions view: the current design in every region.

pub mod listing;
pub mod map;
pub mod paste;
pub mod view;
