//! Zonewise plans and prices the reliability of Azure Functions apps.
//!
//! A [`link`] is read into a [`Scenario`], which [`evaluate`] turns into an [`Assessment`] at the prices of a
//! [`Catalog`]. Each module below uses only those that come before it in that flow.

pub mod audit;
pub mod catalog;
pub mod engine;
pub mod export;
pub mod keyword;
pub mod link;
mod number;
#[cfg(feature = "refresh")]
pub mod refresh;
pub mod scenario;

#[cfg(feature = "ui")]
mod text;
#[cfg(feature = "ui")]
pub mod ui;

pub use catalog::Catalog;
pub use engine::{Assessment, evaluate};
pub use scenario::Scenario;
