//! The planner's interface. The page, the iframe and the custom element all mount the one [`Planner`] component.
//!
//! Events become changes to the link's form, the engine answers, and views draw the answer. Nothing here holds global
//! state or touches `window`: whatever needs the outside world is a [`Request`] to the host.

mod action;
pub mod bindings;
mod context;
mod examples;
mod form;
mod markup;
mod options;
mod planner;
mod session;
mod shell;
mod store;
mod summary;
mod views;
mod widgets;

pub use crate::text::notices;
pub use action::Request;
pub use options::{Mode, Options};
pub use planner::Planner;
pub use store::Store;
