//! Editing a document, with a company's settings and an embedder's locks beneath it.

use crate::support::*;
use zonewise::catalog::Os;
use zonewise::document::Edit;
use zonewise::engine::fix::Fix;
use zonewise::evaluate;
use zonewise::link::{Change, Editor, Fault, Fields, Key, Locks, Setting, Settings, Subject};
use zonewise::scenario::Trigger;

const NINE_FUNCTIONS: &str = "plan=flex&region=eastus&functions=http:5,queue:3,timer:1";

fn count(editor: &Editor, trigger: Trigger) -> Setting {
    Key::Functions.of(Subject::Trigger(editor.document().apps[0].id, trigger))
}

fn name(editor: &Editor, name: &str) -> Setting {
    Key::Names.of(Subject::Function(editor.document().apps[0].named(name).unwrap().id))
}

fn after_plans(link: &str, plans: &[&str]) -> String {
    plans.iter().fold(link.to_owned(), |link, plan| {
        let mut editor = editor(&link);
        editor.enter(Key::Plan.into(), plan).unwrap();
        editor.link().to_link()
    })
}

fn under(settings: &str, link: &str) -> Editor {
    Editor::open(Fields::parse(link), Settings::read(Fields::parse(settings)).unwrap(), Locks::default())
}

fn cost(editor: &Editor) -> String {
    dollars(evaluate(editor.scenario(), prices()).compute_monthly())
}

#[test]
fn trying_another_plan_loses_nothing_even_through_a_reload() {
    let start = "plan=premium&peak=4&sku=EP3&instances=3&apps=1,5";
    assert_eq!(after_plans(start, &["flex", "dedicated", "premium"]), start);
    let flex = format!("{NINE_FUNCTIONS}&memory=4096&deployment-storage=lrs");
    assert_eq!(scenario(&after_plans(&flex, &["premium", "flex"])), scenario(&flex));
}

#[test]
fn the_operating_system_on_screen_stays() {
    for (link, plans) in [("plan=consumption", &["dedicated"][..]), ("plan=premium&os=windows", &["flex", "dedicated"])]
    {
        assert_eq!(scenario(&after_plans(link, plans)).hosting.os(), Os::Windows, "{link}");
    }
}

#[test]
fn adding_a_trigger_keeps_the_function_that_was_only_implied() {
    let mut editor = editor("plan=flex");
    editor.enter(count(&editor, Trigger::Queue), "2").unwrap();
    assert_eq!(editor.link().to_link(), "plan=flex&functions=http:1,queue:2");
}

#[test]
fn traffic_goes_with_its_function_and_never_passes_to_another() {
    let mut editor = editor("plan=flex&functions=http:1,durable:2&groups=http:3&executions=100/s&duration=500");
    editor.enter(count(&editor, Trigger::Http), "0").unwrap();
    assert_eq!(editor.link().to_link(), "plan=flex&functions=durable:2");
}

#[test]
fn a_renamed_function_keeps_its_settings_and_can_be_removed() {
    let mut editor = editor(&format!("{NINE_FUNCTIONS}&groups=function:timer1:3&peak.function:timer1=4"));
    editor.enter(name(&editor, "timer1"), "nightly").unwrap();
    let nightly = scenario(&editor.link().to_link()).workload.groups.pop().unwrap();
    assert_eq!((nightly.name(), nightly.peak, cost(&editor).as_str()), ("nightly", Some(4), "231.26"));
    editor.enter(count(&editor, Trigger::Timer), "0").unwrap();
    assert_eq!(cost(&editor), "168.19");
}

#[test]
fn a_bad_name_is_refused_and_changes_nothing() {
    let mut editor = editor(NINE_FUNCTIONS);
    for (text, fault) in [("a,b", Fault::FunctionName), (" ", Fault::FunctionName), ("QUEUE1", Fault::NameTaken)] {
        assert_eq!(
            (editor.enter(name(&editor, "queue2"), text), editor.link().to_link().as_str()),
            (Err(fault), NINE_FUNCTIONS)
        );
    }
}

#[test]
fn a_lower_count_removes_functions_that_hold_nothing_first() {
    let mut editor = editor("plan=flex&functions=queue:3&groups=function:queue3:4");
    editor.enter(count(&editor, Trigger::Queue), "1").unwrap();
    assert_eq!(editor.link().to_link(), "plan=flex&functions=queue:1&groups=function:queue3:4&names.queue=queue3");
}

#[test]
fn a_shared_plans_peak_outlasts_its_first_function() {
    let mut editor = editor("plan=premium&peak=4");
    editor.enter(count(&editor, Trigger::Http), "0").unwrap();
    editor.enter(count(&editor, Trigger::Queue), "1").unwrap();
    assert_eq!(editor.scenario(), &scenario("plan=premium&functions=queue:1&peak=4"));
}

#[test]
fn removing_an_app_leaves_the_others_their_names_and_counts() {
    let mut editor = editor("plan=premium&name=shop&apps=2,3,4");
    editor.apply(Change::Edit(Edit::RemoveApp(editor.document().apps[1].id))).unwrap();
    assert_eq!(editor.scenario(), &scenario("plan=premium&name=shop&apps=2,4&app.2.name=shop-3"));
}

#[test]
fn a_fix_touches_only_its_own_fields() {
    let mut editor = editor("plan=premium&executions=3M&duration=1.5s&discount=oops&view=outage");
    let fixed = Fix::SetMinimum.apply(editor.scenario());
    adopt(&mut editor, fixed);
    assert_eq!(
        editor.link().to_link(),
        "plan=premium&executions=3M&duration=1.5s&discount=oops&view=outage&instances=2"
    );
}

#[test]
fn an_example_keeps_the_users_terms_and_period() {
    let opened = editor("plan=premium&peak=3&currency=EUR&fx=0.9&discount=5&period=year")
        .with_design(Fields::parse("plan=flex"));
    assert_eq!(opened.link().to_link(), "plan=flex&currency=EUR&fx=0.9&discount=5&period=year");
}

#[test]
fn an_edit_that_would_not_fit_in_a_link_is_refused() {
    let apps: String = (2..=700).map(|app| format!("&app.{app}.name={app:a<127}")).collect();
    let mut editor = editor(&format!("plan=premium&app-count=1000{apps}"));
    let mut rename = |index: usize| {
        editor.enter(Key::Name.of(Subject::App(editor.document().apps[index].id)), &format!("{index:b<127}"))
    };
    assert_eq!((700..1000).find_map(|index| rename(index).err()), Some(Fault::TooLong { kilobytes: 100 }));
}

#[test]
fn company_terms_lie_beneath_the_users_and_stay_out_of_the_link() {
    let mut editor = under("discount=10&allowed-regions=europe&scenario=region%3Deastus2", "allowed-regions=all");
    assert_eq!(cost(&editor), "262.67");
    assert!(editor.company_terms().discount_percent.is_some() && !editor.link().to_link().contains("discount"));
    assert!(!editor.scenario().allows(editor.scenario().region));
    editor.enter(Key::Discount.into(), "0").unwrap();
    assert_eq!(cost(&editor), "291.85");
}

#[test]
fn the_companys_exchange_rate_is_for_its_own_currency_alone() {
    let mut editor = under("currency=EUR&fx=0.92", "");
    editor.enter(Key::Currency.into(), "GBP").unwrap();
    assert_eq!(
        (&editor.scenario().pricing.currency, &editor.problems()[0].fault),
        (&None, &Fault::Needs("fx".to_owned()))
    );
}

#[test]
fn the_region_policy_holds_for_both_regions() {
    let mut editor = under("allowed-regions=europe", "plan=premium&region=uksouth&secondary=eastus");
    assert_eq!((editor.scenario().recovery.secondary, &editor.problems()[0].fault), (None, &Fault::RegionNotAllowed));
    assert_eq!(editor.enter(Key::Region.into(), "eastus"), Err(Fault::RegionNotAllowed));
}

#[test]
fn a_lock_holds_by_every_route() {
    let mut editor = editor("plan=premium&sku=EP2&instances=3&region=uksouth");
    editor.lock(vec![Key::Region, Key::Sku, Key::Instances]);
    for (key, text) in [(Key::Region, "eastus"), (Key::Secondary, "eastus"), (Key::Regions, "all"), (Key::Plan, "flex")]
    {
        assert_eq!(editor.enter(key.into(), text), Err(Fault::Locked), "{key:?}");
    }
    let edited = editor.reopen(Fields::parse("plan=flex&memory=512&region=eastus&secondary=westus&peak=2"));
    assert_eq!(edited.scenario(), &scenario("plan=premium&sku=EP2&instances=3&region=uksouth&peak=2"));
}

#[test]
fn broken_settings_name_their_key() {
    let cases = [
        ("discount=150", "discount"),
        ("discont=5", "discont"),
        ("rate.eastus.vcpu=1", "rate.eastus.vcpu"),
        ("scenario=plan%3Dfree", "plan"),
    ];
    cases
        .into_iter()
        .for_each(|(fields, key)| assert_eq!(Settings::read(Fields::parse(fields)).unwrap_err().field, key));
}

#[test]
fn a_shared_plans_peak_outlasts_its_first_app() {
    let mut editor = editor("plan=premium&instances=3&peak=6&name=a&app.2.name=b&app.2.functions=queue:1");
    editor.apply(Change::Edit(Edit::RemoveApp(editor.document().apps[0].id))).unwrap();
    assert_eq!(editor.scenario(), &scenario("plan=premium&instances=3&peak=6&name=b&functions=queue:1"));
}

#[test]
fn a_blank_count_removes_nothing() {
    let mut editor = editor(NINE_FUNCTIONS);
    assert_eq!(editor.enter(count(&editor, Trigger::Queue), ""), Err(Fault::BlankCount));
    assert_eq!(editor.scenario(), &scenario(NINE_FUNCTIONS));
}

#[test]
fn another_currency_needs_its_own_rate() {
    let mut editor = editor("plan=premium&fx=0.92&currency=EUR");
    editor.enter(Key::Currency.into(), "JPY").unwrap();
    assert_eq!(editor.problems()[0].fault, Fault::Needs("fx".to_owned()));
}

#[test]
fn a_lock_on_instances_holds_the_apps_counts() {
    let mut editor = editor("plan=premium&instances=3");
    editor.lock(vec![Key::Instances]);
    assert_eq!(editor.enter(Key::Apps.of(Subject::App(editor.document().apps[0].id)), "9"), Err(Fault::Locked));
}

#[test]
fn the_largest_app_stays_the_largest_in_another_size() {
    let comparison = zonewise::engine::compare::compare(&scenario("plan=premium&apps=2,5&peak=4"), prices());
    let is_wanted =
        |design: &&zonewise::scenario::Scenario| design.zone_redundant && design.hosting.sku().name == "EP2";
    let design = comparison.candidates.iter().map(|candidate| &candidate.scenario).find(is_wanted).unwrap();
    // Four cores are two EP2s, and three instances leave two after the loss of a zone.
    assert_eq!(design.hosting.stated_apps().collect::<Vec<_>>(), [2, 3]);
}
