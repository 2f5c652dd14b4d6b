//! Finds the hosting plans in ARM templates, Terraform output and Azure's own listings, and assesses each.
//!
//! These files hold secrets. They are read in a module of their own, off the page's thread, and only the planning facts
//! in a [`report::Report`] ever leave it. The page needs only `report`; the rest is behind the `audit` feature.

pub mod report;

#[cfg(feature = "audit")]
mod assess;
#[cfg(feature = "audit")]
mod estate;
#[cfg(feature = "audit")]
mod formats;
#[cfg(feature = "audit")]
mod json;
#[cfg(feature = "audit")]
mod resource;
#[cfg(feature = "audit")]
mod run;
#[cfg(feature = "audit")]
mod template;

#[cfg(feature = "audit")]
pub use run::{Audit, MAX_MEGABYTES};
