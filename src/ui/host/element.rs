//! What `<zonewise-planner>` drives. It keeps to its own container, and never touches the host's address.

use crate::link::Settings;
use crate::report::summary::Summary;
use crate::ui::host::start::{Running, load_settings, mount, open, today};
use crate::ui::options::Options;
use crate::ui::store::Request;
use leptos::prelude::*;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const HOST_TYPE: &str = "export interface Host { changed(): void; print(): void; }";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method)]
    fn changed(host: &Host);

    #[wasm_bindgen(method)]
    fn print(host: &Host);
}

/// The company's settings, or why they cannot be used.
#[wasm_bindgen]
pub struct LoadedSettings(Result<Settings, String>);

/// `attributes` are written as a query.
#[wasm_bindgen(js_name = loadSettings)]
pub async fn load_element_settings(attributes: String) -> LoadedSettings {
    LoadedSettings(load_settings(&Options::read(&attributes, "", String::new(), None)).await)
}

/// Freeing it takes the planner out of the document.
#[wasm_bindgen]
pub struct ElementPlanner(Running);

#[wasm_bindgen]
impl ElementPlanner {
    #[wasm_bindgen(constructor)]
    pub fn new(
        container: web_sys::HtmlElement,
        link: &str,
        settings: LoadedSettings,
        attributes: &str,
        languages: &str,
        site: String,
        host: Host,
    ) -> Self {
        let host = send_wrapper::SendWrapper::new(host);
        let serve = move |request| if request == Request::Print { host.print() } else { host.changed() };
        Self(mount(container, link, settings.0, Options::read(attributes, languages, site, today()), Arc::new(serve)))
    }

    pub fn configure(&self, attributes: &str, languages: &str) {
        let Some(store) = self.0.store else { return };
        let options = Options::read(attributes, languages, store.options.read().site.clone(), today());
        if options != *store.options.read() {
            let mut editor = store.editor().clone();
            editor.lock(options.locked.clone());
            store.load(editor);
            store.options.set(options);
        }
    }

    /// The host's own link sets the locked values too.
    pub fn open(&self, link: &str) {
        let Some(store) = self.0.store else { return };
        let editor = open(link, store.editor().settings().clone(), &store.options.read());
        store.load(editor);
    }

    pub fn link(&self) -> Option<String> {
        Some(self.0.store?.editor().link().to_link())
    }

    /// Null while the company's settings are unusable.
    pub fn result(&self) -> JsValue {
        self.0.store.map_or(JsValue::NULL, |store| {
            crate::script::to_value(&Summary::new(&store.answer.read(), &store.editor()))
        })
    }
}
