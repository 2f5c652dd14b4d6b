//! ARM templates: their parameters, variables, conditions, loops and nested deployments.
//!
//! Whatever cannot be worked out without deploying is unknown, and the rest of the template is still read.

mod budget;
mod evaluator;
mod functions;
mod resources;
mod syntax;

use super::estate::Estate;
use super::json::Json;
use super::report::{Job, Parameter, Refusal};
use crate::catalog::{Redundancy, Region, Sku};
use crate::keyword::Keyword;
use evaluator::Evaluator;

pub struct Reading {
    pub estate: Estate,
    pub parameters: Vec<Parameter>,
    pub has_links: bool,
}

/// `given` is the `parameters` object of a parameter file. The job's answers go over it.
pub fn read(file: usize, template: &Json, bytes: usize, given: &Json, job: &Job) -> Result<Reading, Refusal> {
    let declared = template.get("parameters");
    let typed = |name: &str, declaration: &Json| {
        job.answer(&Parameter::field(file, name)).map(|text| typed_value(declaration, text))
    };
    let from_file = given
        .members()
        .iter()
        .map(|(name, entry)| (&**name, entry.member("value").cloned().unwrap_or_else(|| Json::unknown((file, name)))));
    let from_user =
        declared.members().iter().filter_map(|(name, declaration)| Some((&**name, typed(name, declaration)?)));

    let mut evaluator = Evaluator::new(file, template, bytes, from_file.chain(from_user));
    let (estate, has_links) = evaluator.collect();
    let mut parameters = Vec::new();
    for (name, declaration) in declared.members() {
        let kind = declaration.get("type").key().unwrap_or_default();
        let Some(value) = evaluator.deciding_value(name).filter(|_| matches!(kind.as_str(), "string" | "int" | "bool"))
        else {
            continue;
        };
        let listed = declaration.get("allowedValues").items().iter().filter_map(scalar).collect();
        let choices: Vec<String> = if kind == "bool" { vec!["true".to_owned(), "false".to_owned()] } else { listed };
        let shown = scalar(&value).filter(|text| kind != "string" || choices.contains(text) || is_planning_word(text));
        let rejected = typed(name, declaration).is_some_and(|value| value.is_unknown());
        parameters.push(Parameter {
            file,
            name: name.to_string(),
            value: shown.unwrap_or_default(),
            choices,
            rejected,
        });
    }
    evaluator.finish().map(|()| Reading { estate, parameters, has_links })
}

fn typed_value(declaration: &Json, text: &str) -> Json {
    let value = Json::text(text);
    let typed = match declaration.get("type").key().as_deref() {
        Some("int") => value.as_int().map(Json::Int),
        Some("bool") => value.as_bool().map(Json::Bool),
        _ => Some(value),
    };
    typed.unwrap_or_else(|| Json::unknown(text))
}

fn scalar(value: &Json) -> Option<String> {
    match value {
        Json::Bool(truth) => Some(truth.to_string()),
        Json::Int(number) => Some(number.to_string()),
        _ => value.known_str().map(str::to_owned),
    }
}

fn is_planning_word(text: &str) -> bool {
    let redundancy = text.strip_prefix("Standard_").and_then(Redundancy::from_word);
    redundancy.is_some()
        || Sku::all().iter().any(|sku| sku.arm_name().eq_ignore_ascii_case(text))
        || Region::find(text).is_some()
}
