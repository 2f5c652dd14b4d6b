use crate::support::*;
use proptest::prelude::*;
use zonewise::catalog::Rule;
use zonewise::engine::capacity::{provision, spread, survivors};
use zonewise::engine::compare::{Axis, break_even, compare};
use zonewise::engine::recovery::{ladder, two_regions};
use zonewise::evaluate;
use zonewise::keyword::Keyword;
use zonewise::link::{self, Key};

fn wild_link() -> impl Strategy<Value = String> {
    let value = prop_oneof![
        "(0|1|10000|1000000|999999999999|1e12|86400000|0\\.000000000001|380000/s)",
        "[-0-9.,e kM/s]{0,18}",
        "\\PC{0,8}",
        "(http|queue|function:a):[0-9]{1,3}"
    ];
    let field = (proptest::sample::select(Key::WORDS), "(\\.http|\\.eastus\\.flex-baseline)?", value);
    (any_link(), proptest::collection::vec(field, 0..8)).prop_map(|(link, fields)| {
        // The first value of a key counts, so these come first.
        fields.into_iter().map(|(key, qualifier, value)| format!("{key}{qualifier}={value}&")).collect::<String>()
            + &link
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_spread_sums_up_and_differs_by_at_most_one(instances in 0_u64..5000, zones in 2_u64..=3) {
        let spread = spread(instances, zones);
        prop_assert_eq!(spread.iter().sum::<u64>(), instances);
        prop_assert!(spread.is_sorted_by(|a, b| a >= b) && spread[0] - spread[spread.len() - 1] <= 1);
        prop_assert_eq!(survivors(instances, zones), spread[1..].iter().sum::<u64>());
    }

    #[test]
    fn the_count_to_provision_is_the_least_that_survives(peak in 1_u64..5000, zones in 2_u64..=3) {
        let count = provision(peak, zones);
        prop_assert!(survivors(count, zones) >= peak && survivors(count - 1, zones) < peak);
    }

    #[test]
    fn zone_redundancy_never_lowers_an_idle_bill(link in idle_link()) {
        prop_assert!(assess(&link).switch_cost.map(|cost| cost.central).is_none_or(|extra| !extra.is_sign_negative() || extra.is_zero()));
    }

    #[test]
    fn an_estimate_lies_within_its_range_and_every_rule_has_a_source(link in any_link()) {
        let assessment = assess(&link);
        prop_assert!(assessment.quote.compute.total().is_none_or(|total| total.low <= total.central && total.central <= total.high));
        for id in assessment.findings.iter().flat_map(|finding| finding.rules.split_whitespace()) {
            prop_assert!(Rule::find(id).is_some(), "{id}");
        }
    }

    #[test]
    fn no_link_panics_the_engine(text in wild_link()) {
        let scenario = link::parse(&text).scenario;
        let assessment = evaluate(&scenario, prices());
        prop_assert!(assessment.capacity().survivors() <= assessment.capacity().billed());
        ladder(&assessment, prices());
        two_regions(&scenario, prices());
        let narrow = zonewise::Scenario { search: Default::default(), ..scenario };
        break_even(&narrow, &compare(&narrow, prices()), Axis::Traffic, prices());
    }
}
