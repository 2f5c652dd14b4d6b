//! Facts about Azure, read from the files in `data/`: regions, sizes, prices, latency and the rules' sources.
//! Nothing here knows about a scenario.

mod date;
mod latency;
mod meter;
mod plan;
mod prices;
mod quantity;
mod region;
mod rule;
mod sku;
mod table;

pub use date::{Date, Month};
pub use latency::{latency_date, round_trip_ms};
pub use meter::{EdgeTier, Meter, MeterKind, Redundancy, Unit};
pub use plan::Plan;
pub use prices::{Catalog, Price, PriceList, PriceSource, PriceTier, Provenance, Savings};
pub use quantity::{Cores, Megabytes};
pub use region::{Area, Region, RegionFilter, RegionList, Support};
pub use rule::{Rule, Standing};
pub use sku::{Os, Sku, Tier};
