//! What connects a planner to a page of its own, or to a custom element. `src/web` calls these.

pub mod element;
pub mod page;
pub mod start;
