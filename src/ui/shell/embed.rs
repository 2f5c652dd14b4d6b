//! The snippets that put the scenario on screen into another page.

use crate::text::t;
use crate::ui::options::Mode;
use crate::ui::store::use_store;
use crate::ui::widgets::section::{Command, note};
use leptos::prelude::*;

fn attribute(name: &str, value: &str) -> String {
    format!(" {name}=\"{}\"", value.replace('&', "&amp;").replace('"', "&quot;"))
}

#[component]
pub fn EmbedPanel() -> impl IntoView {
    let store = use_store();
    let text = store.text();
    let element = move || {
        let (options, editor) = (store.options.read(), store.editor());
        let folder = &options.site[..options.site.rfind('/').map_or(0, |slash| slash + 1)];
        let handed_on: String = options.handed_on(&editor).iter().map(|(name, value)| attribute(name, value)).collect();
        let (script, scenario) =
            (attribute("src", &format!("{folder}zonewise.js")), attribute("scenario", &editor.link().to_link()));
        format!("<script type=\"module\"{script}></script>\n<zonewise-planner{scenario}{handed_on}></zonewise-planner>")
    };
    let iframe = move || {
        let source = attribute("src", &store.options.read().address(&store.editor(), Mode::Embedded));
        format!("<iframe{source} title=\"Zonewise\" width=\"100%\" height=\"900\" allow=\"clipboard-write\"></iframe>")
    };
    view! {
        <section class="card stack" aria-label=t!(text, embed::title)>
            <h2>{t!(text, embed::title)}</h2>
            <p>{t!(text, embed::element)}</p>
            {move || view! { <Command text=element() /> }}
            <p>{t!(text, embed::iframe)}</p>
            {move || view! { <Command text=iframe() /> }}
            {note(t!(text, embed::compact))}
        </section>
    }
}
