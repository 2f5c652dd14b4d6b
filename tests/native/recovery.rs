//! Two regions, their service levels and the ladder.

use crate::support::*;
use rust_decimal::Decimal;
use zonewise::engine::recovery::*;

fn design(link: &str) -> TwoRegions {
    two_regions(&scenario(link), prices()).unwrap()
}

#[test]
fn composite_service_levels_match_the_test_vectors() {
    let levels = service_levels(&scenario("plan=premium"));
    assert_eq!(
        (levels.one_region, levels.two_regions.unwrap().round_dp(6)),
        (decimal("99.85005"), decimal("99.989775"))
    );
    assert_eq!(in_series(["99.98", "99.95", "99.80", "99.99"].map(decimal)).round_dp(2), decimal("99.72"));
    assert_eq!(monthly_downtime_minutes(decimal("99.95")), decimal("21.6"));
    assert_eq!(service_levels(&scenario("plan=premium&zr=off")), levels, "zone redundancy raises no SLA");
}

#[test]
fn failover_time_follows_the_probe_settings() {
    let seconds = |link| detection_seconds(scenario(link).recovery.probe);
    assert_eq!(
        [seconds(""), seconds("probe-interval=100"), seconds("probe-successes=2")],
        [(30, 60), (100, 200), (60, 90)]
    );
}

#[test]
fn an_active_active_premium_bill_adds_up() {
    let both = design(
        "plan=premium&region=eastus2&secondary=eastus&executions=40/s&duration=1s&egress-gb=12000&storage-gb=100&storage-writes=0&storage-reads=0&rate.eastus.storage-capacity-zrs=0.02",
    );
    // The peak needs 40 / 16 = 3 instances. Each region keeps 3, and 1 prewarmed.
    let compute = decimal("145.927") * Decimal::from(4) + decimal("157.7165") * Decimal::from(4);
    let storage = decimal("2.3") + decimal("2");
    // Base fee; 105,120,000 requests at 0.009 for 10,000; 10,000 GB at 0.0825 and 2,000 at 0.065002.
    let front_door = decimal("35") + decimal("94.608") + decimal("825") + decimal("130.004");
    assert_eq!(both.bill().monthly(), Some(compute + storage + front_door));
}

#[test]
fn an_idle_secondary_pays_its_minimum_and_its_namespace() {
    let both = design(
        "plan=premium&region=eastus2&secondary=eastus&instances=5&functions=eventhubs:1&executions=10M&duration=10",
    );
    assert_eq!((both.sites[0].instances(), both.sites[1].instances(), both.front_door.is_none()), (5, 2, true));
    // 730 × 0.03 for each throughput unit, and 10 × 0.028 for ingress in the primary alone.
    assert_eq!(both.sites.map(|site| site.namespaces.monthly()), [Some(decimal("22.18")), Some(decimal("21.9"))]);
}

#[test]
fn the_grant_counts_once_over_both_regions() {
    let both = design(
        "plan=consumption&region=eastus&secondary=eastus2&probe-locations=0&executions=1.2M&duration=1s&memory=512",
    );
    // 600,000 GB-s less 400,000, and 1.2 million executions less one million.
    assert_eq!(both.sites.iter().map(|site| site.compute.monthly().unwrap()).sum::<Decimal>(), decimal("3.24"));
}

#[test]
fn probes_are_billed_executions_that_keep_an_instance_busy() {
    let both = design("plan=flex&zr=off&grant=off&region=eastus&secondary=eastus2");
    // 200 a minute in each region: 2 GB × 2,628,000 × 0.000026 + 8.76 × 0.40.
    assert_eq!((both.monthly_probes, both.probe_cost), (8_760_000, Some(decimal("140.16") * Decimal::TWO)));
}

#[test]
fn the_suggestion_prefers_support_and_then_the_pair() {
    let best = |link| suggestions(&scenario(link), prices(), 1)[0].row.region.name;
    // East US is paired with West US, which has no zones.
    assert_eq!(
        [
            best("plan=premium&region=northeurope"),
            best("plan=premium&region=eastus"),
            best("plan=premium&region=eastus&zr=off")
        ],
        ["westeurope", "eastus2", "westus"]
    );
}

#[test]
fn only_front_door_fails_over_by_itself() {
    let states = |flow: Flow| {
        [FailoverStage::Down, FailoverStage::Detected, FailoverStage::Switched]
            .map(|stage| flow.state(true, stage, None))
    };
    assert_eq!(states(Flow::Http), [FlowState::Failing, FlowState::Secondary, FlowState::Secondary]);
    assert_eq!(states(Flow::EventHubs), [FlowState::Stopped, FlowState::Stopped, FlowState::Secondary]);
    assert_eq!(Flow::ServiceBus.state(false, FailoverStage::Down, None), FlowState::Primary);
}

#[test]
fn the_ladder_climbs_from_nonzonal_to_two_regions() {
    let link = "plan=premium&region=eastus2&peak=4&functions=queue:1&storage-gb=0&storage-writes=0&storage-reads=0&secondary=eastus";
    let rungs = ladder(&assess(link), prices());
    let summary: Vec<_> =
        rungs.iter().map(|rung| (rung.quote.capacity().billed(), dollars(rung.quote.bill().monthly()))).collect();
    // 2, 2 and 6 × 145.927: the nonzonal level is never more than the design has. Then 2 × 145.927 + 2 × 157.7165.
    assert_eq!(summary, [(2, "291.85"), (2, "291.85"), (6, "875.56")].map(|(count, cost)| (count, cost.to_owned())));
    assert_eq!((design(link).instances(), dollars(design(link).bill().monthly()).as_str()), (4, "607.29"));
    assert!(!ladder(&assess("plan=consumption"), prices())[1].is_offered());
}

#[test]
fn raising_the_primary_to_its_peak_is_told_apart_from_the_second_region() {
    let design = two_regions(&scenario("plan=premium&region=westeurope&peak=4"), prices()).unwrap();
    // From two EP1 to four.
    assert_eq!(dollars(design.resize_cost), "308.57");
}
