//! The plan view: will it survive the loss of a zone, and what does that cost?

pub mod cost;
pub mod day;
pub mod diagram;
pub mod view;
