//! One design has one answer, by whichever route it is asked for. `tests/browser/agreement.test.js` follows the routes
//! that need a page, and `validators.rs` the one through an export.

use crate::support::*;
use proptest::prelude::*;
use rust_decimal::Decimal;
use zonewise::engine::Quote;
use zonewise::engine::compare::{by_region, compare};
use zonewise::engine::drill::{Drill, Moment, Stage, Status, run};
use zonewise::engine::judgement::Verdict;
use zonewise::engine::recovery::ladder;
use zonewise::{Scenario, evaluate};

fn answer(quote: &Quote) -> (Verdict, u64, Option<Decimal>) {
    (quote.judgement.verdict, quote.capacity().billed(), quote.compute.monthly())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_row_of_regions_is_the_plan_view_there(link in any_link(), index in 0_usize..73) {
        let (design, rows) = (scenario(&link), by_region(&scenario(&link), prices()));
        for row in rows.iter().filter(|row| row.region == design.region).chain([&rows[index]]) {
            let there = Quote::of(Scenario { region: row.region, ..design.clone() }, prices());
            prop_assert_eq!((row.judgement.verdict, row.instances, row.monthly), answer(&there));
        }
    }

    #[test]
    fn the_designs_level_of_the_ladder_is_the_plan_view(link in any_link()) {
        let assessment = assess(&link);
        let current: Vec<_> = ladder(&assessment, prices()).into_iter().filter(|rung| rung.is_current).collect();
        prop_assert_eq!(current.iter().map(|rung| answer(&rung.quote)).collect::<Vec<_>>(), [answer(&assessment.quote)]);
    }

    #[test]
    fn the_drill_ends_as_the_verdict_says(link in any_link(), at_peak: bool) {
        let assessment = assess(&link);
        prop_assume!(assessment.is_deployable());
        let drill = |stage, moment| run(&assessment.quote, Drill { zone: 0, stage, moment, replacements: false });
        prop_assert_eq!(drill(Stage::Healthy, Moment::Idle).total_serving(), assessment.capacity().billed());
        prop_assert_eq!(drill(Stage::Rerouted, Moment::Idle).total_serving(), assessment.capacity().survivors());
        let status = drill(Stage::Rerouted, if at_peak { Moment::Peak } else { Moment::Idle }).status;
        let survives = matches!(assessment.verdict, Verdict::ZoneRedundant | Verdict::Unknown);
        prop_assert_eq!(!status.is_down(), survives);
        prop_assert_eq!(status == Status::Serving, survives && !assessment.falls_short());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_row_of_compare_is_the_plan_view_of_its_design(link in any_link()) {
        let comparison = compare(&scenario(&link), prices());
        prop_assert_eq!(&comparison.current.scenario, &scenario(&link));
        for row in comparison.candidates.iter().chain([&comparison.current]) {
            let adopted = evaluate(&row.scenario, prices());
            prop_assert_eq!((row.judgement.verdict, row.instances, row.cost.map(|cost| cost.central)), answer(&adopted.quote));
            prop_assert!(!row.works() || (adopted.verdict == Verdict::ZoneRedundant && !adopted.falls_short()));
        }
    }
}
