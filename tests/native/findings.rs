//! Each finding fires, stays quiet just short of its cause, and is cleared by its fix.

use crate::support::*;
use zonewise::catalog::Support;
use zonewise::engine::findings::{Ceiling, Finding, Fix, Limit};
use zonewise::evaluate;

fn rules(link: &str) -> Vec<&'static str> {
    let scenario = scenario(link);
    assess(link).advice.iter().flat_map(|advice| advice.finding.rules(&scenario).split(' ')).collect()
}

#[test]
fn findings_fire_and_their_near_misses_do_not() {
    let cases = [
        ("ZR-CON-1", "plan=consumption", "plan=flex"),
        ("ZR-GEN-2", "plan=premium&zr=off", "plan=premium"),
        ("ZR-EP-2", "plan=premium&instances=1", "plan=premium&instances=2"),
        ("ZR-EP-3", "plan=premium&apps=1,5", "plan=premium&apps=2,5"),
        ("ZR-ASP-3", "plan=dedicated", "plan=dedicated&zr=off"),
        ("ZR-FLEX-2", "plan=flex", "plan=flex&groups=http:2"),
        ("ZR-FLEX-5", "plan=flex&groups=http:1", "plan=flex&groups=http:1&zr=off"),
        ("ST-2", "plan=premium&storage=ragrs", "plan=premium&storage=gzrs"),
        ("ST-3", "plan=flex&deployment-storage=lrs", "plan=flex&deployment-storage=zrs"),
        ("ST-8", "plan=premium&region=westus&storage=zrs", "plan=premium&region=westus"),
        ("ST-8", "plan=premium&region=italynorth&storage=grs", "plan=premium&storage=grs"),
        ("CAP-1", "plan=premium&instances=5&peak=4", "plan=premium&instances=6&peak=4"),
        ("ZR-ASP-5", "plan=dedicated&instances=3", "plan=dedicated&instances=2"),
        ("PLAN-EP-3", "plan=premium&instances=21&apps=21", "plan=premium&instances=20&apps=20"),
        (
            "PLAN-EP-6",
            "plan=premium&region=westus2&instances=21",
            "plan=premium&region=westus2&instances=21&os=windows",
        ),
        ("PLAN-EP-6", "plan=premium&region=southindia", "plan=premium&region=southindia&os=windows"),
        ("PLAN-ASP-2", "plan=dedicated&sku=B1&instances=4", "plan=dedicated&sku=B1&instances=3"),
        ("PLAN-ASP-2", "plan=dedicated&instances=31", "plan=dedicated&sku=I1v2&instances=100"),
        ("PLAN-ASP-2", "plan=dedicated&instances=2&peak=3", "plan=dedicated&instances=3&peak=3"),
        ("PLAN-FLEX-8", "plan=flex&memory=4096&groups=http:126", "plan=flex&memory=4096&groups=http:125"),
        ("PLAN-FLEX-6", "plan=flex&peak=103", "plan=flex&peak=102"),
        ("PLAN-CON-1", "plan=consumption&executions=9&duration=601s", "plan=consumption&executions=9&duration=600s"),
        ("X-8", "plan=premium&region=koreacentral", "plan=premium&region=japaneast"),
    ];
    for (rule, fires, near_miss) in cases {
        assert!(rules(fires).contains(&rule), "{rule} should fire for {fires}");
        assert!(!rules(near_miss).contains(&rule), "{rule} should not fire for {near_miss}");
        for advice in assess(fires).advice {
            for fix in advice.fixes {
                let after = evaluate(&fix.apply(&scenario(fires)), prices()).advice;
                assert!(after.iter().all(|left| left.finding != advice.finding), "{fix:?} leaves {:?}", advice.finding);
            }
        }
    }
}

#[test]
fn a_plain_no_offers_the_nearest_designs_that_work() {
    let moves = |link| -> Vec<(&str, &str)> {
        let fixes = assess(link).advice.into_iter().flat_map(|advice| advice.fixes);
        fixes
            .filter_map(|fix| if let Fix::Move(sku, region) = fix { Some((sku.name, region.name)) } else { None })
            .collect()
    };
    assert_eq!(moves("plan=consumption&region=eastus"), [("2048", "eastus"), ("EP1", "eastus"), ("P0v3", "eastus")]);
    assert_eq!(moves("plan=dedicated&sku=S2&os=windows"), [("EP2", "eastus"), ("P1v3", "eastus")]);
    // The same geography, and among those the regions that have prices.
    assert_eq!(moves("plan=premium&region=westus"), [("EP1", "centralus")]);
    assert_eq!(moves("plan=premium&region=ukwest"), [("EP1", "uksouth")]);
}

#[test]
fn twenty_always_ready_instances_cover_a_peak_of_13_over_three_zones_and_10_over_two() {
    let past_limit = |link: String| {
        assess(&link).advice.iter().any(|advice| {
            matches!(advice.finding, Finding::ProvisionPastLimit(Limit::Over { ceiling: Ceiling::AlwaysReady, .. }))
        })
    };
    let cases = [(13, 3), (14, 3), (10, 2), (11, 2)];
    assert_eq!(
        cases.map(|(peak, zones)| past_limit(format!("plan=premium&peak={peak}&zones={zones}"))),
        [false, true, false, true]
    );
}

#[test]
fn provisioning_is_checked_against_each_plans_ceiling() {
    // 20 × 1.5 = 30 Dedicated instances; 166 × 1.5 = 249 of 250 Flex cores.
    for (link, fits) in
        [("dedicated&peak=20", true), ("dedicated&peak=21", false), ("flex&peak=166", true), ("flex&peak=167", false)]
    {
        assert_eq!(!rules(&format!("plan={link}")).contains(&"CAP-5"), fits, "{link}");
    }
}

#[test]
fn the_users_own_flex_list_settles_a_region_either_way() {
    assert_eq!(assess("plan=flex&region=westeurope&flex-regions=westeurope").support, Support::Yes);
    assert_eq!(assess("plan=flex&region=eastus2&flex-regions=westeurope").support, Support::No);
    assert_eq!(assess("plan=flex&region=chinanorth3&flex-regions=westeurope").support, Support::Unknown);
}

#[test]
fn every_plan_on_offer_buys_the_same_capacity() {
    let offered = |link| -> Vec<u64> {
        let fixes = assess(link).advice.into_iter().flat_map(|advice| advice.fixes);
        let moved = fixes.filter(|fix| matches!(fix, Fix::Move(..))).map(|fix| fix.apply(&scenario(link)));
        moved.map(|moved| zonewise::evaluate(&moved, prices()).capacity().billed()).collect()
    };
    // Four S3 are 16 cores, as are four EP3 and four P2v3.
    assert_eq!(offered("plan=dedicated&sku=S3&instances=4"), [4, 4]);
    assert_eq!(offered("plan=flex&region=westeurope&peak=6&groups=http:9")[1..], [6, 6]);
}

#[test]
fn a_plan_set_to_two_instances_is_still_told_what_the_second_costs() {
    let second = |link| dollars(zonewise::engine::second_instance_monthly(&scenario(link), &assess(link), prices()));
    // Two EP1 are $308.57 and one is $154.29, before rounding.
    assert_eq!(second("plan=premium&region=westeurope&instances=2"), "154.29");
    for needed_anyway in ["plan=premium&instances=3", "plan=premium&instances=2&peak=2"] {
        assert_eq!(second(needed_anyway), dollars(None));
    }
}
