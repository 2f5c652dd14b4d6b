//! Designs that are easy to answer wrongly. `tests/browser/answers.test.js` has those whose fault would be in a view.

use crate::support::*;
use rust_decimal::Decimal;
use zonewise::catalog::{MeterKind, PriceSource, Redundancy, Region, RegionFilter, Support};
use zonewise::engine::Quote;
use zonewise::engine::compare::{Axis, Comparison, break_even, by_region, cheapest_region, compare};
use zonewise::engine::fix::{Change, Fix, changes};
use zonewise::engine::judgement::Verdict;
use zonewise::engine::limits::Limit;
use zonewise::engine::recovery::{FailoverStage, Flow, FlowState, TwoRegions, ladder, two_regions};
use zonewise::engine::support::{Evidence, evidence};
use zonewise::link::{self, PasteError, read_flex_regions};
use zonewise::{Catalog, evaluate};

const OFFICE: &str = "executions=200/s&duration=300&shape=office";
const MIXED: &str = "plan=premium&sku=EP1&region=eastus2&functions=http:1,servicebus:2,durable:3";

fn compared(link: &str) -> Comparison {
    compare(&scenario(link), prices())
}

fn both_regions(link: &str) -> TwoRegions {
    two_regions(&scenario(link), prices()).unwrap()
}

fn over_nonzonal(link: &str) -> String {
    dollars(assess(link).over_nonzonal().map(|extra| extra.central))
}

#[test]
fn one_request_a_month_barely_wakes_the_prewarmed_instance() {
    // One EP1 is 145.927. The second runs for 10 of the month's 43,800 minutes, or never, or always.
    let total = assess("plan=premium&region=eastus2&zr=off&executions=1&duration=50").quote.compute.total().unwrap();
    assert_eq!(
        [total.low, total.central, total.high].map(|amount| dollars(Some(amount))),
        ["145.93", "145.96", "291.85"]
    );
    // 60 minutes add 145.927 / 730.
    assert_eq!(monthly("plan=premium&region=eastus2&zr=off&executions=1&duration=50&prewarmed-minutes=60"), "146.13");
}

#[test]
fn the_bill_stops_at_the_instance_maximum() {
    let quote = assess("plan=flex&zr=off&max-instances=1&executions=160/s&duration=1s&grant=off").quote;
    let time =
        quote.compute.lines.iter().find(|line| line.quantity.meter.kind() == MeterKind::FlexOnDemandTime).unwrap();
    // 2 GB × 2,628,000 × 0.000026, and 144 of the 160 a second find no room.
    assert_eq!(
        (dollars(time.amount.map(|amount| amount.high)).as_str(), quote.usage.unserved),
        ("136.66", 144 * 2_628_000)
    );
}

#[test]
fn resilience_is_priced_against_what_would_run_without_it() {
    let cases = [
        ("instances=1", "145.93"),
        ("instances=2", "145.93"),
        ("instances=3", "0.00"),
        ("instances=6&peak=4", "291.85"),
        ("instances=2&peak=2", "0.00"),
        ("instances=2&zr=off", "0.00"),
    ];
    for (fields, extra) in cases {
        assert_eq!(over_nonzonal(&format!("plan=premium&region=eastus2&{fields}")), extra, "{fields}");
    }
    assert_eq!(over_nonzonal("plan=flex&groups=http:2"), "42.05");
    let all_three = assess("plan=premium&instances=3").keeping_all(prices()).unwrap();
    assert_eq!((all_three.capacity().billed(), all_three.capacity().survivors()), (5, 3));
}

#[test]
fn switching_on_names_and_prices_the_storage_too() {
    let before = assess("plan=premium&region=westeurope&zr=off&storage=grs&storage-gb=5000");
    let after = before.zone_redundant().unwrap();
    assert_eq!(
        changes(&before.quote, after),
        [Change::ZoneRedundancy, Change::Instances(2), Change::HostStorage(Redundancy::Gzrs)]
    );
    assert_eq!(dollars(after.bill_over(&before.quote).map(|extra| extra.central)), "188.76");
}

#[test]
fn a_move_is_priced_for_the_instances_that_it_bills() {
    let from = scenario("plan=consumption&region=westeurope&executions=3M&duration=1000&memory=512");
    let moved = Quote::of(Fix::Move(scenario("plan=premium").hosting.sku(), from.region).apply(&from), prices());
    assert_eq!((moved.usage.mean_instances(), dollars(moved.compute.monthly()).as_str()), (Decimal::from(3), "462.86"));
}

#[test]
fn verdicts_take_in_apps_refusals_and_the_switch() {
    assert_eq!(assess("plan=premium&instances=2&apps=1,1").verdict, Verdict::WithGaps);
    assert_eq!(assess("plan=premium&os=windows&runtime=python").verdict, Verdict::CannotDeploy);
    let off = assess("plan=flex&region=westeurope&zr=off");
    assert_eq!((off.verdict, off.support), (Verdict::CanEnable, Support::Unknown));
}

#[test]
fn a_low_stated_peak_does_not_hide_the_traffics() {
    let assessment = assess("plan=dedicated&instances=2&executions=500/s&duration=500&peak=1");
    assert_eq!((assessment.capacity().peak(), assessment.carries_peak), (Some(16), Some(false)));
}

#[test]
fn a_request_that_azure_would_end_is_not_carried() {
    assert_eq!(assess("plan=premium&instances=4&executions=9&duration=300s").carries_peak, Some(false));
}

#[test]
fn an_area_in_the_flex_list_stands_for_its_regions() {
    assert_eq!(assess("plan=flex&flex-regions=europe,eastus&region=swedencentral").support, Support::Yes);
    let misspelt = link::parse("plan=flex&flex-regions=swedn,eastus&region=swedencentral");
    assert_eq!((misspelt.problems.len(), misspelt.scenario.flex_regions), (1, None));
}

#[test]
fn a_design_with_no_price_still_survives() {
    let comparison = compared("plan=premium&region=germanywestcentral&instances=2");
    assert!(comparison.recommended().is_none());
    assert!(comparison.unpriced().any(|design| design.scenario.hosting.sku().name == "EP1"));
}

#[test]
fn adopting_a_larger_size_does_not_change_the_winner() {
    let link = format!("plan=premium&region=eastus2&regions=europe&{OFFICE}");
    let comparison = compare(&scenario(&link), Catalog::bundled());
    let winner =
        |comparison: &Comparison| comparison.recommended().map(|best| (best.scenario.hosting.sku(), best.cost));
    for candidate in comparison.feasible() {
        let mut editor = editor(&link);
        adopt(&mut editor, candidate.scenario.clone());
        let adopted = scenario(&editor.link().to_link());
        assert_eq!(winner(&compare(&adopted, Catalog::bundled())), winner(&comparison));
    }
}

#[test]
fn the_chart_agrees_with_the_ranking_at_the_users_own_traffic() {
    let link = format!("plan=premium&region=eastus2&flex-regions=eastus2&{OFFICE}");
    let comparison = compared(&link);
    let chart = break_even(&scenario(&link), &comparison, Axis::Traffic, prices());
    assert_eq!(chart.series.len(), 3);
    for series in &chart.series {
        let ranked = comparison.feasible().find(|design| design.scenario.plan() == series.sku.plan()).unwrap();
        assert_eq!(series.costs[chart.own.unwrap()], ranked.cost.map(|cost| cost.central));
    }
}

#[test]
fn stating_the_peak_that_the_traffic_implies_changes_nothing() {
    let link = "plan=premium&region=swedencentral&functions=http:1,queue:1&executions.function:queue1=100/s&duration.function:queue1=1000";
    let costs = |link: &str| {
        compared(link).candidates.iter().map(|design| (design.scenario.hosting.sku(), design.cost)).collect::<Vec<_>>()
    };
    assert_eq!(costs(&format!("{link}&peak=7")), costs(link));
}

#[test]
fn offers_stay_in_the_geography_or_say_that_they_leave_it() {
    let offers = |link: &str| {
        let assessment = assess(link);
        let moved = |fix: &Fix| changes(&assessment.quote, &Quote::of(fix.apply(&scenario(link)), prices()));
        let leaves = |fix: &Fix| moved(fix).iter().any(|change| matches!(change, Change::LeavesGeographyOf(_)));
        assessment.findings.iter().flat_map(|finding| &finding.fixes).map(leaves).collect::<Vec<_>>()
    };
    assert_eq!(offers("plan=consumption&region=westeurope"), [false, false]);
    assert!(offers("plan=premium&region=taiwannorth").contains(&true));
}

#[test]
fn compare_tells_of_a_cheaper_unconfirmed_design_and_of_a_nonzonal_one() {
    let comparison = compared("plan=flex&region=westeurope&zr=off");
    let unconfirmed = comparison.better_if_confirmed().unwrap();
    assert_eq!(
        (unconfirmed.scenario.hosting.sku().name, dollars(unconfirmed.cost.map(|cost| cost.central)).as_str()),
        ("2048", "42.05")
    );
    assert_eq!(comparison.without_zones().next().unwrap().cost.unwrap().central, Decimal::ZERO);
    assert!(compared("plan=flex&region=eastus").better_if_confirmed().is_none());
}

#[test]
fn a_nonzonal_price_never_makes_the_cheapest_region() {
    let design = scenario("plan=premium");
    let rows = by_region(&design, prices());
    let rows: Vec<_> = rows.iter().filter(|row| ["westus", "westeurope"].contains(&row.region.name)).collect();
    assert_eq!(cheapest_region(&design, &rows).unwrap().region.name, "westeurope");
}

#[test]
fn a_filter_takes_areas_as_the_page_names_them() {
    let cases = [
        ("Middle East and Africa", "uaenorth"),
        ("The Americas", "brazilsouth"),
        ("Europe, Japan", "japaneast"),
        ("Europe, Japan", "uksouth"),
        ("亞太", "eastasia"),
    ];
    for (text, region) in cases {
        let filter = RegionFilter::new(text);
        assert!(
            filter.matches(Region::find(region).unwrap()) && !filter.matches(Region::find("chinanorth3").unwrap()),
            "{text}"
        );
    }
}

#[test]
fn a_pasted_list_must_be_whole_and_outranks_our_data() {
    assert_eq!(read_flex_regions(r#"[{"name": "eastus"}, {"name": "uksouth"}"#), Err(PasteError::BrokenJson));
    assert_eq!(read_flex_regions("[{\"name\": \"eastus\"}]\nme@host:~$ ").unwrap().regions.len(), 1);
    assert_eq!(read_flex_regions("eastus\nwestus").unwrap().regions.len(), 2);
    let gained = scenario("plan=flex&region=westus&flex-regions=eastus,westus");
    assert_eq!(evaluate(&gained, prices()).verdict, Verdict::ZoneRedundant);
    assert_eq!(evidence(&gained, gained.hosting.sku(), gained.region), Evidence::OwnList);
}

#[test]
fn a_secondary_stands_ready_only_for_what_it_cannot_scale_to() {
    let busy = "executions.function:servicebus1=500/s&duration.function:servicebus1=500&region=westeurope";
    let secondary = |more: &str| both_regions(&format!("{more}&{busy}")).sites[1].instances();
    assert_eq!(secondary("plan=dedicated&sku=P1v3&instances=12&functions=servicebus:1"), 8);
    assert_eq!(secondary("plan=premium&functions=http:1,servicebus:1"), 2);
}

#[test]
fn a_longer_probe_interval_saves_on_flex_and_not_on_premium() {
    let (premium, flex) = (both_regions(MIXED), both_regions("plan=flex&secondary=uksouth"));
    assert_eq!(premium.least_probe_cost, premium.probe_cost);
    assert!(flex.least_probe_cost < flex.probe_cost);
}

#[test]
fn climbing_the_ladder_leaves_its_first_level_alone() {
    let costs = |design| {
        let rungs = ladder(&evaluate(design, prices()), prices());
        (rungs[0].quote.bill().monthly(), rungs[1].quote.scenario.clone())
    };
    let start = scenario("plan=premium&region=eastus2");
    let (nonzonal, zone_redundant) = costs(&start);
    assert_eq!([nonzonal, costs(&zone_redundant).0].map(dollars), ["149.37", "149.37"]);
}

#[test]
fn durable_work_fails_over_only_where_its_state_does() {
    let cases = [
        ("durable-recovery=geo&secondary=centralus", FlowState::Secondary),
        ("durable-recovery=geo&secondary=japaneast", FlowState::Stranded),
        ("durable-recovery=geo&durable-provider=sql", FlowState::Unknown),
        ("durable-recovery=shared", FlowState::Stranded),
        ("durable-recovery=separate", FlowState::Secondary),
    ];
    for (fields, state) in cases {
        let durable = both_regions(&format!("{MIXED}&{fields}")).durable;
        assert_eq!(Flow::Durable.state(true, FailoverStage::Switched, durable), state, "{fields}");
    }
}

#[test]
fn the_obstacle_to_two_regions_is_the_real_one() {
    assert!(both_regions("plan=premium&region=uksouth&secondary=ukwest").secondary_loses_zones());
    let obstacle = |fields| both_regions(&changed(MIXED, fields)).obstacle().unwrap().1;
    assert!(
        matches!(obstacle("secondary=southindia"), Limit::PremiumNotOffered(region, _) if region.name == "southindia")
    );
    assert!(matches!(
        obstacle("region=italynorth&durable-recovery=geo"),
        Limit::StorageNotOffered(_, Redundancy::Gzrs)
    ));
}

#[test]
fn each_price_knows_how_it_was_come_by() {
    let line = assess("plan=consumption&executions=9&duration=9").quote.compute.lines.remove(0);
    assert_eq!(line.provenance().unwrap().source, PriceSource::Transcribed);
}

#[test]
fn premium_v4_is_listed_in_27_regions() {
    let rows = by_region(&scenario("plan=dedicated&sku=P1v4"), prices());
    assert_eq!(rows.iter().filter(|row| row.judgement.support == Support::Yes).count(), 27);
}

#[test]
fn spare_capacity_is_told_apart_from_what_zones_need() {
    let lean = |link| assess(link).without_spare(prices()).map(|lean| lean.capacity().billed());
    assert_eq!(["plan=dedicated&instances=10&peak=2", "plan=dedicated&instances=3&peak=2"].map(lean), [Some(3), None]);
}

#[test]
fn a_move_keeps_a_peak_carried() {
    let link = "plan=flex&region=northeurope&groups=http:6&peak=2";
    let moved =
        assess(link).findings.into_iter().flat_map(|finding| finding.fixes).map(|fix| fix.apply(&scenario(link)));
    assert_eq!(moved.map(|design| evaluate(&design, prices()).carries_peak).collect::<Vec<_>>(), [Some(true); 2]);
}

#[test]
fn a_stated_peak_stands_ready_in_compares_nonzonal_designs_too() {
    let comparison = compared("plan=flex&peak=2");
    assert_eq!(
        comparison.without_zones().find(|design| design.scenario.hosting.sku().name == "2048").unwrap().instances,
        2
    );
}

#[test]
fn the_minimum_is_not_called_over_provisioned() {
    let rungs = ladder(&assess("plan=flex&executions=5/s&duration=100"), prices());
    assert_eq!(
        rungs.iter().map(|rung| (rung.quote.capacity().billed(), rung.is_current)).collect::<Vec<_>>(),
        [(0, false), (2, true)]
    );
}
