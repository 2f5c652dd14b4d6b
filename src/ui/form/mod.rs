//! The form beside the answer: three choices in the open, and the rest folded away.

pub mod apps;
pub mod essentials;
pub mod folded;
pub mod functions;
pub mod limits;
pub mod pricing;
pub mod region;
pub mod sections;
pub mod traffic;
