//! A zone outage, stage by stage (FAIL-1 to -8). Microsoft gives no timings (GAP-4), so there are none here.

use super::Quote;
use super::capacity::{self, Pool};
use super::judgement::Gap;
use crate::keyword::keywords;

keywords! {
    /// When in the week a plan is drawn.
    pub enum Moment { Idle = "idle", Peak = "peak" }
}

impl Moment {
    pub fn running(self, pool: &Pool) -> u64 {
        pool.billed + if self == Self::Peak { pool.on_demand() } else { 0 }
    }
}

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
        /// An app's only always-ready instance may have been in the lost zone (ZR-EP-3).
        DownApp = "down-app",
    }
}

impl Status {
    pub fn is_down(self) -> bool {
        matches!(self, Self::DownNonzonal | Self::DownStorage | Self::DownApp)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drill {
    /// Counted from 0, fullest first.
    pub zone: usize,
    pub stage: Stage,
    pub moment: Moment,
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

pub fn run(quote: &Quote, drill: Drill) -> Frame {
    let (zones, capacity, judgement) = (quote.scenario.zones, quote.capacity(), &quote.judgement);
    let zone = drill.zone.min(zones as usize - 1);
    let zone_down = !matches!(drill.stage, Stage::Healthy | Stage::Restored);
    // Azure's handling of the outage is described only for a zone-redundant plan with no gap.
    let replacing =
        drill.stage == Stage::Replacing && drill.replacements && judgement.spread && judgement.gap.is_none();

    let cells = capacity.pools.iter().map(|pool| {
        let mut cells = layout(drill.moment.running(pool), judgement.spread, zones, zone);
        if zone_down {
            cells[zone] = Cell { lost: cells[zone].running, ..Cell::default() };
        }
        if replacing {
            replace(&mut cells, zone);
        }
        cells
    });
    let mut frame = Frame { cells: cells.collect(), zone_down, status: Status::Serving };
    let is_short = |(index, pool): (usize, &Pool)| {
        // Instances that a plan reserves beyond what an app is kept ready on do not help it until it has scaled out.
        let lost = frame.cells[index][zone].lost;
        let reserved_only = capacity.most_ready.is_some_and(|most| pool.billed > most) && !replacing && lost > 0;
        (if reserved_only { capacity.ready_survivors(pool) } else { frame.serving(index) }) < pool.peak
    };
    let short = !judgement.limits.is_empty() || capacity.pools.iter().enumerate().any(is_short);
    frame.status = match (judgement.gap, drill.stage) {
        _ if !zone_down => Status::Serving,
        _ if !judgement.spread => Status::DownNonzonal,
        (Some(Gap::Storage), _) => Status::DownStorage,
        (Some(Gap::App), _) => Status::DownApp,
        (None, Stage::CutOff) if frame.cells.iter().any(|cells| cells[zone].lost > 0) => Status::Interrupted,
        _ if short => Status::Short,
        _ => Status::Serving,
    };
    frame
}

/// A nonzonal plan is laid out at its worst: whatever is running is all in the zone that fails.
fn layout(running: u64, spread: bool, zones: u64, failing: usize) -> Vec<Cell> {
    let all_in_one = || (0..zones as usize).map(|zone| if zone == failing { running } else { 0 }).collect();
    let counts = if spread { capacity::spread(running, zones) } else { all_in_one() };
    counts.into_iter().map(|running| Cell { running, ..Cell::default() }).collect()
}

/// Brings the healthy zones back up to the pool's size, balanced to within one.
fn replace(cells: &mut [Cell], failed: usize) {
    let total = cells.iter().map(|cell| cell.running + cell.lost).sum();
    let targets = capacity::spread(total, cells.len() as u64 - 1);
    let healthy = cells.iter_mut().enumerate().filter(|(zone, _)| *zone != failed);
    healthy.zip(targets).for_each(|((_, cell), target)| cell.temporary = target - cell.running);
}
