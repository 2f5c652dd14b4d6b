//! The engine for scripts, with no interface. `src/web/api.js` wraps it.

use wasm_bindgen::prelude::*;
use zonewise::Catalog;
use zonewise::link::{Editor, Fields, Locks, Object, Settings};
use zonewise::report::answer::Answer;
use zonewise::report::summary::{ProblemSummary, Summary};
use zonewise::script::to_value;
use zonewise::text::Locale;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn fields(value: JsValue) -> Result<Fields, JsValue> {
    if let Some(link) = value.as_string() {
        return Ok(Fields::parse(&link));
    }
    let read = serde_wasm_bindgen::from_value(value).map(|Object(fields)| fields);
    read.map_err(|_| js_sys::TypeError::new("Expected a link, or an object with a link's keys.").into())
}

/// Bad input is thrown as a list of problems: a page shows those beside the answer, but a script has nobody to show.
#[wasm_bindgen]
pub fn evaluate(scenario: JsValue, settings: JsValue) -> Result<JsValue, JsValue> {
    let text = Locale::english();
    let refusal = |problems: &[_]| {
        to_value(&problems.iter().map(|problem| ProblemSummary::new(problem, text)).collect::<Vec<_>>())
    };
    let settings = Settings::read(fields(settings)?).map_err(|problem| refusal(&[problem]))?;
    let editor = Editor::open(fields(scenario)?, settings, Locks::default());
    if !editor.problems().is_empty() {
        return Err(refusal(editor.problems()));
    }
    Ok(to_value(&Summary::new(&Answer::new(&editor, Catalog::bundled(), text, None), &editor)))
}

fn main() {}
