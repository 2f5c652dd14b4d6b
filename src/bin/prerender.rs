//! Prints what the build needs from Rust, as JSON: the default answer's HTML, the packed translation and the loading notices.

use serde_json::json;
use zonewise::link::Language;
use zonewise::text::Locale;

fn main() {
    let translation = include_str!(concat!(env!("OUT_DIR"), "/zh-Hant.txt"));
    let chinese =
        Locale::translated(Language::TraditionalChinese, translation).expect("the build's own translation is whole");
    let notices = json!({ "en": Locale::english().notices(), "zh-Hant": chinese.notices() });
    println!("{}", json!({ "html": zonewise::ui::prerender(), "translation": translation, "notices": notices }));
}
