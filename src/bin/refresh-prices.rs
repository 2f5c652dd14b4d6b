//! Rebuilds the price file. Progress goes to standard error, and what changed to standard output.

use lexopt::prelude::*;
use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;
use zonewise::catalog::Date;
use zonewise::refresh::{Client, RETAIL_PRICES, Refresh};

const USAGE: &str = "./dev refresh-prices [--api URL] [--file PATH] [--accept]";

fn main() -> ExitCode {
    match run() {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("The prices were left as they were: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<String, Box<dyn Error>> {
    let (mut address, mut file, mut accept_implausible) =
        (RETAIL_PRICES.to_owned(), PathBuf::from("data/prices.tsv"), false);
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("api") => address = arguments.value()?.string()?,
            Long("file") => file = arguments.value()?.into(),
            Long("accept") => accept_implausible = true,
            Long("help") | Short('h') => return Ok(USAGE.to_owned()),
            other => return Err(format!("{}\n{USAGE}", other.unexpected()).into()),
        }
    }
    let today = Date::parse(&jiff::Timestamp::now().strftime("%F").to_string()).ok_or("the clock gives no date")?;
    let client = Client { address: &address, progress: &|line| eprintln!("{line}"), sleep: &std::thread::sleep };
    Ok(Refresh { client, file: &file, today, accept_implausible }.run()?)
}
