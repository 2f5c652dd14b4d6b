//! The search for the cheapest design that survives.

use crate::support::*;
use proptest::prelude::*;
use rust_decimal::Decimal;
use zonewise::catalog::{Os, Plan, Sku};
use zonewise::engine::Quote;
use zonewise::engine::compare::{Axis, Obstacle, break_even, compare};
use zonewise::engine::judgement::Verdict;
use zonewise::engine::resize::rehost;
use zonewise::{Scenario, evaluate};

fn recommended(link: &str) -> (String, u64, &'static str, String) {
    let comparison = compare(&scenario(link), prices());
    let best = comparison.recommended().unwrap();
    (
        best.scenario.hosting.sku().name.to_owned(),
        best.instances,
        best.scenario.region.name,
        dollars(best.cost.map(|cost| cost.central)),
    )
}

fn obstacles(link: &str, size: &str) -> Vec<Obstacle> {
    let candidates = compare(&scenario(link), prices()).candidates.into_iter();
    candidates
        .filter(|candidate| candidate.scenario.hosting.sku().name == size)
        .max_by_key(|candidate| candidate.scenario.zone_redundant)
        .unwrap()
        .obstacles
}

#[test]
fn a_peak_carries_across_sizes_as_cores() {
    // Two EP2 are four cores: three P1v4 at 730 × 0.146 each, or three Flex at 4 GB and 42.048 each.
    assert_eq!(recommended("plan=premium&sku=EP2&peak=2"), ("P1v4".to_owned(), 3, "eastus", "319.74".to_owned()));
    assert_eq!(
        recommended("plan=premium&sku=EP2&peak=2&min-memory=4096"),
        ("4096".to_owned(), 3, "eastus", "126.14".to_owned())
    );
}

#[test]
fn each_cheaper_design_says_why_it_is_out() {
    assert_eq!(obstacles("plan=premium", "2048"), [Obstacle::TooLittleMemory]);
    assert_eq!(obstacles("plan=premium&os=windows&apps=1,1", "4096"), [Obstacle::LinuxOnly]);
    assert_eq!(obstacles("plan=flex", "512"), [Obstacle::TooLittleMemory, Obstacle::TooFewCores]);
    assert_eq!(obstacles("plan=flex", "S2"), [Obstacle::SizeHasNoZones]);
    assert_eq!(obstacles("plan=flex&region=eastus2", "2048"), [Obstacle::RegionNotListed]);
    assert!(matches!(obstacles("plan=premium&peak=14", "EP1")[..], [Obstacle::Limit(_)]));
}

#[test]
fn a_region_that_is_not_listed_is_never_recommended() {
    assert_eq!(recommended("plan=flex&region=westeurope").0, "P0v3");
    assert_eq!(recommended("plan=flex&region=westeurope&regions=europe").2, "swedencentral");
    assert!(compare(&scenario("plan=premium&region=westus"), prices()).recommended().is_none());
}

#[test]
fn a_busy_nonzonal_flex_app_is_cheapest_on_always_ready_instances() {
    let comparison = compare(&scenario("plan=flex&executions=40/s&duration=250&concurrency=1&grant=off"), prices());
    let nonzonal =
        comparison.candidates.iter().find(|candidate| candidate.scenario.hosting.sku().name == "2048").unwrap();
    // 10 × 2 GB × 2,628,000 × 0.00002 + 42.048 for executions
    assert_eq!((nonzonal.instances, dollars(nonzonal.cost.map(|cost| cost.central)).as_str()), (10, "1093.25"));
}

#[test]
fn idle_flex_passes_two_ep1_instances_at_the_seventh_group() {
    let flex = scenario("plan=flex&memory=2048&region=eastus2");
    let chart = break_even(&flex, &compare(&flex, prices()), Axis::Groups, prices());
    let crossings: Vec<_> = chart
        .crossings
        .iter()
        .map(|crossing| (crossing.at, chart.series[crossing.dearer].sku.name, chart.series[crossing.cheaper].sku.name))
        .collect();
    assert_eq!(crossings, [(3, "2048", "P0v4"), (7, "2048", "EP1")]);
}

/// The cheapest of every size, region and count that the plan view itself calls safe.
fn brute_force(base: &Scenario) -> Option<Decimal> {
    let fits = |sku: &&Sku| {
        let flex_fits = sku.plan() != Plan::Flex || (base.hosting.os() == Os::Linux);
        flex_fits && sku.memory >= base.hosting.memory() && sku.cores >= base.hosting.sku().cores
    };
    let mut costs = Vec::new();
    for (sku, region) in
        Sku::all().iter().filter(fits).flat_map(|sku| ["eastus", "uksouth"].map(|region| (sku, region)))
    {
        let mut design = Scenario {
            zone_redundant: true,
            region: scenario(&format!("region={region}")).region,
            ..rehost(base, sku)
        };
        if evaluate(&design, prices()).verdict != Verdict::ZoneRedundant {
            continue;
        }
        let counts: Vec<Vec<u64>> = match sku.plan() {
            Plan::Flex => (2..=24).flat_map(|first| (2..=8).map(move |second| vec![first, second])).collect(),
            Plan::Premium => (2..=20).map(|count| vec![count]).collect(),
            _ => (2..=30).map(|count| vec![count]).collect(),
        };
        for counts in counts {
            design.hosting.set_instances(&counts);
            let quote = Quote::of(design.clone(), prices());
            if !quote.judgement.falls_short() {
                costs.extend(quote.compute.monthly());
            }
        }
    }
    costs.into_iter().min()
}

fn small_workload() -> impl Strategy<Value = String> {
    let hosting = "plan=(flex&memory=(512|2048)|premium(&os=windows)?|dedicated&sku=P[01]v3)&zones=[23]&grant=(on|off)";
    let first = "(&executions=[1-9](\\.[1-9])?/s&duration=[1-9][0-9]{2}&concurrency=[1-4](&shape=(office|daily))?)?(&peak=[1-3])?";
    let second =
        "(&executions[.]function:queue1=[1-3]/s&duration[.]function:queue1=[1-9]00&concurrency[.]function:queue1=1)?";
    (hosting, first, second).prop_map(|(hosting, first, second)| {
        format!("{hosting}&functions=http:2,queue:1&regions=eastus,uksouth{first}{second}")
    })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_feasible_design_is_cheaper_than_the_one_recommended(link in small_workload()) {
        let base = scenario(&link);
        let comparison = compare(&base, prices());
        let best = comparison.recommended().unwrap();
        let adopted = evaluate(&best.scenario, prices());
        prop_assert_eq!(adopted.verdict, Verdict::ZoneRedundant);
        prop_assert!(!adopted.falls_short());
prop_assert_eq!(adopted.compute_monthly(), best.cost.map(|cost| cost.central));
        prop_assert!(adopted.compute_monthly() <= brute_force(&base));
    }
}

#[test]
fn the_answer_does_not_depend_on_the_plan_that_the_search_starts_from() {
    let workload = "runtime=python&executions=20/s&duration=500&min-memory=2048";
    assert_eq!(recommended(&format!("plan=flex&{workload}")), recommended(&format!("plan=dedicated&{workload}")));
}
