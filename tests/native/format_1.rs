//! Links that have been saved keep their meaning.

use crate::support::*;
use zonewise::engine::recovery::two_regions;
use zonewise::keyword::Keyword;
use zonewise::scenario::Group;
use zonewise::{Scenario, evaluate, link};

fn groups(scenario: &Scenario) -> String {
    let group = |group: &Group| {
        let counts =
            [group.functions, group.monthly_executions(), group.concurrency.unwrap_or(0), group.peak.unwrap_or(0)];
        format!(
            "{} {} {} {}",
            group.id,
            group.trigger.word(),
            counts.map(|count| count.to_string()).join(" "),
            group.arrivals.word()
        )
    };
    scenario.workload.groups.iter().filter(|group| group.functions > 0).map(group).collect::<Vec<_>>().join(", ")
}

/// Keys with no qualifier go to the first group. The order of the others means nothing.
fn unordered(groups: &str) -> Vec<&str> {
    let mut groups: Vec<&str> = groups.split(", ").collect();
    groups[1..].sort_unstable();
    groups
}

fn answer(scenario: &Scenario) -> String {
    let assessment = evaluate(scenario, prices());
    let both_regions = two_regions(scenario, prices()).and_then(|design| design.bill().monthly());
    let costs = [assessment.compute_monthly(), assessment.bill().monthly(), both_regions].map(dollars).join(" ");
    format!("{} {} {} {costs}", assessment.verdict.word(), scenario.workload.apps.len(), assessment.capacity().billed())
}

#[test]
fn every_saved_link_opens_whole_with_the_same_meaning() {
    for row in include_str!("../fixtures/format-1-links.tsv").lines().skip(2) {
        let [saved, plain, its_groups, its_answer, at_fault] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let reading = link::parse(saved);
        assert_eq!(reading.scenario, link::parse(plain).scenario, "{saved}");
        assert_eq!(
            (unordered(&groups(&reading.scenario)), answer(&reading.scenario).as_str()),
            (unordered(its_groups), its_answer),
            "{saved}"
        );
        let mut fields: Vec<&str> = reading.problems.iter().map(|problem| problem.field.as_str()).collect();
        fields.sort_unstable();
        assert_eq!(fields.join(" "), at_fault.trim_start_matches('-'), "{saved}");
        assert_eq!(link::parse(&link::write(&reading.state).to_link()).scenario, reading.scenario, "{saved}");
    }
}
