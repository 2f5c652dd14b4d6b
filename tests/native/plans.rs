//! Idle bills, floors and spreads.

use crate::support::*;
use zonewise::engine::capacity::provision;
use zonewise::keyword::Keyword;

#[test]
fn premium_instances_cost_what_published_examples_say() {
    assert_eq!(monthly("plan=premium&sku=EP1&region=eastus&zr=off"), "157.72");
    assert_eq!(monthly("plan=premium&sku=EP2&region=eastus&zr=off&instances=2"), "630.87");
    assert_eq!(monthly("plan=premium&sku=EP1&region=eastus2&zr=off"), "145.93");
}

#[test]
fn premium_apps_share_the_largest_count() {
    let assessment = assess("plan=premium&region=eastus&zr=off&apps=1,1,5");
    assert_eq!((assessment.capacity().billed(), dollars(assessment.compute_monthly()).as_str()), (5, "788.58"));
    assert_eq!(assess("plan=premium&apps=2,2,2,2,2,2,2,2,2,2").capacity().billed(), 2);
    assert_eq!(assess("plan=premium&apps=1,3&instances=7").capacity().billed(), 7);
}

#[test]
fn dedicated_half_cents_round_up() {
    let cases = [
        ("P0v3&os=linux", ["56.58", "113.15", "169.73"]),
        ("P1v3&os=linux", ["113.15", "226.30", "339.45"]),
        ("P1v3&os=windows", ["229.95", "459.90", "689.85"]),
    ];
    for (size, expected) in cases {
        assert_eq!(
            [1, 2, 3].map(|count| monthly(&format!("plan=dedicated&zr=off&sku={size}&instances={count}"))),
            expected
        );
    }
}

#[test]
fn provisioning_follows_microsofts_table() {
    assert_eq!((3..=10).map(|peak| provision(peak, 3)).collect::<Vec<_>>(), [5, 6, 8, 9, 11, 12, 14, 15]);
    assert_eq!((3..=10).map(|peak| provision(peak, 2)).collect::<Vec<_>>(), [6, 8, 10, 12, 14, 16, 18, 20]);
}

#[test]
fn zone_redundancy_forces_two_instances_for_each_pool() {
    let cases = [
        ("plan=flex&memory=512", 2, "0.00", "10.51"),
        ("plan=flex&memory=2048", 2, "0.00", "42.05"),
        ("plan=flex&functions=http:7,queue:2", 6, "0.00", "126.14"),
        ("plan=flex&functions=http:1,timer:6", 14, "0.00", "294.34"),
        ("plan=premium&region=eastus2&functions=http:9,timer:6", 2, "145.93", "291.85"),
    ];
    for (link, instances, off, on) in cases {
        let assessment = assess(link);
        assert_eq!(assessment.capacity().billed(), instances, "{link}");
        assert_eq!(
            [dollars(assessment.nonzonal().compute.monthly()), dollars(assessment.compute_monthly())],
            [off, on],
            "{link}"
        );
    }
}

#[test]
fn the_extra_is_a_difference_of_unrounded_amounts() {
    // 291.854 − 145.927, where the rounded figures would give 145.92.
    assert_eq!(dollars(assess("plan=premium&region=eastus2").switch_cost.map(|cost| cost.central)), "145.93");
}

#[test]
fn flex_spreads_each_group_and_then_sums() {
    let assessment = assess("plan=flex&functions=http:3,signalr:1,durable:4,queue:1");
    assert_eq!((assessment.capacity().spread(), assessment.capacity().survivors()), (Some(vec![3, 3, 0]), 3));
    assert_eq!(assess("plan=flex&groups=http:4,function:orders:0&zones=2").capacity().spread(), Some(vec![3, 3]));
}

#[test]
fn a_nonzonal_plan_assures_nothing() {
    let assessment = assess("plan=premium&zr=off&instances=9");
    assert_eq!((assessment.capacity().spread(), assessment.capacity().survivors()), (None, 0));
}

#[test]
fn the_verdict_is_the_first_that_applies() {
    let cases = [
        ("plan=consumption&region=westus", "needs-other-sku"),
        ("plan=dedicated&sku=S1&zr=off", "needs-other-sku"),
        ("plan=premium&region=westus&zr=off", "needs-other-region"),
        ("plan=premium&os=windows&runtime=python&zr=off", "cannot-deploy"),
        ("plan=flex&region=westeurope&zr=off", "can-enable"),
        ("plan=flex&region=westeurope&storage=lrs", "zone-redundant-with-gaps"),
        ("plan=dedicated&sku=P1v4&region=austriaeast", "unknown"),
        ("plan=dedicated&sku=I1v2", "unknown"),
        ("plan=premium&zr=off&storage=lrs", "can-enable"),
        ("plan=premium&storage=grs", "zone-redundant-with-gaps"),
        ("plan=flex&deployment-storage=lrs", "zone-redundant-with-gaps"),
        ("plan=dedicated&storage=ragzrs", "zone-redundant"),
    ];
    cases.into_iter().for_each(|(link, verdict)| assert_eq!(assess(link).verdict.word(), verdict, "{link}"));
}

#[test]
fn what_cannot_be_zone_redundant_is_billed_as_nonzonal() {
    for link in ["plan=premium&region=westus", "plan=dedicated&sku=S1"] {
        let assessment = assess(link);
        assert_eq!(
            (assessment.capacity().billed(), assessment.capacity().spread(), assessment.zone_redundant()),
            (1, None, None),
            "{link}"
        );
    }
    assert_eq!(assess("plan=flex&region=westeurope").capacity().spread(), Some(vec![1, 1, 0]));
}

#[test]
fn a_missing_price_is_unknown_until_it_is_typed_for_that_region() {
    let germany = "plan=premium&region=germanywestcentral&rate.germanywestcentral.premium-vcpu=0.2";
    assert_eq!((assess(germany).capacity().survivors(), monthly(germany).as_str()), (1, "unknown"));
    // 2 × 730 × (0.2 + 3.5 × 0.01)
    assert_eq!(monthly(&format!("{germany}&rate.germanywestcentral.premium-memory=0.01")), "343.10");
    assert_eq!(monthly("plan=premium&region=eastus2&rate.germanywestcentral.premium-vcpu=9"), "291.85");
}

#[test]
fn a_missing_storage_price_leaves_compute_standing() {
    let assessment = assess("plan=premium&region=westus");
    assert_eq!((assessment.quote.storage.monthly(), assessment.compute_monthly().is_some()), (None, true));
}

#[test]
fn storage_is_priced_at_its_redundancy() {
    // 100 × 0.023 + 100 × 0.0625 + 200 × 0.004
    let storage = assess("plan=premium&region=eastus2&storage-gb=100&storage-writes=1M&storage-reads=2M").quote.storage;
    assert_eq!(storage.monthly(), Some(decimal("9.35")));
}

#[test]
fn discounts_and_savings_plans_apply_to_list_prices_only() {
    // 291.854 × 0.9, then × 0.83
    assert_eq!(monthly("plan=premium&region=eastus2&discount=10"), "262.67");
    assert_eq!(monthly("plan=premium&region=eastus2&savings=3y"), "242.24");
    // 2 × 730 × (0.1 + 3.5 × 0.0114 × 0.5)
    assert_eq!(monthly("plan=premium&region=eastus2&discount=50&rate.eastus2.premium-vcpu=0.1"), "175.13");
    assert_eq!(monthly("plan=premium&region=eastus&zr=off&savings=1y"), "157.72");
}
