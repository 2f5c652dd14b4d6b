//! Turns a file's bytes into JSON, and tells the formats apart by their content.

pub mod listing;
pub mod terraform;

use super::json::Json;
use super::report::{Bound, Format, Refusal, Unreadable};
use serde_json_lenient::Deserializer;
use serde_json_lenient::de::SliceRead;

/// The JSON parser's own limit.
const MAX_JSON_DEPTH: u64 = 128;

pub fn parse(name: &str, bytes: &[u8]) -> Result<(Format, Json), Refusal> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Err(Refusal::Other(Unreadable::TerraformPlanFile));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    // ARM allows comments, trailing commas, and line breaks and tabs inside strings.
    let documents =
        Deserializer::new(SliceRead::new(text.as_bytes(), true, true, true, false, false)).into_iter::<Json>();
    let mut documents = documents.collect::<Result<Vec<_>, _>>().map_err(|error| refusal(name, &text, &error))?;
    // A shell loop leaves several listings in one file.
    let document = match documents.len() {
        0 => return Err(Refusal::Other(Unreadable::Empty)),
        1 => documents.remove(0),
        _ => Json::List(documents.into()),
    };
    Ok((format_of(&document)?, document))
}

fn format_of(document: &Json) -> Result<Format, Refusal> {
    let has = |name| document.member(name).is_some();
    let schema = document.get("$schema").key().unwrap_or_default();
    if has("terraform_version") || has("format_version") {
        Ok(Format::Terraform)
    } else if has("resources") && !has("id") {
        Ok(Format::Template)
    } else if has("parameters") || schema.contains("deploymentparameters") {
        Ok(Format::Parameters)
    } else if document.items().first().is_some_and(|first| first.member("@level").is_some()) {
        Err(Refusal::Other(Unreadable::TerraformPlanFile))
    } else if listing::is_listing(document) {
        Ok(Format::Listing)
    } else {
        Err(Refusal::Other(Unreadable::UnknownJson))
    }
}

/// Says where the JSON breaks but never quotes it, since it may hold a secret.
fn refusal(name: &str, text: &str, error: &serde_json_lenient::Error) -> Refusal {
    let name = name.to_lowercase();
    let any_line_starts = |starts: &[&str]| text.lines().any(|line| starts.iter().any(|start| line.starts_with(start)));
    if name.ends_with(".tf")
        || any_line_starts(&["resource \"", "module \"", "provider \"", "variable \"", "terraform {"])
    {
        Refusal::Other(Unreadable::TerraformSource)
    } else if name.contains(".bicep") || any_line_starts(&["resource ", "module ", "param ", "targetScope", "using "]) {
        Refusal::Other(Unreadable::BicepSource)
    } else if !text.trim_start().starts_with(['{', '[', '/']) {
        Refusal::Other(Unreadable::NotJson)
    } else if error.to_string().starts_with("recursion limit") {
        Refusal::Past(Bound::JsonDepth, MAX_JSON_DEPTH)
    } else {
        Refusal::BrokenJson { line: error.line() as u64, column: error.column() as u64 }
    }
}
