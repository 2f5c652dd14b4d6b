//! What the exports say. `validators.rs` runs them through the real tools.

use crate::support::*;
use std::process::Command;
use zonewise::export::{Stack, bicep, cli, csv, terraform};

pub const AWKWARD_NAME: &str = "a'b\"c$(id)`id`${d}%{e}\\訂單";

pub fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

fn stack(link: &str) -> Stack {
    Stack::of(&scenario(link)).unwrap()
}

/// Runs a script with a shell function in place of `az`, and returns each call with its arguments in brackets.
fn calls(script: &str, storage_sku: &str) -> Vec<String> {
    let stand_in =
        format!("az() {{ printf '[%s]' \"$@\" >&3; echo >&3; echo {storage_sku}; }}\nexec 3>&1 >/dev/null\n");
    let variables = [("GROUP", "g"), ("RUNTIME_VERSION", "10.0"), ("PLAN", "p"), ("STORAGE", "s")];
    let output = Command::new("bash").arg("-c").arg(stand_in + script).envs(variables).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn a_design_that_cannot_be_deployed_is_not_exported() {
    for link in [
        "plan=consumption",
        "plan=premium&region=westus",
        "plan=dedicated&instances=31",
        "plan=premium&apps=21",
        "plan=premium&os=windows&runtime=python",
    ] {
        assert!(Stack::of(&scenario(link)).is_none(), "{link}");
    }
    assert!(Stack::of(&scenario("plan=consumption&zr=off")).is_some());
}

#[test]
fn every_premium_app_gets_its_own_minimum() {
    let text = bicep::create(&stack("plan=premium&apps=2,5"));
    let minimums: Vec<&str> =
        text.lines().filter_map(|line| line.trim().strip_prefix("minimumElasticInstanceCount: ")).collect();
    assert_eq!(minimums, ["2", "5"]);
    assert!(text.contains("capacity: 5") && text.contains("Standard_ZRS"));
}

#[test]
fn a_gap_is_exported_as_designed_and_admitted_but_a_switch_over_closes_it() {
    let with_gap = stack("plan=premium&apps=1,5");
    for text in [bicep::create(&with_gap), terraform::create(&with_gap), cli::create(&with_gap)] {
        assert!(text.contains("this has a gap"), "{text}");
    }
    assert!(bicep::create(&with_gap).contains("minimumElasticInstanceCount: 1"));
    assert!(cli::switch_over(&with_gap).contains("minimumElasticInstanceCount=2"));
}

#[test]
fn the_cli_lowers_the_three_instances_that_it_creates() {
    let lowers =
        |link| calls(&cli::create(&stack(link)), "").iter().any(|call| call.ends_with("[--set][sku.capacity=2]"));
    assert_eq!(
        ["plan=premium", "plan=dedicated", "plan=premium&instances=3", "plan=premium&zr=off&instances=2"].map(lowers),
        [true, true, false, false]
    );
}

#[test]
fn the_cli_converts_storage_before_it_switches_a_plan() {
    let script = cli::switch_over(&stack("plan=premium"));
    for (found, wanted) in [("LRS", "ZRS"), ("GRS", "GZRS"), ("RAGRS", "RAGZRS")] {
        let last = calls(&script, &format!("Standard_{found}")).pop().unwrap();
        assert!(last.starts_with("[storage][account][migration][start]"), "{last}");
        assert!(last.contains(&format!("[--sku][Standard_{wanted}]")), "{last}");
    }
    assert!(calls(&script, "Standard_GZRS").iter().all(|call| !call.contains("[migration]")));
    let switched = calls(&script, "Standard_ZRS");
    assert!(switched.iter().any(|call| call.ends_with("[zoneRedundant=true][sku.capacity=2]")));
    assert!(switched.last().unwrap().ends_with("[siteConfig.minimumElasticInstanceCount=2]"));
}

#[test]
fn terraform_is_kept_from_replacing_what_exists() {
    let text = terraform::switch_over(&stack("plan=premium"));
    assert_eq!(text.matches("prevent_destroy = true").count(), 2);
    assert!(text.lines().any(|line| line.split_whitespace().eq(["worker_count", "=", "2"])));
}

#[test]
fn the_flex_maximum_covers_the_always_ready_total() {
    assert!(bicep::create(&stack("plan=flex&groups=http:90,durable:30")).contains("maximumInstanceCount: 120"));
}

#[test]
fn names_reach_the_cli_exactly_as_typed() {
    let name = encoded(AWKWARD_NAME);
    let calls = calls(&cli::create(&stack(&format!("plan=flex&name={name}&groups=function:{name}:3"))), "");
    assert!(
        calls
            .iter()
            .any(|call| call.ends_with(&format!("[-n][{AWKWARD_NAME}][--settings][function:{AWKWARD_NAME}=3]"))),
        "{calls:#?}"
    );
}

#[test]
fn a_spreadsheet_reads_the_csv_back_with_no_formula() {
    let row = ["=1+1", "@cmd", "-63.07", "-x", "a,\"b\"\nc", "美國東部 2"].map(str::to_owned).to_vec();
    let text = csv::document(&[row]);
    assert!(text.starts_with('\u{feff}') && text.ends_with("\r\n"));
    let read =
        ::csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes()).records().next().unwrap().unwrap();
    assert_eq!(read, vec!["'=1+1", "'@cmd", "-63.07", "'-x", "a,\"b\"\nc", "美國東部 2"]);
}
