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

/// Overlapping executions form a busy period. As in the host's `FlexConsumptionMetricsPublisher`, the part of one that is
/// not yet paid for counts as a second at least, in steps of 100 ms.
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
        let unpaid_from = start.max(metered_until);
        if end > unpaid_from + 1e-6 {
            let metered = (((end - unpaid_from) / 100.0 - 1e-6).ceil() * 100.0).max(1000.0);
            total += metered;
            metered_until = unpaid_from + metered;
        }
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
fn formula(arrivals: &str, interval_ms: u64, duration: u64, concurrency: usize, ready: usize) -> [[f64; 3]; 2] {
    let executions = 2_628_000_000 / interval_ms;
    let assessment = assess(&format!(
        "plan=flex&zr=off&arrivals={arrivals}&groups=http:{ready}&executions={executions}&duration={duration}&concurrency={concurrency}"
    ));
    [MeterKind::FlexReadyTime, MeterKind::FlexOnDemandTime].map(|kind| {
        let amount =
            assessment.quote.usage.quantities.iter().find(|quantity| quantity.meter.kind() == kind).unwrap().amount;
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

/// Poisson arrivals, each sent to one of the instances at random, where it waits for one of the `concurrency` places.
/// Returns the mean number of instances being metered.
fn play_at_random(per_second: f64, duration: f64, concurrency: usize, instances: usize) -> f64 {
    let mut random = TestRng::from_seed(RngAlgorithm::XorShift, b"zonewise-arrives");
    let (mut timelines, mut now) = (vec![Timeline::new(); instances], 0.0);
    for _ in 0..30_000 {
        now -= (1.0 - random.random::<f64>()).ln() * 1000.0 / per_second;
        let timeline = &mut timelines[random.random_range(0..instances)];
        let start = timeline.len().checked_sub(concurrency).map_or(now, |earlier| timeline[earlier].1.max(now));
        timeline.push((start, start + duration));
    }
    timelines.iter().map(metered_ms).sum::<f64>() / now
}

#[test]
fn the_default_figure_is_within_five_percent_of_random_arrivals() {
    let mut errors = Vec::new();
    for (instances, switch) in [(1, "off"), (2, "on")] {
        for rate in [0.01, 0.03, 0.1, 0.3, 0.6, 1.0, 2.0, 4.0, 10.0, 25.0, 50.0] {
            for duration in [10.0, 50.0, 100.0, 300.0, 650.0, 950.0, 1000.0, 1050.0, 2500.0, 10_000.0] {
                for concurrency in
                    [1, 16].into_iter().filter(|places| rate * duration < (1000 * places * instances) as f64)
                {
                    let link = format!(
                        "plan=flex&zr={switch}&executions={rate}/s&duration={duration}&concurrency={concurrency}"
                    );
                    let quantities = assess(&link).quote.usage.quantities;
                    let time = quantities.iter().filter(|used| {
                        matches!(used.meter.kind(), MeterKind::FlexReadyTime | MeterKind::FlexOnDemandTime)
                    });
                    let formula =
                        time.map(|used| used.amount.central.to_f64().unwrap()).sum::<f64>() / GB_SECONDS_PER_INSTANCE;
                    errors.push((formula / play_at_random(rate, duration, concurrency, instances) - 1.0, link));
                }
            }
        }
    }
    errors.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (lowest, highest) = (&errors[0], &errors[errors.len() - 1]);
    println!("{} cases, from {lowest:?} to {highest:?}", errors.len());
    assert!(lowest.0 > -0.05 && highest.0 < 0.05);
}

/// Bills from a separate simulation of the Functions host's own meter: East US, 2,048 MB, no grant.
#[test]
fn light_traffic_is_billed_as_the_host_meters_it() {
    let cases = [
        (100_000, 300, 16, 5.09, 45.25),
        (1_000_000, 100, 16, 39.12, 69.84),
        (2_600_000, 100, 16, 72.33, 100.52),
        (3_000_000, 300, 16, 85.43, 111.04),
        (10_000_000, 100, 16, 119.90, 163.08),
        (2_600_000, 500, 1, 87.16, 108.02),
    ];
    for (executions, duration, concurrency, off, on) in cases {
        for (switch, metered) in [("off", off), ("on", on)] {
            let link = format!(
                "plan=flex&grant=off&zr={switch}&executions={executions}&duration={duration}&concurrency={concurrency}"
            );
            let found = assess(&link).compute_monthly().unwrap().to_f64().unwrap();
            println!("{link}: {found:.2} against {metered}");
            assert!((found / metered - 1.0).abs() < 0.05, "{link}: {found}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_figure_for_even_arrivals_matches_fixed_intervals(interval in 40_u64..4000, duration in 20_u64..3000, concurrency in 1_usize..6, ready in 0_usize..4) {
        let played = play((0..).map(|turn| (turn * interval) as f64), duration as f64, concurrency, ready);
        let [ready_time, on_demand] = formula("even", interval, duration, concurrency, ready);
        let difference = (played[0] + played[1] - ready_time[1] - on_demand[1]).abs();
        // Once work overflows an instance, whole requests cannot fill it as exactly as the formula's fluid does, and
        // the last instance in use may be metered for more of the time.
        let overflows = duration > interval * (concurrency * ready.max(1)) as u64;
        let tolerance = 0.01 * (played[0] + played[1]) + if overflows { 1.0 } else { 0.005 };
        // Where one execution falls inside the last one's paid time, the host meters less than a period for each.
        let periods_overlap = interval * (ready.max(1) as u64) < duration.next_multiple_of(100).max(1000);
        let tolerance = tolerance + if periods_overlap { 0.5 * (ready_time[1] + on_demand[1]) } else { 0.0 };
        prop_assert!(overflows || played[0] + played[1] <= 1.01 * (ready_time[1] + on_demand[1]));
                prop_assert!(difference <= tolerance, "played {played:?}, formula {ready_time:?} {on_demand:?}");
    }

    #[test]
    fn heavy_random_traffic_falls_within_the_range(interval in 40_u64..400, duration in 20_u64..3000, concurrency in 1_usize..6, ready in 0_usize..4, seed: [u8; 32]) {
        let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed);
        let mut arrivals: Vec<f64> = (0..HORIZON_MS as u64 / interval).map(|_| random.random::<f64>() * HORIZON_MS).collect();
        arrivals.sort_by(f64::total_cmp);
        let played: f64 = play(arrivals.into_iter(), duration as f64, concurrency, ready).iter().sum();
        let [ready_time, on_demand] = formula("random", interval, duration, concurrency, ready);
        let (low, high) = (ready_time[0] + on_demand[0], ready_time[2] + on_demand[2]);
        prop_assert!(played >= low * 0.95 && played <= high * 1.05, "played {played}, range {low} to {high}");
    }
}
