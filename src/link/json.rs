//! JSON that stands for link keys: a scenario given to the API as an object, and a company's settings file.

use super::{Fault, Form, Key, Problem};
use crate::keyword::Keyword;
use serde_json::Value;

const SCENARIO: &str = "scenario";
const RATES: &str = "rates";
const TERMS: [Key; 7] =
    [Key::Discount, Key::Savings, Key::Grant, Key::Currency, Key::Fx, Key::AllowedRegions, Key::FlexRegions];

/// What a portal's owner sets for everyone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    /// Fields that lie beneath every user's own.
    pub terms: Form,
    /// Replaces the default example.
    pub scenario: Option<String>,
}

impl Settings {
    /// Any problem refuses the whole file: half of a price agreement would be a wrong answer.
    pub fn parse(json: &str) -> Result<Self, Problem> {
        let mut settings = Self::default();
        for (name, value) in object(json)? {
            match value {
                _ if name.starts_with('$') => {}
                Value::String(link) if name == SCENARIO => settings.scenario = Some(link),
                _ if name == SCENARIO => settings.scenario = Some(form_from_json(&value.to_string())?.to_link()),
                _ if name == RATES || Key::from_word(&name).is_some_and(|key| TERMS.contains(&key)) => {
                    flatten(&name, &value, &mut settings.terms)?;
                }
                _ => {
                    let allowed = TERMS.iter().map(|key| key.word()).chain([RATES, SCENARIO]).collect();
                    return Err(Problem::new(&name, &name, Fault::OneOf(allowed)));
                }
            }
        }
        let problem = super::Editor::open("", settings.clone()).read().problems.into_iter().next();
        problem.map_or(Ok(settings), Err)
    }
}

/// `{"plan": "flex", "functions": {"http": 7}, "apps": [1, 5], "zr": true}`.
pub fn form_from_json(json: &str) -> Result<Form, Problem> {
    let mut form = Form::default();
    object(json)?.iter().try_for_each(|(name, value)| flatten(name, value, &mut form))?;
    // The link's size limit applies to an object too.
    Ok(Form::parse(&form.to_link()))
}

/// Members keep their order, since the first function listed forms the first scale group.
fn object(json: &str) -> Result<Vec<(String, Value)>, Problem> {
    match serde_json::from_str(json.trim_start_matches('\u{feff}')) {
        Ok(Value::Object(members)) => Ok(members.into_iter().collect()),
        Ok(other) => Err(Problem::new("JSON", &other.to_string(), Fault::JsonType)),
        Err(error) => Err(Problem::new("JSON", "", Fault::Json { line: error.line() as u64, column: error.column() as u64 })),
    }
}

fn flatten(name: &str, value: &Value, form: &mut Form) -> Result<(), Problem> {
    let name = if name == RATES { Key::Rate.word() } else { name };
    let text = match value {
        Value::Null => return Ok(()),
        Value::Object(members) => return members.iter().try_for_each(|(part, value)| flatten(&[name, part].join("."), value, form)),
        Value::Array(items) => items.iter().map(scalar).collect::<Option<Vec<_>>>().map(|items| items.join(",")),
        _ => scalar(value),
    };
    form.push(name, &text.ok_or_else(|| Problem::new(name, &value.to_string(), Fault::JsonType))?);
    Ok(())
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(on) => Some(if *on { "on" } else { "off" }.to_owned()),
        Value::Number(number) => {
            let text = number.to_string();
            // In JSON a dot is always the decimal mark, and a fourth digit tells the link's reader so.
            Some(if text.rfind('.') == Some(text.len().wrapping_sub(4)) && !text.contains('e') { text + "0" } else { text })
        }
        _ => None,
    }
}
