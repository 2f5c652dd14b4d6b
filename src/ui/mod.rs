//! The planner's interface. The page, the iframe and the custom element all mount the one [`Planner`] component.
//!
//! Events become changes to the link's form, the engine answers, and views draw the answer. Nothing here holds global
//! state or touches `window`: whatever needs the outside world is a [`Request`] to the host.

mod action;
#[cfg(feature = "csr")]
mod bindings;
mod context;
mod examples;
mod form;
mod markup;
mod options;
mod planner;
mod session;
mod shell;
mod store;
#[cfg(feature = "csr")]
mod summary;
mod views;
mod widgets;

pub use action::Request;
pub use options::{Mode, Options};
pub use planner::Planner;
pub use store::Store;
pub use crate::text::notices;
