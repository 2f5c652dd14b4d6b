//! The share of the clock for which Flex meters one instance (BILL-FLEX-4).
//!
//! The Functions host meters from when an instance becomes busy until it is idle, for at least a second, rounded up to
//! 100 ms, and never twice for one moment. Work that arrives in time already paid for is therefore free.

use super::load::{Load, whole};
use crate::scenario::Arrivals;

const SHORTEST_PERIOD_SECONDS: f64 = 1.0;
const STEPS_PER_SECOND: f64 = 10.0;
/// With this many executions in flight, an instance is idle for under a millionth of the time.
const NEVER_IDLE: f64 = 14.0;

/// `load` is all that reaches the instance.
pub fn metered_share(load: Load, concurrency: f64, arrivals: Arrivals) -> f64 {
    if whole(load.in_flight() / concurrency) > 1 {
        return 1.0;
    }
    let probes = (load.probe_rate * SHORTEST_PERIOD_SECONDS).min(1.0);
    let work = match arrivals {
        _ if load.rate <= 0.0 => 0.0,
        Arrivals::Even => return (load.rate * period(load.duration) + probes).min(1.0),
        Arrivals::Batches => (load.rate * load.duration / concurrency).min(1.0),
        Arrivals::Random => 1.0 - unmetered_at_random(load.rate, load.duration, concurrency),
    };
    // Probes keep their own time, so they overlap with the work only by chance.
    work + probes - work * probes
}

/// The same for one of several instances that take turns, which spaces random arrivals more evenly.
pub fn metered_share_in_turn(load: Load, concurrency: f64, arrivals: Arrivals, instances: f64) -> f64 {
    let alone = metered_share(load, concurrency, arrivals);
    if arrivals != Arrivals::Random {
        return alone;
    }
    let even = metered_share(load, concurrency, Arrivals::Even);
    even + (alone - even) / instances
}

/// What one execution alone is metered for.
fn period(duration: f64) -> f64 {
    (whole(duration * STEPS_PER_SECOND) as f64 / STEPS_PER_SECOND).max(SHORTEST_PERIOD_SECONDS)
}

/// Time goes unmetered while the instance is idle and the last period has run out. This is exact for short or rare
/// executions, and the tests hold it to a simulation of the host elsewhere.
fn unmetered_at_random(rate: f64, duration: f64, concurrency: f64) -> f64 {
    let in_flight = rate * duration;
    if in_flight >= concurrency.min(NEVER_IDLE) {
        return 0.0;
    }
    let idle = idle_share(in_flight, concurrency);
    let busy_spell = (1.0 / idle - 1.0) / rate;
    // Overlapping executions lengthen a busy spell, which leaves less of its period paid for in advance.
    let paid_ahead = (period(duration) - duration) / (1.0 + (busy_spell - duration).max(0.0) / 2.0);
    idle / (1.0 + rate * paid_ahead)
}

/// Erlang's formula for the chance that a queue with this many servers is empty.
fn idle_share(in_flight: f64, concurrency: f64) -> f64 {
    let (mut sum, mut term, mut running) = (1.0, 1.0, 1.0);
    while running < concurrency && term > sum * 1e-9 {
        term *= in_flight / running;
        sum += term;
        running += 1.0;
    }
    1.0 / (sum + term * in_flight / (concurrency - in_flight))
}
