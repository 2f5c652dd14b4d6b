//! A zone outage, stage by stage (FAIL-1 to -8). Microsoft gives no timings (GAP-4), so there are none here.

use super::capacity::{self, Capacity, Pool};
use super::support;
use crate::keyword::keywords;
use crate::scenario::Scenario;

keywords! {
    pub enum Stage {
        Healthy = "healthy",
        CutOff = "cut-off",
        Rerouted = "rerouted",
        Replacing = "replacing",
        Restored = "restored",
    }
}

keywords! {
    pub enum Status {
        Serving = "serving",
        /// Requests in flight in the lost zone fail and have to be retried.
        Interrupted = "interrupted",
        /// Up, with fewer instances than the peak needs.
        Short = "short",
        /// Every instance may have been in the lost zone (ZR-GEN-2).
        DownNonzonal = "down-nonzonal",
        /// The storage account may have been in the lost zone (ST-2).
        DownStorage = "down-storage",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drill {
    /// Counted from 0, fullest first.
    pub zone: usize,
    pub stage: Stage,
    /// Azure tries to replace lost instances, but does not promise to (FAIL-6).
    pub replacements: bool,
}

/// One pool's instances in one zone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    pub running: u64,
    pub lost: u64,
    pub temporary: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// By pool, then by zone.
    pub cells: Vec<Vec<Cell>>,
    pub zone_down: bool,
    pub status: Status,
}

impl Frame {
    pub fn serving(&self, pool: usize) -> u64 {
        self.cells[pool].iter().map(|cell| cell.running + cell.temporary).sum()
    }

    pub fn total_serving(&self) -> u64 {
        (0..self.cells.len()).map(|pool| self.serving(pool)).sum()
    }
}

pub fn run(scenario: &Scenario, capacity: &Capacity, drill: Drill) -> Frame {
    let zone = drill.zone.min(scenario.zones as usize - 1);
    let zone_down = !matches!(drill.stage, Stage::Healthy | Stage::Restored);
    let storage_down = zone_down && support::has_storage_gap(scenario);
    // Azure's handling of the outage is described only for a zone-redundant plan on zone-redundant storage.
    let replacing = drill.stage == Stage::Replacing && drill.replacements && capacity.zones.is_some() && !storage_down;

    let cells = capacity.pools.iter().map(|pool| {
        let mut cells = layout(pool, capacity.zones, scenario.zones, zone);
        if zone_down {
            cells[zone] = Cell { lost: cells[zone].running, ..Cell::default() };
        }
        if replacing {
            replace(&mut cells, zone);
        }
        cells
    });
    let mut frame = Frame { cells: cells.collect(), zone_down, status: Status::Serving };
    let short = capacity.pools.iter().enumerate().any(|(index, pool)| frame.serving(index) < pool.peak);
    frame.status = match drill.stage {
        _ if !zone_down => Status::Serving,
        _ if capacity.zones.is_none() => Status::DownNonzonal,
        _ if storage_down => Status::DownStorage,
        Stage::CutOff if frame.cells.iter().any(|cells| cells[zone].lost > 0) => Status::Interrupted,
        _ if short => Status::Short,
        _ => Status::Serving,
    };
    frame
}

/// A nonzonal plan is laid out at its worst: whatever is running is all in the zone that fails.
fn layout(pool: &Pool, spread_over: Option<u64>, zones: u64, failing: usize) -> Vec<Cell> {
    let running = match spread_over {
        Some(zones) => capacity::spread(pool.billed, zones),
        None => (0..zones as usize)
            .map(|zone| if zone == failing { (pool.billed + pool.on_demand()).max(1) } else { 0 })
            .collect(),
    };
    running.into_iter().map(|running| Cell { running, ..Cell::default() }).collect()
}

/// Brings the healthy zones back up to the pool's size, balanced to within one.
fn replace(cells: &mut [Cell], failed: usize) {
    let total = cells.iter().map(|cell| cell.running + cell.lost).sum();
    let targets = capacity::spread(total, cells.len() as u64 - 1);
    let healthy = cells.iter_mut().enumerate().filter(|(zone, _)| *zone != failed);
    healthy.zip(targets).for_each(|((_, cell), target)| cell.temporary = target - cell.running);
}
