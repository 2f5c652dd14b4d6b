//! Prices a scenario with the engine alone: `cargo run --example cost -- 'plan=flex&functions=http:7,queue:2'`.

use std::process::ExitCode;
use zonewise::engine::bill::cents;
use zonewise::keyword::Keyword;
use zonewise::{Catalog, evaluate, link};

fn main() -> ExitCode {
    let reading = link::parse(&std::env::args().nth(1).unwrap_or_default());
    if let Some(problem) = reading.problems.first() {
        eprintln!("{} = {}: {:?}", problem.field, problem.value, problem.fault);
        return ExitCode::FAILURE;
    }
    let assessment = evaluate(&reading.scenario, Catalog::bundled());
    let cost = assessment.compute_monthly().map_or("unknown".to_owned(), |monthly| format!("${}", cents(monthly)));
    println!("Verdict: {}", assessment.verdict.word());
    println!(
        "Instances: {}, of which {} survive a zone",
        assessment.capacity().billed(),
        assessment.capacity().survivors()
    );
    println!("Compute a month: {cost}");
    ExitCode::SUCCESS
}
