use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rust_decimal::Decimal;
use std::sync::LazyLock;
use zonewise::catalog::{Plan, Region, Sku};
use zonewise::document::{Edit, PlanEdit};
use zonewise::engine::bill::cents;
use zonewise::keyword::Keyword;
use zonewise::link::{Change, Editor, Fields, Locks, Settings};
use zonewise::{Assessment, Catalog, Scenario, evaluate, link};

pub fn prices() -> &'static Catalog {
    static FROZEN: LazyLock<Catalog> =
        LazyLock::new(|| Catalog::parse(include_str!("../fixtures/prices.tsv")).unwrap());
    &FROZEN
}

#[track_caller]
pub fn scenario(link: &str) -> Scenario {
    let reading = link::parse(link);
    assert_eq!(reading.problems, [], "{link}");
    reading.scenario
}

#[track_caller]
pub fn assess(link: &str) -> Assessment {
    evaluate(&scenario(link), prices())
}

/// A link with some of its fields replaced.
pub fn changed(link: &str, fields: &str) -> String {
    let key = |field: &str| field.split('=').next().unwrap().to_owned();
    let replaced: Vec<String> = fields.split('&').map(key).collect();
    link.split('&').filter(|field| !replaced.contains(&key(field))).chain([fields]).collect::<Vec<_>>().join("&")
}

pub fn editor(link: &str) -> Editor {
    Editor::open(Fields::parse(link), Settings::default(), Locks::default())
}

pub fn adopt(editor: &mut Editor, design: Scenario) {
    let plan = editor.document().first_plan().id;
    editor.apply(Change::Edit(Edit::Plan(plan, PlanEdit::Adopt(Box::new(design))))).unwrap();
}

pub fn dollars(amount: Option<Decimal>) -> String {
    amount.map_or("unknown".to_owned(), |amount| cents(amount).to_string())
}

#[track_caller]
pub fn monthly(link: &str) -> String {
    dollars(assess(link).compute_monthly())
}

pub fn decimal(text: &str) -> Decimal {
    text.parse().unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

fn optional(field: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    proptest::option::of(field).prop_map(|field| field.map(|field| format!("&{field}")).unwrap_or_default())
}

fn hosting() -> impl Strategy<Value = String> {
    let dedicated: Vec<&str> = Sku::of(Plan::Dedicated).map(|sku| sku.name).collect();
    prop_oneof![
        "plan=consumption&memory=[1-9][0-9]{2}",
        "plan=flex&memory=(512|2048|4096)(&groups=http:[0-9](,function:Orders:[0-4])?(,durable:[0-3])?)?(&deployment-storage=(lrs|zrs))?",
        "plan=premium&sku=EP[123]&instances=[12]?[0-9](&apps=[0-9](,[0-9]){0,3})?(&os=windows)?",
        (proptest::sample::select(dedicated), "[0-9](&os=windows)?")
            .prop_map(|(sku, rest)| format!("plan=dedicated&sku={sku}&instances={rest}")),
    ]
}

/// A link with no traffic, in any region.
pub fn idle_link() -> impl Strategy<Value = String> {
    let regions: Vec<&str> = Region::all().iter().map(|region| region.name).collect();
    let region =
        prop_oneof![proptest::sample::select(regions), proptest::sample::select(vec!["eastus", "eastus2", "uksouth"])];
    let storage =
        proptest::sample::select(zonewise::catalog::Redundancy::WORDS).prop_map(|kind| format!("storage={kind}"));
    (
        hosting(),
        region,
        "zr=(on|off)&zones=[23]",
        optional("functions=http:[1-9](,queue:[1-3])?(,durable:2)?(,eventhubs:1)?"),
        optional(storage),
        optional("peak=[1-9]"),
    )
        .prop_map(|(hosting, region, zones, functions, storage, peak)| {
            format!("{hosting}&region={region}&{zones}{functions}{storage}{peak}")
        })
}

pub fn any_link() -> impl Strategy<Value = String> {
    let traffic = "executions=([1-9][0-9]{2,7}|[1-9][0-9]?(\\.[1-9])?/s)&duration=[1-9][0-9]{0,3}(&shape=(office|daily))?(&concurrency=[1-9])?(&arrivals=(even|batches))?";
    let terms = "grant=(on|off)(&discount=[1-9]\\.5)?(&savings=1y)?(&currency=EUR&fx=0\\.9[0-9]{2})?(&rate\\.eastus\\.premium-vcpu=0\\.[1-9]{3})?";
    let more = "regions=(europe|all|eastus,uksouth)(&min-cores=[12])?(&probe-interval=100)?(&done=alerts,timeouts)?(&name=([a-zA-Z '訂單]|%26|%3D|%23|%25){0,9}x)?";
    (idle_link(), optional(traffic), optional(terms), optional(more))
        .prop_map(|(idle, traffic, terms, more)| idle + &traffic + &terms + &more)
}
