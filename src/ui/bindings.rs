//! The boundary with JavaScript, which `src/web/` is written against.

use super::context::{Answer, Cx};
use super::session::Session;
use super::summary::summary;
use super::views::AuditStatus;
use super::{Options, Planner, Request, Store};
use crate::catalog::Date;
use crate::keyword::Keyword;
use crate::link::{Editor, Form, Problem, Settings};
use leptos::prelude::*;
use std::any::Any;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const HOST_TYPE: &str = "export interface Host {
  changed(link: string, typedIn?: string): void;
  copy(text: string): void;
  download(name: string, text: string): void;
  print(): void;
  loadTranslation(): void;
  runAudit(): void;
  tickLater(): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;
    #[wasm_bindgen(method)]
    fn changed(host: &Host, link: &str, typed_in: Option<String>);
    #[wasm_bindgen(method)]
    fn copy(host: &Host, text: &str);
    #[wasm_bindgen(method)]
    fn download(host: &Host, name: &str, text: &str);
    #[wasm_bindgen(method)]
    fn print(host: &Host);
    #[wasm_bindgen(method, js_name = loadTranslation)]
    fn load_translation(host: &Host);
    #[wasm_bindgen(method, js_name = runAudit)]
    fn run_audit(host: &Host);
    #[wasm_bindgen(method, js_name = tickLater)]
    fn tick_later(host: &Host);
}

impl Host {
    fn serve(&self, request: Request) {
        match request {
            Request::Changed { link, typed_in } => self.changed(&link, typed_in),
            Request::Copy(text) => self.copy(&text),
            Request::Download { name, text } => self.download(&name, &text),
            Request::Print => self.print(),
            Request::LoadTranslation => self.load_translation(),
            Request::Audit => self.run_audit(),
            Request::Tick => self.tick_later(),
        }
    }
}

/// One planner. Freeing it takes it out of the document and releases its state.
#[wasm_bindgen]
pub struct Instance {
    store: Store,
    mounted: Option<Box<dyn Any>>,
    owner: Owner,
}

#[wasm_bindgen]
impl Instance {
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Self {
        let owner = Owner::new();
        let store = owner.with(|| {
            let host = StoredValue::new_local(host);
            Store::new(Options::default(), Callback::new(move |request| host.with_value(|host| host.serve(request))))
        });
        Self { store, mounted: None, owner }
    }

    /// Called once the planner is set up, so that the first thing drawn is the right one.
    pub fn mount(&mut self, container: web_sys::HtmlElement) {
        let store = self.store;
        self.mounted =
            Some(Box::new(self.owner.with(|| leptos::mount::mount_to(container, move || view! { <Planner store /> }))));
    }

    pub fn configure(&self, mode: &str, views: &str, locked: &str, languages: &str, site: String, today: &str) {
        self.store.configure(Options {
            site,
            today: Date::parse(today),
            ..Options::read(mode, views, locked, languages)
        });
    }

    /// Call before `open`, since the settings may change what a link means.
    #[wasm_bindgen(js_name = applySettings)]
    pub fn apply_settings(&self, text: &str, fetched: bool) {
        self.store.apply_settings(if fetched { Ok(text) } else { Err(text) });
    }

    pub fn open(&self, link: &str) {
        self.store.open(link);
    }

    pub fn edit(&self, field: &str, text: &str) {
        self.store.edit(field, text, true);
    }

    pub fn link(&self) -> String {
        self.store.link()
    }

    /// Null while the company's settings are unusable.
    pub fn result(&self) -> JsValue {
        self.store.with_context(|cx| if cx.session.settings_error.is_none() { summary(cx) } else { JsValue::NULL })
    }

    #[wasm_bindgen(js_name = translationArrived)]
    pub fn translation_arrived(&self, packed: &str) {
        self.store.translation_arrived(packed);
    }

    /// With no text, takes the notice away again.
    pub fn copied(&self, text: Option<String>, accepted: bool) {
        self.store.copied(text.map(|text| (text, accepted)));
    }

    pub fn tick(&self) {
        self.store.tick();
    }

    #[wasm_bindgen(js_name = fetchAllViews)]
    pub fn fetch_all_views(&self) {
        self.store.fetch_all_views();
    }

    #[wasm_bindgen(js_name = auditJob)]
    pub fn audit_job(&self) -> Vec<u8> {
        self.store.sync_audit_terms();
        self.store.audit(|audit| postcard::to_allocvec(&audit.job).unwrap_or_default())
    }

    #[wasm_bindgen(js_name = auditStatus)]
    pub fn audit_status(&self, status: &str, percent: u32) {
        let status = AuditStatus::from_word(status).unwrap_or(AuditStatus::Failed);
        self.store.audit(|audit| (audit.status, audit.progress) = (status, percent));
    }

    #[wasm_bindgen(js_name = auditReport)]
    pub fn audit_report(&self, report: Vec<u8>) {
        self.store.audit(|audit| audit.receive(report));
    }

    #[wasm_bindgen(js_name = auditReset)]
    pub fn audit_reset(&self) {
        self.store.audit(std::mem::take);
    }
}

/// The engine for scripts, with no document.
#[wasm_bindgen]
pub struct Calculator(Session);

#[wasm_bindgen]
impl Calculator {
    #[wasm_bindgen(constructor)]
    #[allow(clippy::new_without_default, reason = "JavaScript calls the constructor")]
    pub fn new() -> Self {
        Self(Session::new(Options::default()))
    }

    /// Both arguments are a link's fields. Bad settings are thrown as the field, a newline and the message.
    pub fn evaluate(&self, scenario: &str, settings: &str) -> Result<JsValue, String> {
        let refusal = |problem: Problem| [problem.field.clone(), self.0.english.problem(&problem)].join("\n");
        let editor = Editor::open(scenario, Settings::read(Form::parse(settings)).map_err(refusal)?);
        Ok(summary(&Cx::new(&editor, &Answer::of(&editor), &self.0)))
    }
}
