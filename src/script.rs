//! Values for JavaScript.

use serde::Serialize;
use wasm_bindgen::JsValue;

/// As `JSON.parse` would give it: a value that is missing is `null`.
pub fn to_value(value: &impl Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or(JsValue::NULL)
}
