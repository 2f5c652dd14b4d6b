//! A document as a link's fields. A value that a link has anyway is left out, except the few that make one readable.

use super::fields::Field;
use super::{Fields, Key, Setting, State, Subject, functions};
use crate::catalog::Plan;
use crate::document::{GroupSettings, StatedTraffic};
use crate::keyword::Keyword;

const ALWAYS_WRITTEN: [Key; 6] = [Key::Plan, Key::Sku, Key::Memory, Key::Region, Key::Zr, Key::Instances];

pub fn write(state: &State) -> Fields {
    let (document, plan) = (&state.document, state.document.first_plan());
    let mut fields = Fields::default();
    let put = |fields: &mut Fields, setting: Setting| {
        let text = setting.text(state);
        let is_on_screen = setting.subject == Subject::Whole || setting.subject == Subject::Kind(plan.kind);
        if !text.is_empty()
            && ((is_on_screen && ALWAYS_WRITTEN.contains(&setting.key)) || text != setting.neutral(state))
        {
            fields.entries.push(Field { name: setting.name(document), text, key: Some(setting.key) });
        }
    };
    for key in Key::ALL.iter().copied() {
        match key {
            Key::AppCount
                if document.apps.len() > 1 && plan.apps.iter().all(|placed| placed.always_ready.is_none()) =>
            {
                fields.set(key.word(), &document.apps.len().to_string());
            }
            Key::Functions => {
                for (position, app) in document.apps.iter().enumerate() {
                    functions::write(&mut fields, app, position, plan);
                    settings_of_app(state, position).into_iter().for_each(|setting| put(&mut fields, setting));
                }
            }
            Key::Rate => document
                .terms
                .rates
                .iter()
                .for_each(|typed| put(&mut fields, key.of(Subject::Rate(typed.place, typed.meter)))),
            _ if key.belongs_to_app() => {}
            _ if key.applies_to(plan.kind) => put(&mut fields, key.of(Subject::Kind(plan.kind))),
            _ if key.belongs_to_plan() => {}
            _ => put(&mut fields, key.into()),
        }
    }
    for kind in Plan::ALL.iter().copied().filter(|kind| *kind != plan.kind) {
        // The kinds share one operating system, which is kept under Premium while the kind on screen offers no choice.
        let keeps_os = kind == Plan::Premium && !plan.kind.offers_windows();
        let own = Key::ALL.iter().filter(|key| key.applies_to(kind) && (**key != Key::Os || keeps_os));
        own.for_each(|key| put(&mut fields, key.of(Subject::Kind(kind))));
    }
    fields
}

/// Those that may have a value.
fn settings_of_app(state: &State, position: usize) -> Vec<Setting> {
    let (app, plan) = (&state.document.apps[position], state.document.first_plan());
    let mut settings = [Key::Runtime, Key::Name, Key::Arrivals].map(|key| key.of(Subject::App(app.id))).to_vec();
    for group in app.groups().into_iter().filter(|group| plan.group(*group) != GroupSettings::default()) {
        settings.extend([Key::Peak, Key::Concurrency].map(|key| key.of(Subject::Group(group))));
    }
    for function in app.functions.iter().filter(|function| function.traffic != StatedTraffic::default()) {
        let keys = [Key::Executions, Key::Duration, Key::Shape, Key::Hours, Key::Arrivals];
        settings.extend(keys.map(|key| key.of(Subject::Function(function.id))));
    }
    settings
}
