//! Prints what the build needs from Rust, as JSON: the default answer's HTML, the packed translation and the loading notices.

use leptos::prelude::*;
use serde_json::json;
use zonewise::ui::{Options, Planner, Store, notices};

fn main() {
    let html = Owner::new().with(|| {
        let store = Store::new(Options::default(), Callback::new(|_| ()));
        view! { <Planner store /> }.to_html()
    });
    let translation = include_str!(concat!(env!("OUT_DIR"), "/zh-Hant.txt"));
    let notices = json!({ "en": notices(""), "zh-Hant": notices(translation) });
    println!("{}", json!({ "html": html, "translation": translation, "notices": notices }));
}
