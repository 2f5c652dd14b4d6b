//! Text that leaves the planner for other tools. Whatever users typed stays text in every format.

pub mod csv;
