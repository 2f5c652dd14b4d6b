//! The export view: infrastructure code, and the decision record.

pub mod code;
pub mod options;
pub mod record;
