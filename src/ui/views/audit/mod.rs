//! The audit view. Files go straight to a worker, and the page sees only its report.

pub mod answers;
pub mod intake;
pub mod plans;
pub mod state;
pub mod view;
