//! The multi-region view: the ladder of protection, and a second region in detail.

pub mod answer;
pub mod failover;
pub mod second_region;
pub mod service_levels;
pub mod view;
