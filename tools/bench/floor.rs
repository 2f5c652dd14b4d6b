//! The benchmark's floor: the least that a prerendered Leptos page can be. Run natively, it prints its HTML.

use leptos::prelude::*;

#[component]
fn Counter() -> impl IntoView {
    let (count, set_count) = signal(0);
    view! { <button data-ready=cfg!(feature = "csr") on:click=move |_| *set_count.write() += 1>"Clicks: " {count}</button> }
}

#[cfg(feature = "csr")]
fn main() {
    document().body().into_iter().for_each(|body| body.set_inner_html(""));
    mount_to_body(Counter);
}

#[cfg(not(feature = "csr"))]
fn main() {
    println!("{}", Owner::new().with(|| view! { <Counter /> }.to_html()));
}
