//! The site's own page, alone or in an iframe. It alone owns the address bar.

use crate::link::Fields;
use crate::ui::browser;
use crate::ui::host::start::{load_settings, mount, today};
use crate::ui::options::{Mode, Options};
use crate::ui::store::{Request, Store};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{history, window};
use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::sync::Arc;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, Url};

/// Browsers throttle history updates, so one that was dropped is made again after this long.
const RETRY_MS: u32 = 1000;

thread_local! {
    static STORE: Cell<Option<Store>> = const { Cell::new(None) };
    /// Dropping it cancels it.
    static RETRY: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    /// Whether the current run of keystrokes has had its step of history.
    static HAS_STEP: Cell<bool> = const { Cell::new(false) };
}

fn here() -> Url {
    Url::new(&window().location().href().unwrap_or_default()).unwrap_throw()
}

/// The query counts too, since a link may have been pasted with `?` for `#`.
fn link() -> String {
    let address = here();
    if address.search().is_empty() { address.hash() } else { address.href() }
}

#[wasm_bindgen(js_name = startPage)]
pub async fn start_page(container: HtmlElement, languages: String, before_mounting: js_sys::Function) {
    let site = here();
    let query = site.search();
    site.set_hash("");
    site.set_search("");
    let mut options = Options::read(&query, &languages, site.href(), today());
    options.settings =
        options.settings.map(|address| Url::new_with_base(&address, &site.href()).map_or(address, |full| full.href()));
    let settings = load_settings(&options).await;
    let _ = before_mounting.call0(&JsValue::NULL);
    let running = mount(container, &link(), settings, options, Arc::new(serve));
    if let Some(store) = running.store {
        follow(store);
    }
    std::mem::forget(running);
}

fn follow(store: Store) {
    STORE.set(Some(store));
    let (address, is_unpinned) =
        (here(), store.options.with_untracked(|options| !options.locked.is_empty() && options.pinned.is_none()));
    if is_unpinned {
        // So that an edited fragment does not get round the locks by a reload.
        address.search_params().set("pinned", &store.editor().locks().pinned().to_link());
        let _ = history().replace_state_with_url(&JsValue::NULL, "", Some(&address.href()));
    }
    let reopen = move |_: &web_sys::Event| {
        RETRY.take();
        let editor = store.editor().reopen(Fields::parse(&link()));
        store.load(editor);
    };
    EventListener::new(&window(), "hashchange", reopen).forget();
}

fn serve(request: Request) {
    match request {
        Request::Print => drop(window().print()),
        Request::Step => {
            HAS_STEP.set(false);
            mirror();
        }
        Request::SameStep => mirror(),
    }
}

/// Each choice is a step of history, and so is a run of keystrokes in one box. An iframe adds no steps to its host's.
fn mirror() {
    let Some(store) = STORE.get() else { return };
    let address = here();
    address.set_hash(&store.editor().link().to_link());
    RETRY.take();
    if address.href() == here().href() {
        return;
    }
    // Safari throws where other browsers drop the update.
    let _ = match HAS_STEP.get() || store.mode() != Mode::Page {
        true => history().replace_state_with_url(&JsValue::NULL, "", Some(&address.href())),
        false => history().push_state_with_url(&JsValue::NULL, "", Some(&address.href())),
    };
    if address.href() == here().href() {
        HAS_STEP.set(true);
    } else {
        RETRY.set(Some(Timeout::new(RETRY_MS, || browser::later(mirror))));
    }
}
