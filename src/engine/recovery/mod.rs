//! Surviving the loss of a whole region, which Functions does not do by itself (MR-1).

mod design;
mod durable;
mod failover;
mod ladder;
mod sla;
mod suggest;

pub use design::{Site, TwoRegions, two_regions};
pub use durable::{DurableState, DurableZones, durable_zones};
pub use failover::{FailoverStage, Flow, FlowState, NAMESPACE_FAILOVER_MINUTES, detection_seconds, flows};
pub use ladder::{Rung, RungKind, ladder};
pub use sla::{Component, ServiceLevels, in_parallel, in_series, monthly_downtime_minutes, service_levels};
pub use suggest::{Suggestion, suggestions};
