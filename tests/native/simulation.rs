//! Checks the Flex formula against executions played out one by one, with none of the engine's arithmetic.

use crate::support::*;
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use rust_decimal::prelude::ToPrimitive;
use zonewise::catalog::MeterKind;

const HORIZON_MS: f64 = 1_200_000.0;
const GB_SECONDS_PER_INSTANCE: f64 = 2.0 * 2_628_000.0;

/// One instance's executions, as start and end in ms, in order of start.
type Timeline = Vec<(f64, f64)>;

/// Overlapping executions form a busy period. Each counts as a second at least, in steps of 100 ms, and no moment
/// counts twice.
fn metered_ms(timeline: &Timeline) -> f64 {
    let mut periods: Timeline = Vec::new();
    for &(start, end) in timeline {
        match periods.last_mut() {
            Some(last) if start <= last.1 + 1e-6 => last.1 = last.1.max(end),
            _ => periods.push((start, end)),
        }
    }
    let (mut total, mut metered_until) = (0.0, 0.0_f64);
    for (start, end) in periods {
        let until = start + (((end - start) / 100.0 - 1e-6).ceil() * 100.0).max(1000.0);
        total += (until - start.max(metered_until)).max(0.0);
        metered_until = metered_until.max(until);
    }
    total
}

/// Round robin over the always-ready instances while one has room, and else the first on-demand one that has.
/// Returns the mean number of instances being metered, of each kind.
fn play(arrivals: impl Iterator<Item = f64>, duration: f64, concurrency: usize, ready: usize) -> [f64; 2] {
    let mut instances: Vec<Timeline> = vec![Vec::new(); ready];
    for (turn, now) in arrivals.take_while(|now| *now < HORIZON_MS).enumerate() {
        let has_room = |index: &usize| {
            instances[*index].iter().rev().take_while(|(_, end)| *end > now + 1e-6).count() < concurrency
        };
        let chosen = (0..ready).map(|offset| (turn + offset) % ready).chain(ready..instances.len()).find(has_room);
        match chosen {
            Some(index) => instances[index].push((now, now + duration)),
            None => instances.push(vec![(now, now + duration)]),
        }
    }
    let (ready, on_demand) = instances.split_at(ready);
    [ready, on_demand].map(|kind| kind.iter().map(metered_ms).sum::<f64>() / HORIZON_MS)
}

/// Low, central and high, for always-ready and on-demand time, in instances.
fn formula(interval_ms: u64, duration: u64, concurrency: usize, ready: usize) -> [[f64; 3]; 2] {
    let executions = 2_628_000_000 / interval_ms;
    let assessment = assess(&format!(
        "plan=flex&zr=off&groups=http:{ready}&executions={executions}&duration={duration}&concurrency={concurrency}"
    ));
    [MeterKind::FlexReadyTime, MeterKind::FlexOnDemandTime].map(|kind| {
        let amount =
            assessment.off.usage.quantities.iter().find(|quantity| quantity.meter.kind() == kind).unwrap().amount;
        [amount.low, amount.central, amount.high]
            .map(|gb_seconds| gb_seconds.to_f64().unwrap() / GB_SECONDS_PER_INSTANCE)
    })
}

#[test]
fn the_meter_gives_the_published_answers() {
    assert_eq!(metered_ms(&vec![(0.0, 200.0), (2500.0, 2700.0)]), 2000.0);
    assert_eq!(
        metered_ms(&(0..5).map(|request| (f64::from(request) * 25.0, f64::from(request) * 25.0 + 200.0)).collect()),
        1000.0
    );
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_central_figure_matches_fixed_intervals(interval in 40_u64..4000, duration in 20_u64..3000, concurrency in 1_usize..6, ready in 0_usize..4) {
        let played = play((0..).map(|turn| (turn * interval) as f64), duration as f64, concurrency, ready);
        let [ready_time, on_demand] = formula(interval, duration, concurrency, ready);
        let difference = (played[0] + played[1] - ready_time[1] - on_demand[1]).abs();
        // Once work overflows an instance, whole requests cannot fill it as exactly as the formula's fluid does, and
        // the last instance in use may be metered for more of the time.
        let overflows = duration > interval * (concurrency * ready.max(1)) as u64;
        let tolerance = 0.01 * (played[0] + played[1]) + if overflows { 1.0 } else { 0.005 };
        prop_assert!(played[0] + played[1] >= 0.99 * (ready_time[0] + on_demand[0]) && played[0] + played[1] <= 1.01 * (ready_time[2] + on_demand[2]));
        prop_assert!(difference <= tolerance, "played {played:?}, formula {ready_time:?} {on_demand:?}");
    }

    #[test]
    fn random_arrivals_fall_within_the_range(interval in 40_u64..4000, duration in 20_u64..3000, concurrency in 1_usize..6, ready in 0_usize..4, seed: [u8; 32]) {
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut arrivals: Vec<f64> = (0..HORIZON_MS as u64 / interval).map(|_| random.random::<f64>() * HORIZON_MS).collect();
        arrivals.sort_by(f64::total_cmp);
        let played: f64 = play(arrivals.into_iter(), duration as f64, concurrency, ready).iter().sum();
        let [ready_time, on_demand] = formula(interval, duration, concurrency, ready);
        let (low, high) = (ready_time[0] + on_demand[0], ready_time[2] + on_demand[2]);
        prop_assert!(played >= low * 0.99 && played <= high * 1.02, "played {played}, range {low} to {high}");
    }
}
