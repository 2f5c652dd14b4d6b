//! Editing the form, and a company's settings beneath it.

use crate::support::*;
use zonewise::engine::fix::Fix;
use zonewise::evaluate;
use zonewise::link::{Editor, Form, Settings};

fn edited(link: &str, edits: &[(&str, &str)]) -> String {
    let mut editor = Editor::open(link, Settings::default());
    edits.iter().for_each(|(field, text)| editor.set(field, text));
    editor.form().to_link()
}

#[test]
fn switching_plan_and_back_loses_nothing() {
    let start = "plan=premium&sku=EP3&apps=1,5&instances=oops&peak=4";
    assert_eq!(edited(start, &[("plan", "flex")]), "plan=flex&peak=4");
    assert_eq!(
        edited(start, &[("plan", "flex"), ("memory", "512"), ("plan", "premium")]),
        "plan=premium&peak=4&sku=EP3&apps=1,5&instances=oops"
    );
    assert_eq!(edited("plan=premium&os=windows", &[("plan", "dedicated")]), "plan=dedicated&os=windows");
}

#[test]
fn adding_a_trigger_keeps_the_functions_that_were_only_implied() {
    assert_eq!(edited("plan=flex", &[("functions.queue", "2")]), "plan=flex&functions=http:1,queue:2");
}

#[test]
fn removing_a_trigger_removes_its_group() {
    assert_eq!(
        edited("plan=flex&functions=http:1,durable:2&groups=durable:3", &[("functions.durable", "0")]),
        "plan=flex&functions=http:1,durable:0"
    );
}

#[test]
fn a_renamed_function_keeps_its_count_and_traffic() {
    let mut editor = Editor::open(
        "plan=flex&functions=http:1,queue:2&groups=function:queue2:3&peak.function:queue2=4",
        Settings::default(),
    );
    editor.rename_function(2, "Orders");
    assert_eq!(
        editor.read().scenario,
        scenario(
            "plan=flex&functions=http:1,queue:2&groups=function:queue1:0,function:Orders:3&peak.function:Orders=4"
        )
    );
}

#[test]
fn a_fix_touches_only_its_own_fields() {
    let mut editor =
        Editor::open("plan=premium&executions=3M&duration=1.5s&discount=oops&view=outage", Settings::default());
    editor.adopt(&Fix::SetMinimum.apply(&editor.read().scenario));
    assert_eq!(
        editor.form().to_link(),
        "plan=premium&executions=3M&duration=1.5s&discount=oops&view=outage&sku=EP1&instances=2"
    );
}

#[test]
fn company_terms_lie_beneath_the_users_and_stay_out_of_the_link() {
    let settings = Settings::read(Form::parse("discount=10&allowed-regions=europe&scenario=region%3Deastus2")).unwrap();
    let mut editor = Editor::open("allowed-regions=all", settings);
    assert_eq!(dollars(evaluate(&editor.read().scenario, prices()).compute_monthly()), "262.67");
    assert!(editor.is_company_value("discount") && !editor.form().to_link().contains("discount"));
    assert!(!editor.read().scenario.allows(editor.read().scenario.region));
    editor.set("discount", "0");
    assert_eq!(dollars(evaluate(&editor.read().scenario, prices()).compute_monthly()), "291.85");
}

#[test]
fn broken_settings_name_their_key() {
    let cases = [
        ("discount=150", "discount"),
        ("discont=5", "discont"),
        ("rate.eastus.vcpu=1", "rate.eastus.vcpu"),
        ("scenario=plan%3Dfree", "plan"),
    ];
    cases.into_iter().for_each(|(fields, key)| assert_eq!(Settings::read(Form::parse(fields)).unwrap_err().field, key));
}

#[test]
fn the_operating_system_outlasts_a_look_at_flex() {
    assert_eq!(
        edited("plan=premium&os=windows", &[("plan", "flex"), ("plan", "dedicated")]),
        "plan=dedicated&os=windows"
    );
}

#[test]
fn traffic_stays_with_its_trigger_when_another_comes_first() {
    let start = "plan=flex&functions=http:1,queue:1&executions=100/s&duration=500";
    let without_http = zonewise::link::parse(&edited(start, &[("functions.http", "0")]));
    assert!(!without_http.scenario.workload.has_traffic());
    assert_eq!(without_http.problems[0].field, "executions.http");
    assert_eq!(monthly(&edited(start, &[("functions.http", "0"), ("functions.http", "1")])), monthly(start));
}
