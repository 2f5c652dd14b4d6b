//! Stepping or playing through a drill's stages, for a zone or for a region.

use crate::link::Setting;
use crate::text::t;
use crate::ui::store::use_store;
use crate::ui::widgets::controls::Choice;
use gloo::timers::callback::Timeout;
use leptos::prelude::*;
const STAGE_MS: u32 = 1800;

#[component]
pub fn Stages(#[prop(into)] setting: Setting, stages: Vec<Choice>, current: Memo<usize>) -> impl IntoView {
    let (store, is_playing) = (use_store(), RwSignal::new(false));
    let (text, count) = (store.text(), stages.len());
    let words = StoredValue::new(stages.iter().map(|(word, _)| word.clone()).collect::<Vec<_>>());
    let go_to = move |index: usize| {
        is_playing.set(false);
        store.choose(setting, &words.read_value()[index % count]);
    };
    // Playing is one step of history. From the end, it starts again.
    let advance = move || {
        if is_playing.is_disposed() {
            return;
        }
        let next = (current.get_untracked() + 1) % count;
        let _ = store.type_in(setting, &words.read_value()[next]);
        is_playing.set(next + 1 < count);
    };
    // Replacing the timer cancels it, as does leaving the view.
    Effect::new(move |_| is_playing.get().then(|| Timeout::new(STAGE_MS, advance)));
    let step = move |(index, (_, label)): (usize, Choice)| {
        view! {
            <li>
                <button
                    type="button"
                    aria-current=move || (current.get() == index).then_some("step")
                    on:click=move |_| go_to(index)
                >
                    {label}
                </button>
            </li>
        }
    };
    view! {
        <div class="stages">
            <ol>{stages.into_iter().enumerate().map(step).collect_view()}</ol>
            <div class="buttons">
                <button type="button" on:click=move |_| go_to(current.get() + 1)>
                    {t!(text, drill::next)}
                </button>
                <button
                    type="button"
                    on:click=move |_| if is_playing.get() { is_playing.set(false) } else { advance() }
                >
                    {move || if is_playing.get() { t!(text, drill::pause) } else { t!(text, drill::play) }}
                </button>
            </div>
        </div>
    }
}
