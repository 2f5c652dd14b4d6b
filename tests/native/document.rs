//! Any document, however it was edited, survives its link.

use crate::support::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use zonewise::catalog::Plan;
use zonewise::document::{Document, Edit, PlanEdit, Terms};
use zonewise::engine::compare::compare;
use zonewise::keyword::Keyword;
use zonewise::link::{self, Change, Key, State, Subject};
use zonewise::scenario::Trigger;

const TEXTS: [&str; 28] = [
    "",
    "0",
    "1",
    "2",
    "3",
    "7",
    "512",
    "1,5",
    "0.125",
    "3M",
    "200/s",
    "office",
    "even",
    "python",
    "windows",
    "flex",
    "premium",
    "dedicated",
    "EP2",
    "lrs",
    "EUR",
    "uksouth",
    "queue1",
    "http2",
    "Orders",
    "a.b:c&d=e#f)",
    "訂單。",
    "function",
];

/// Every setting that a control could stand for.
fn settings(document: &Document) -> Vec<link::Setting> {
    let mut settings = Vec::new();
    for key in Key::ALL.iter().filter(|key| {
        !key.belongs_to_app() && !matches!(key, Key::AppCount | Key::Rate | Key::AllowedRegions | Key::Apps)
    }) {
        let kind = document.first_plan().kind;
        settings.extend(if key.belongs_to_plan() {
            key.applies_to(kind).then(|| key.of(Subject::Kind(kind)))
        } else {
            Some((*key).into())
        });
    }
    for app in &document.apps {
        settings.extend([Key::Name, Key::Runtime, Key::Arrivals, Key::Apps].map(|key| key.of(Subject::App(app.id))));
        settings.extend(Trigger::ALL.iter().map(|trigger| Key::Functions.of(Subject::Trigger(app.id, *trigger))));
        for function in app.functions.iter().take(8) {
            settings.extend(
                [Key::Names, Key::Names, Key::Executions, Key::Duration, Key::Shape, Key::Arrivals]
                    .map(|key| key.of(Subject::Function(function.id))),
            );
            settings.extend(
                [Key::Groups, Key::Peak, Key::Concurrency].map(|key| key.of(Subject::Group(app.group_of(function)))),
            );
        }
    }
    settings
}

/// All that a document holds, apart from its ids.
fn contents(state: &State) -> String {
    let mut document = state.document.clone();
    let mut contents = format!("{:?}", document.terms);
    for app in &document.apps {
        contents += &format!("{:?}", (&app.name, app.runtime, app.arrivals));
        contents.extend(
            app.functions.iter().map(|function| format!("{:?}", (&function.name, function.trigger, &function.traffic))),
        );
    }
    for kind in Plan::ALL {
        document.apply(Edit::Plan(document.first_plan().id, PlanEdit::Kind(*kind)));
        contents += &format!("{:?}", document.scenario(document.first_plan(), &Terms::default()));
    }
    contents + state.document.first_plan().kind.word()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_document_survives_its_link(start in any_link(), steps in prop::collection::vec((0_u8..25, any::<Index>(), select(&TEXTS[..])), 120)) {
        let mut editor = editor(&start);
        for (kind, index, text) in steps {
            let (before, document) = (editor.state().clone(), editor.document());
            let app = index.get(&document.apps);
            let change = match kind {
                0 => Ok(Change::Edit(Edit::AddApp(document.first_plan().id))),
                1 => Ok(Change::Edit(Edit::RemoveApp(app.id))),
                2 | 3 if !app.functions.is_empty() => Ok(Change::Edit(Edit::RemoveFunction(index.get(&app.functions).id))),
                _ => Err(*index.get(&settings(document))),
            };
            match change {
                Ok(change) => editor.apply(change).unwrap(),
                Err(setting) => {
                    // Only the text itself may be refused, and that changes nothing.
                    prop_assert_eq!(editor.enter(setting, text).err(), setting.change(text, &before).err(), "{:?} {} in {}", setting, text, editor.link().to_link());
                    prop_assert!(setting.change(text, &before).is_ok() || *editor.state() == before);
                }
            }
            let link = editor.link().to_link();
            prop_assert_eq!(contents(&link::parse(&link).state), contents(editor.state()), "{}", link);
        }
    }

    #[test]
    fn adopting_a_design_gives_exactly_that_design(link in any_link(), index: Index) {
        let design = index.get(&compare(&scenario(&link), prices()).candidates).scenario.clone();
        let mut editor = editor(&link);
        adopt(&mut editor, design.clone());
        prop_assert_eq!(scenario(&editor.link().to_link()), design);
    }
}
