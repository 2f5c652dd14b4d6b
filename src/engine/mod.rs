//! Azure's rules, applied to a scenario. The engine has no DOM, clock, network or human language: it returns data.
//!
//! A [`Quote`] counts a design's usage, judges it and prices it. [`evaluate`], the searches and the drills are all built
//! from those steps, so one design has one answer.

pub mod bill;
pub mod capacity;
pub mod compare;
pub mod drill;
pub mod findings;
pub mod fix;
pub mod judgement;
pub mod limits;
pub mod readiness;
pub mod recovery;
pub mod resize;
pub mod support;
pub mod usage;

mod assessment;
mod estimate;
mod quote;

pub use assessment::{Assessment, evaluate};
pub use estimate::Estimate;
pub use quote::Quote;
