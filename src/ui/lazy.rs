//! Parts of the interface that are downloaded only when they are wanted.
//!
//! The build moves each part into a file of its own, with whatever it alone uses of the engine and its data.

use crate::text::t;
use crate::ui::store::use_store;
use leptos::either::Either;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::pin::Pin;
use std::sync::OnceLock;

pub type Component = fn() -> AnyView;

/// Gives `None` if the part's files could not be fetched.
type Loading = Pin<Box<dyn Future<Output = Option<Component>>>>;

pub struct Part {
    pub loaded: OnceLock<Component>,
    pub load: fn() -> Loading,
}

/// `part!(NAME in file = Component)` declares a static [`Part`].
macro_rules! part {
    ($name:ident in $file:ident = $component:path) => {
        static $name: $crate::ui::lazy::Part = {
            #[wasm_split_helpers::wasm_split($file, fallible)]
            fn $file() -> Result<$crate::ui::lazy::Component, wasm_split_helpers::SplitLoaderError> {
                Ok(|| $component().into_any())
            }
            $crate::ui::lazy::Part {
                loaded: std::sync::OnceLock::new(),
                load: || Box::pin(async { $file().await.ok() }),
            }
        };
    };
}
pub(crate) use part;

impl Part {
    /// Fetches the part unless it is here already, and then says whether it is.
    pub fn fetch(&'static self, then: Box<dyn FnOnce(bool)>) {
        spawn_local(async move {
            if self.loaded.get().is_none()
                && let Some(component) = (self.load)().await
            {
                let _ = self.loaded.set(component);
            }
            then(self.loaded.get().is_some());
        });
    }

    pub fn fetch_ahead(&'static self) {
        self.fetch(Box::new(drop));
    }
}

/// Shows a part once it has arrived. If it fails to, the user's next change tries again.
#[component]
pub fn Lazy(part: &'static Part) -> impl IntoView {
    let (store, failed) = (use_store(), RwSignal::new(false));
    let fetch = move || {
        *store.waiting.write() += 1;
        part.fetch(Box::new(move |arrived| {
            failed.try_set(!arrived);
            store.waiting.try_update(|waiting| *waiting -= 1);
        }));
    };
    if part.loaded.get().is_none() {
        fetch();
    }
    move || match (failed.get(), part.loaded.get()) {
        (_, Some(component)) => untrack(component),
        (false, None) => view! {
            <p class="card pending" role="status">
                {t!(store.text(), host::loading)}
            </p>
        }
        .into_any(),
        (true, None) => {
            let retry = move || failed.get_untracked().then(|| (failed.set(false), fetch()));
            Effect::watch(move || drop(store.editor()), move |_, _, _| retry(), false);
            view! {
                <p class="alert pending" role="alert">
                    {t!(store.text(), shell::view_failed)}
                </p>
            }
            .into_any()
        }
    }
}

/// Builds its children afresh whenever the key changes, and otherwise leaves them alone.
#[component]
pub fn Keyed(key: Signal<String>, children: ChildrenFn) -> impl IntoView {
    let (key, mut is_odd) = (Memo::new(move |_| key.get()), false);
    move || {
        key.with(|_| ());
        // Leptos would patch a view of the same type, and so keep the old controls' text and focus.
        is_odd ^= true;
        let view = untrack(|| children());
        if is_odd { Either::Left(view) } else { Either::Right(view) }
    }
}
