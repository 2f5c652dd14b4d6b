//! Zone drills and the readiness review.

use crate::support::*;
use proptest::prelude::*;
use zonewise::engine::drill::{Drill, Frame, Moment, Stage, Status, run};
use zonewise::engine::readiness::review;
use zonewise::keyword::Keyword;

fn frames(link: &str, zone: usize, replacements: bool) -> Vec<Frame> {
    let quote = assess(link).quote;
    Stage::ALL
        .iter()
        .map(|stage| run(&quote, Drill { zone, stage: *stage, moment: Moment::Idle, replacements }))
        .collect()
}

fn story(link: &str, replacements: bool) -> Vec<(u64, Status)> {
    frames(link, 0, replacements).iter().map(|frame| (frame.total_serving(), frame.status)).collect()
}

#[test]
fn a_drill_dips_and_recovers() {
    use Status::*;
    let link = "plan=premium&instances=4&peak=3";
    assert_eq!(story(link, true), [(4, Serving), (2, Interrupted), (2, Short), (4, Serving), (4, Serving)]);
    assert_eq!(story(link, false)[3], (2, Short));
}

#[test]
fn a_nonzonal_plan_or_lrs_storage_goes_down() {
    assert_eq!(story("plan=premium&instances=4&zr=off", true)[3], (0, Status::DownNonzonal));
    assert_eq!(story("plan=premium&instances=4&storage=lrs", true)[3].1, Status::DownStorage);
}

#[test]
fn the_review_has_only_the_items_that_apply() {
    let items = |link| {
        review(&scenario(link), &assess(link)).iter().map(|item| (item.check.word(), item.done)).collect::<Vec<_>>()
    };
    let queue = items("plan=premium&functions=queue:1&storage=lrs&done=alerts,storage");
    assert!(
        queue.contains(&("zone-redundancy", true))
            && queue.contains(&("alerts", true))
            && queue.contains(&("source-retries", false))
    );
    assert!(queue.contains(&("storage", false)), "a tick cannot overrule the design");
    assert!(queue.iter().all(|(check, _)| !["client-retries", "retry-policy", "durable-state"].contains(check)));
    assert!(items("plan=consumption").iter().all(|(check, _)| *check != "switch-over"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_drill_keeps_the_survivors_and_ends_as_it_began(link in any_link(), zone in 0_usize..3, replacements: bool) {
        let frames = frames(&link, zone, replacements);
        let survivors = assess(&link).capacity().survivors();
        prop_assert!(frames.iter().all(|frame| frame.total_serving() >= survivors && frame.total_serving() <= frames[0].total_serving()));
        prop_assert_eq!(&frames[4], &frames[0]);
    }
}
