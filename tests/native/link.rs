//! The link format. The links in `format_1_keeps_its_meaning` are public: never change them or their results.

use crate::support::*;
use zonewise::catalog::{Os, Redundancy};
use zonewise::link::{self, Fault, Fields};

fn faults(text: &str) -> Vec<(String, Fault)> {
    link::parse(text).problems.into_iter().map(|problem| (problem.field, problem.fault)).collect()
}

fn groups(text: &str) -> Vec<String> {
    scenario(text).workload.groups.into_iter().map(|group| group.id).collect()
}

#[test]
fn format_1_keeps_its_meaning() {
    let cases = [
        ("", "291.85"),
        ("#plan=premium&sku=EP1&region=eastus2&zr=on&instances=1", "291.85"),
        ("https://example.org/zonewise/?embed#v=1&plan=PREMIUM&Region=East%20US+2&ZR=Off", "145.93"),
        ("plan=flex&memory=512&groups=http:3,durable:0,function:orders:0", "36.79"),
        ("plan=flex&region=eastus&zr=off&executions=105120000&duration=250&concurrency=1&grant=off", "1408.61"),
        ("plan=dedicated&sku=p1v3&os=windows&instances=3&storage=RA-GZRS&view=outage&lang=zh-hant", "689.85"),
    ];
    cases.into_iter().for_each(|(text, cost)| assert_eq!(monthly(text), cost, "{text}"));
}

#[test]
fn a_link_with_no_plan_goes_over_the_example_and_one_with_a_plan_over_neutral_values() {
    assert_eq!((scenario("instances=4").region.name, scenario("plan=premium").region.name), ("eastus2", "eastus"));
    assert_eq!(
        (scenario("plan=consumption").hosting.os(), scenario("plan=dedicated").hosting.os()),
        (Os::Windows, Os::Linux)
    );
    assert_eq!(
        [scenario("region=westus").host_storage(), scenario("").host_storage()],
        [Redundancy::Lrs, Redundancy::Zrs]
    );
}

#[test]
fn functions_form_scale_groups() {
    assert_eq!(
        groups("plan=flex&functions=http:7,signalr:1,queue:2,blob:3"),
        ["http", "function:queue1", "function:queue2", "blob"]
    );
    assert_eq!(groups("plan=flex&groups=durable:0,function:Orders"), ["durable", "function:Orders"]);
    assert_eq!(
        groups("plan=flex&functions=http:1,queue:2&groups=function:Orders:3"),
        ["http", "function:Orders", "function:queue2"]
    );
    assert_eq!(groups("plan=flex&functions=http:1&groups=function:Orders:3"), ["http", "function:Orders"]);
}

#[test]
fn counts_are_read_as_people_write_them() {
    let spellings = [
        "3000000",
        "3,000,000",
        "3.000.000",
        "3 000 000",
        "3'000'000",
        "30,00,000",
        "3M",
        "3 million",
        "3000k",
        "3e6",
        "300萬",
        "３，０００，０００",
        "3M/month",
        "3M a month",
        "3,000,000.00",
    ];
    for text in spellings {
        assert_eq!(
            scenario(&format!("duration=1&executions={text}")).workload.monthly_executions(|_| true),
            3_000_000,
            "{text}"
        );
    }
    for (text, count) in [
        ("1,5M", 1_500_000),
        ("1.5M", 1_500_000),
        ("2/s", 5_256_000),
        ("120 per minute", 5_256_000),
        ("2 rps", 5_256_000),
        ("2400/day", 73_000),
    ] {
        assert_eq!(
            scenario(&format!("duration=1&executions={text}")).workload.monthly_executions(|_| true),
            count,
            "{text}"
        );
    }
}

#[test]
fn other_values_are_read_as_people_write_them() {
    let same = |a: &str, b: &str| assert_eq!(scenario(a), scenario(b), "{b}");
    for duration in ["1,500", "1500 ms", "1.5s", "1,5 s", "0.025 min"] {
        same("executions=9&duration=1500", &format!("executions=9&duration={duration}"));
    }
    same("discount=12.5&rate.eastus2.premium-vcpu=0.173", "discount=12,5%25&rate.East+US+2.PREMIUM-VCPU=$0,173");
    same("plan=flex&memory=2048", "plan=Flex&memory=2 GB&sku=FC1&zr=true");
    same("apps=1,1,5", "apps=1, 1, 5");
    same("apps=1,1,5", "apps=1;1;5");
    same(
        &format!("executions=9&duration=9&hours=1500{}", ",2".repeat(23)),
        &format!("executions=9&duration=9&hours=1,500{}", "%092".repeat(23)),
    );
}

#[test]
fn an_ambiguous_number_is_never_guessed() {
    for (field, text) in [("executions", "1.500"), ("executions", "1,500M"), ("fx", "1,250"), ("instances", "2.000")] {
        assert!(
            faults(&format!("duration=1&currency=EUR&{field}={text}")).contains(&(field.to_owned(), Fault::Ambiguous)),
            "{text}"
        );
    }
}

#[test]
fn bad_input_is_named_and_the_rest_still_applies() {
    let whole = Fault::Whole { min: 0, max: 10_000 };
    let cases = [
        ("instances=-1", "instances", whole.clone()),
        ("instances=1e99", "instances", whole.clone()),
        ("instances=2.5", "instances", whole.clone()),
        ("instances=1 5", "instances", whole.clone()),
        ("instances=10001", "instances", whole),
        ("region=atlantis", "region", Fault::Region),
        ("sku=P1v3", "sku", Fault::OneOf(vec!["EP1", "EP2", "EP3"])),
        ("colour=red", "colour", Fault::UnknownKey),
        ("memory=512", "memory", Fault::NotForPlan(zonewise::catalog::Plan::Premium)),
        ("zones=2&zones=3", "zones", Fault::Repeated),
        ("executions=5M", "executions", Fault::Needs("duration".to_owned())),
        ("currency=EUR", "currency", Fault::Needs("fx".to_owned())),
        ("peak.durable=3", "peak.durable", Fault::NoSuchGroup),
        ("functions=queue:501", "functions.queue", Fault::TooManyGroups { max: 500 }),
        ("v=2", "v", Fault::NewerFormat),
        (&format!("region={}", "x".repeat(1_000_000)), "region", Fault::TooLong { kilobytes: 100 }),
    ];
    for (bad, field, fault) in cases {
        let text = format!("plan=premium&{bad}&os=windows");
        assert_eq!(faults(&text), [(field.to_owned(), fault)]);
        assert_eq!(link::parse(&text).scenario.hosting.os(), Os::Windows);
    }
}

#[test]
fn even_bad_text_survives_the_link() {
    let mut fields = Fields::parse("plan=flex&functions=http:7");
    fields.set("functions.queue", "1,5");
    fields.set("executions", "a&b=c #d");
    assert_eq!(fields.to_link(), "plan=flex&functions=http:7&functions.queue=1,5&executions=a%26b%3Dc+%23d");
    assert_eq!(Fields::parse(&fields.to_link()), fields);
}

#[test]
fn values_are_read_from_any_keyboard_and_with_their_units() {
    let cases = [
        ("discount=12", "discount=12％"),
        ("duration=1&executions=200/s", "duration=1&executions=200／s"),
        ("duration=1&executions=200/s", "duration=1&executions=200 req/s"),
        ("duration=1&executions=200/s", "duration=1&executions=200 requests a second"),
        ("duration=1&executions=30M", "duration=1&executions=3千萬"),
        ("duration=1&executions=3M", "duration=1&executions=300萬/月"),
        ("currency=EUR&fx=0.92", "currency=EUR&fx=0。92"),
        ("currency=EUR&fx=0.92", "currency=EUR&fx=€0,92"),
        ("currency=EUR&fx=0.92592592592592", "currency=EUR&fx=0.9259259259259259"),
        ("apps=1,1,5", "apps=1、1、5"),
        ("executions=9&duration=1500", "executions=9&duration=1.5秒"),
        ("executions=9&duration=1500", "executions=9&duration=1.5 seconds"),
        ("executions=9&duration=300000", "executions=9&duration=5 mins"),
        ("executions=9&duration=333.333333333333", "executions=9&duration=333.3333333333333"),
        ("rate.eastus2.premium-vcpu=0.15", "rate.eastus2.premium-vcpu=US$0.15"),
        ("plan=flex&memory=2048", "plan=flex&memory=2GiB"),
        ("instances=12", "instances=\u{200e}1\u{200b}2\u{202c}"),
        ("instances=1", "currency=USD&fx=1"),
        ("region=westeurope", "region=(Europe) West Europe"),
    ];
    cases.into_iter().for_each(|(plain, typed)| assert_eq!(scenario(typed), scenario(plain), "{typed}"));
}

#[test]
fn a_doubtful_value_is_refused() {
    let cases = [
        ("duration", "1 5 s"),
        ("instances", "１　０"),
        ("rate.eastus2.premium-vcpu", "15%25"),
        ("rate.eastus2.premium-vcpu", "€0.15"),
        ("discount", "$12"),
        ("fx", "25.000"),
    ];
    for (field, text) in cases {
        assert!(faults(&format!("{field}={text}")).iter().any(|(at_fault, _)| at_fault == field), "{field}={text}");
    }
    assert_eq!(faults("currency=EUR&fx=1.085"), []);
}

#[test]
fn a_link_survives_being_pasted() {
    let pasted = [
        "#plan=flex&amp;region=uksouth&amp;functions=http:2,queue:3",
        "https://example.org/#plan=flex&region=uksouth&functions=http:2,queue:3)",
        "#plan=flex&functions=http:2,queue:3&region=uksouth%E3%80%82",
        "https://example.org/?embed&utm_source=x&plan=flex&region=uksouth&functions=http:2,queue:3",
        "?plan=flex&region=uksouth&functions=http:2,queue:3",
    ];
    pasted.into_iter().for_each(|link| {
        assert_eq!(scenario(link), scenario("plan=flex&region=uksouth&functions=http:2,queue:3"), "{link}")
    });
}

#[test]
fn each_app_has_its_own_functions_and_traffic() {
    let link = "plan=premium&apps=2,-&name=api&executions=40/s&duration=1s&app.2.name=jobs&app.2.runtime=python\
        &app.2.functions=queue:1&app.2.executions=24/s&app.2.duration=1s";
    // 64 executions at once, at 16 to an instance.
    assert_eq!((assess(link).capacity().peak(), assess(link).gap), (Some(4), None));
    assert!(!assess(&format!("{link}&os=windows")).is_deployable());
}

#[test]
fn functions_that_share_a_group_can_each_have_traffic() {
    let link = "plan=consumption&grant=off&memory=1024&functions=http:2&names.http=,report\
        &executions=1M&duration=10&executions.function:report=1M&duration.function:report=900";
    // (0.1 s, the minimum, + 0.9 s) × 1M × 0.000016, and 0.40 for executions.
    assert_eq!(monthly(link), "16.40");
}
