//! Bills under traffic.

use crate::support::*;
use rust_decimal::Decimal;
use zonewise::catalog::MeterKind;

fn quantity(link: &str, kind: MeterKind) -> Decimal {
    let quantities = assess(link).quote.usage.quantities.clone();
    quantities.iter().find(|quantity| quantity.meter.kind() == kind).unwrap().amount.central
}

fn hourly(link: &str) -> Decimal {
    assess(link).compute_monthly().unwrap() / Decimal::from(730)
}

#[test]
fn consumption_matches_the_standard_example() {
    assert_eq!(monthly("plan=consumption&executions=3,000,000&duration=1s&memory=512"), "18.00");
}

#[test]
fn consumption_rounds_memory_up_and_has_a_minimum() {
    let link = "plan=consumption&executions=3540123&duration=495&memory=490";
    assert_eq!(quantity(link, MeterKind::ConsumptionTime), decimal("876180.4425"));
    assert_eq!([monthly(&format!("{link}&grant=off")), monthly(link)], ["14.73", "8.13"]);
    assert_eq!(
        quantity("plan=consumption&executions=1&duration=3&memory=1", MeterKind::ConsumptionTime),
        decimal("0.0125")
    );
}

#[test]
fn flex_matches_microsofts_two_examples() {
    let load = "plan=flex&region=eastus&zr=off&executions=105120000&duration=250&arrivals=even";
    assert_eq!(hourly(&format!("{load}&concurrency=1&grant=off")), decimal("1.9296"));
    assert_eq!(hourly(&format!("{load}&concurrency=16&grant=off")), decimal("0.2448"));
    assert_eq!(
        [monthly(&format!("{load}&concurrency=1&grant=off")), monthly(&format!("{load}&concurrency=1"))],
        ["1408.61", "1405.91"]
    );
}

#[test]
fn microsofts_two_examples_come_out_within_one_percent_by_default() {
    for (concurrency, published) in [(1, "1.9296"), (16, "0.2448")] {
        let found =
            hourly(&format!("plan=flex&zr=off&grant=off&executions=40/s&duration=250&concurrency={concurrency}"));
        assert!((found / decimal(published) - Decimal::ONE).abs() < decimal("0.01"), "{found}");
    }
}

#[test]
fn timers_are_even_unless_the_link_says_otherwise() {
    let time = |more: &str| {
        quantity(&format!("plan=flex&zr=off&executions=1/s&duration=100&{more}"), MeterKind::FlexOnDemandTime)
    };
    // One a second is metered all the time: 2 GB × 2,628,000 s. A backlog takes 100 ms / 16 for each.
    assert_eq!(
        [time("functions=timer:1"), time("arrivals=even"), time("arrivals=batches")],
        ["5256000", "5256000", "32850"].map(decimal)
    );
    assert_eq!(time("functions=timer:1&arrivals=random"), time("functions=http:1"));
}

#[test]
fn flex_bills_a_second_for_each_busy_period() {
    let sparse = |duration| {
        quantity(
            &format!("plan=flex&zr=off&arrivals=even&executions=2&duration={duration}"),
            MeterKind::FlexOnDemandTime,
        )
    };
    assert_eq!([sparse(200), sparse(1000), sparse(1001)], ["4", "4", "4.4"].map(decimal));
    // Five requests a second keep one instance metered all the time, and no more: 2 GB × 2,628,000 s.
    assert_eq!(
        quantity("plan=flex&zr=off&executions=5/s&duration=200&arrivals=even", MeterKind::FlexOnDemandTime),
        decimal("5256000")
    );
}

#[test]
fn always_ready_instances_take_work_first_and_get_no_grant() {
    // 42.048 baseline + 100,000 × 1 s × 2 GB × 0.000016 + 0.04 for executions
    assert_eq!(monthly("plan=flex&executions=100k&duration=200&arrivals=even"), "45.29");
}

#[test]
fn zone_redundancy_can_lower_a_busy_flex_bill() {
    // Two busy instances move from 0.000026 to 0.000004 + 0.000016: 2 × 2 GB × 2,628,000 × 0.000006.
    let busy = assess("plan=flex&executions=40/s&duration=250&concurrency=1&grant=off");
    assert_eq!(busy.switch_cost.map(|cost| cost.central), Some(decimal("-63.072")));
}

#[test]
fn traffic_belongs_to_its_own_scale_group() {
    let link = "plan=flex&zr=off&arrivals=even&functions=http:1,queue:1&executions=1/s&duration=500&executions.function:queue1=8/s&duration.function:queue1=1s&concurrency.function:queue1=2";
    assert_eq!(assess(link).capacity().pools.iter().map(|pool| pool.needed).collect::<Vec<_>>(), [1, 4]);
    assert_eq!(quantity(link, MeterKind::FlexOnDemandTime), decimal("5256000") * Decimal::from(5));
}

#[test]
fn no_grant_is_counted_where_the_price_list_shows_none() {
    // 1,000 × 1 s × 2 GB × 0.000034 + 1,000 × 0.0000005
    assert_eq!(
        assess("plan=flex&zr=off&region=austriaeast&executions=1000&duration=1s&arrivals=even").compute_monthly(),
        Some(decimal("0.0685"))
    );
}

#[test]
fn premium_adds_a_prewarmed_instance_under_http_traffic() {
    let billed = |more: &str| assess(&format!("plan=premium&instances=2&duration=1s{more}")).quote.usage.day[12].billed;
    let cases = [
        "",
        "&executions=1/s",
        "&executions=48/s",
        "&executions=48/s&max-instances=3",
        "&executions=1/s&functions=queue:1",
    ];
    assert_eq!(cases.map(billed), [2, 3, 4, 3, 2]);
}

#[test]
fn premium_bills_the_whole_instance_however_little_it_works() {
    assert_eq!(monthly("plan=premium&region=eastus2&zr=off&functions=queue:1&executions=1M&duration=50"), "145.93");
}

#[test]
fn premium_scales_out_only_in_the_hours_that_need_it() {
    // 40 hours a week at 4 + 1 instances and 128 at 2: 456 / 168 × 145.927
    let assessment = assess("plan=premium&region=eastus2&executions=200/s&duration=250&shape=office");
    assert_eq!(dollars(assessment.compute_monthly()), "396.09");
    assert_eq!([8, 9, 16, 17].map(|hour| assessment.quote.usage.day[hour].billed), [2, 5, 5, 2]);
}

#[test]
fn a_shape_moves_a_monthly_count_without_changing_it() {
    let hours = format!("hours=1{}", ",0".repeat(23));
    for (shape, needed) in [("shape=steady", 1), ("shape=office", 5), (hours.as_str(), 24)] {
        let link = format!("plan=flex&zr=off&executions=2,628,000&duration=1s&concurrency=1&{shape}");
        assert_eq!(
            (quantity(&link, MeterKind::FlexOnDemandExecutions), assess(&link).capacity().peak()),
            (decimal("2628000"), Some(needed))
        );
    }
}

#[test]
fn neither_a_peak_nor_traffic_changes_a_dedicated_bill() {
    assert_eq!(monthly("plan=dedicated&instances=2&peak=9&executions=900/s&duration=1s"), "113.15");
    assert_eq!(monthly("plan=flex&peak=40"), "42.05");
}
