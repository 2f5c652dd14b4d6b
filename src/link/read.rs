//! A link's fields as a document. A bad value is noted and left out, so that the rest still applies.

use super::conflicts::conflicts;
use super::functions::ListReader;
use super::key::Scope;
use super::value::{self, MAX_APPS};
use super::{Change, Fault, Fields, Key, Problem, Setting, State};
use crate::catalog::Plan;
use crate::document::Terms;
use crate::keyword::Keyword;
use crate::scenario::Scenario;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub state: State,
    pub scenario: Scenario,
    pub problems: Vec<Problem>,
}

pub fn read(fields: &Fields, company: &Terms) -> Reading {
    let mut state =
        State::new(fields.get(Key::Plan.word()).and_then(|text| value::keyword(text).ok()).unwrap_or(Plan::Premium));
    let mut problems: Vec<Problem> = fields.refused.iter().cloned().collect();
    read_apps(fields, &mut state, &mut problems);
    read_settings(fields, &mut state, &mut problems);
    let scenario = state.document.scenario(state.document.first_plan(), company);
    for problem in conflicts(&state, &scenario, company) {
        // A value that was given but could not be read is not also missing.
        if !matches!(&problem.fault, Fault::Needs(other) if fields.get(other).is_some() && problems.iter().any(|known| known.field == *other))
        {
            problems.push(problem);
        }
    }
    Reading { state, scenario, problems }
}

/// There are as many apps as any field implies.
fn read_apps(fields: &Fields, state: &mut State, problems: &mut Vec<Problem>) {
    let (document, mut count) = (&mut state.document, 1);
    for field in fields.entries.iter().filter(|field| !field.text.trim().is_empty()) {
        let Some(name) = field.parts() else { continue };
        let implied = match (name.scope, name.key) {
            (Scope::App(index), key) if key.belongs_to_app() && index < MAX_APPS => Ok(index + 1),
            (Scope::App(index), _) if index >= MAX_APPS => Err(Fault::TooMany { max: MAX_APPS as u64 }),
            (Scope::Main, Key::AppCount) => value::whole(&field.text, 1, MAX_APPS as u64).map(|count| count as usize),
            (_, Key::Apps) if Setting::named(name, document).is_ok() => {
                Ok(value::app_counts(&field.text).map_or(1, |counts| counts.len()))
            }
            _ => continue,
        };
        match implied {
            Ok(implied) => count = count.max(implied),
            Err(fault) => problems.push(Problem::new(&field.name, &field.text, fault)),
        }
    }
    let (plan, mut lists) = (document.first_plan().id, ListReader::new(fields, problems));
    for index in 0..count {
        let app = if index == 0 { document.apps[0].id } else { document.add_app(plan) };
        document.set_functions(app, lists.read(index));
    }
}

fn read_settings(fields: &Fields, state: &mut State, problems: &mut Vec<Problem>) {
    let mut given: Vec<(Setting, &str)> = Vec::new();
    let refused: Vec<String> = problems.iter().map(|problem| problem.field.clone()).collect();
    // `group` names a function of the app that is shown, so it comes last.
    let is_late = |key| key == Some(Key::Group);
    let in_order = fields
        .entries
        .iter()
        .filter(|field| !is_late(field.key))
        .chain(fields.entries.iter().filter(|field| is_late(field.key)));
    for field in in_order.filter(|field| !refused.contains(&field.name)) {
        let text = field.text.trim();
        let setting = match field.parts() {
            Some(name) if text.is_empty() || matches!(name.key, Key::Functions | Key::Names | Key::AppCount) => {
                continue;
            }
            Some(name) => Setting::named(name, &state.document),
            None => Err(Fault::UnknownKey),
        };
        let change = setting.and_then(|setting| match given.iter().find(|(earlier, _)| *earlier == setting) {
            Some((_, earlier)) if *earlier == text => Ok(Change::Nothing),
            Some(_) => Err(Fault::Repeated),
            None => {
                given.push((setting, text));
                setting.change(&good_items(setting, text, state, problems), state)
            }
        });
        match change {
            Ok(change) => state.apply(change),
            Err(fault) => problems.push(Problem::new(&field.name, text, fault)),
        }
    }
}

/// In these lists, one bad item does not spoil the others.
fn good_items(setting: Setting, text: &str, state: &State, problems: &mut Vec<Problem>) -> String {
    if !matches!(setting.key, Key::Regions | Key::AllowedRegions | Key::Done) {
        return text.to_owned();
    }
    let is_good = |item: &&str| {
        setting
            .change(item, state)
            .map_err(|fault| problems.push(Problem::new(setting.key.word(), item, fault)))
            .is_ok()
    };
    value::items(text).filter(is_good).collect::<Vec<_>>().join(",")
}
