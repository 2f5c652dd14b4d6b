//! The planner's interface. The page, the iframe and the custom element all mount the one `Planner` component.
//!
//! Controls send typed changes to the `Store`, a memo evaluates the document, and views show the answer. Each module
//! uses only those listed before it.

mod browser;

mod options;

mod store;

mod lazy;

mod widgets;

mod form;

mod views;

mod shell;

mod host;

pub use shell::planner::prerender;
