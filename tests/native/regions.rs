//! The bundled facts.

use crate::support::*;
use zonewise::Catalog;
use zonewise::catalog::{Date, Meter, Region, Support, round_trip_ms};
use zonewise::link::{PasteError, read_flex_regions};

fn supporting(plan: &str) -> Vec<&'static str> {
    let listed = Region::all()
        .iter()
        .filter(|region| assess(&format!("plan={plan}&region={}", region.name)).support == Support::Yes);
    let mut names: Vec<_> = listed.map(|region| region.display_name).collect();
    names.sort_unstable();
    names
}

#[test]
fn premium_is_zone_redundant_in_the_27_listed_regions() {
    let listed = "Australia East, Brazil South, Canada Central, Central India, Central US, China North 3, East Asia, East US, \
        East US 2, France Central, Germany West Central, Israel Central, Italy North, Japan East, North Europe, Norway East, \
        Qatar Central, South Africa North, South Central US, Southeast Asia, Sweden Central, Switzerland North, UAE North, \
        UK South, West Europe, West US 2, West US 3";
    assert_eq!(supporting("premium").join(", "), listed);
    assert_eq!((supporting("premium").len(), supporting("flex").len(), Region::all().len()), (27, 15, 73));
}

#[test]
fn a_region_is_found_by_any_of_its_names() {
    for name in ["eastus2", "East US 2", "EAST-US-2", " eastus 2 ", "美國東部 2", "美國東部2"] {
        assert_eq!(Region::find(name).map(|region| region.name), Some("eastus2"), "{name}");
    }
    assert_eq!(Region::find("east"), None);
}

#[test]
fn every_bundled_price_is_positive_and_its_meter_has_an_id() {
    for (meter, _, place, price) in Catalog::bundled().entries() {
        assert_eq!(Meter::from_id(&meter.id()), Some(meter));
        assert!(!price.paid_tiers()[0].rate.is_zero(), "{} in {place}", meter.id());
    }
}

#[test]
fn a_round_trip_falls_back_on_the_other_direction() {
    let trip = |from, to| round_trip_ms(Region::find(from).unwrap(), Region::find(to).unwrap());
    assert_eq!(trip("australiacentral", "australiaeast"), Some(8));
    assert!(trip("indonesiacentral", "eastus").is_some() && trip("eastus", "indonesiacentral").is_some());
    assert_eq!(trip("eastus", "spaincentral"), None);
}

#[test]
fn dates_count_days_across_years_and_leap_days() {
    let between = |from, to| Date::parse(to).unwrap().days() - Date::parse(from).unwrap().days();
    assert_eq!([between("2026-10-08", "2027-01-02"), between("2028-02-28", "2028-03-01")], [86, 2]);
}

#[test]
fn the_flex_list_is_read_in_every_form_that_azure_prints() {
    let forms = [
        "Region\n--------------\neastus\nwesteurope\n",
        "$ az functionapp list-flexconsumption-locations --zone-redundant=true -o table\r\nName\r\n-----\r\neastus\r\nwesteurope\r\n$ ",
        "[\n  {\n    \"name\": \"eastus\"\n  },\n  {\n    \"name\": \"westeurope\"\n  }\n]",
        "\u{feff}[{\"Region\":\"eastus\"},{\"Region\":\"westeurope\"}]",
        "[\"eastus\", \"westeurope\"]",
        "PS C:\\> Get-AzFunctionAppAvailableLocation -PlanType FlexConsumption -ZoneRedundancy\n\nName\n----\nEast US\nWest Europe\n",
        "- name: eastus\n- name: westeurope",
        r#"{"value": [{"name": "East US", "properties": {"name": "East US", "orgDomain": "PUBLIC;FCZONEREDUNDANCY"}},
            {"name": "West US", "properties": {"name": "West US", "orgDomain": "PUBLIC"}},
            {"name": "West Europe", "properties": {"orgDomain": "FCZONEREDUNDANCY"}}]}"#,
    ];
    for text in forms {
        let list = read_flex_regions(text).unwrap();
        assert_eq!(
            (list.regions.iter().map(|region| region.name).collect(), list.unknown),
            (vec!["eastus", "westeurope"], vec![]),
            "{text}"
        );
    }
}

#[test]
fn a_doubtful_flex_list_is_refused_with_its_cause() {
    let all_flex = Region::all().iter().filter(|region| region.flex == Support::Yes).map(|region| region.name);
    assert!(matches!(read_flex_regions(&all_flex.collect::<Vec<_>>().join("\n")), Err(PasteError::HasNoZones(_))));
    assert_eq!(read_flex_regions("[{\"name\": \"eastus\"},"), Err(PasteError::BrokenJson));
    assert_eq!(read_flex_regions("ERROR: Please run login"), Err(PasteError::NoRegions));
    assert_eq!(read_flex_regions("eastus\neastus2euap").unwrap().unknown, ["eastus2euap"]);
}
