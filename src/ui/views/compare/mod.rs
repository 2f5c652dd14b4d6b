//! The compare view: the cheapest design that carries the peak after losing a zone.

pub mod answer;
pub mod break_even;
pub mod ranking;
pub mod view;
