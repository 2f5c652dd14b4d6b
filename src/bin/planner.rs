//! The WebAssembly module that the page and the element load. Its exports are in `ui::host`.

use zonewise as _;

/// Smaller and faster than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    // `./dev serve` sets this. A release leaves the messages out, for their size.
    if option_env!("ZONEWISE_DEVELOPMENT").is_some() {
        std::panic::set_hook(Box::new(|panic| {
            web_sys::console::error_1(&panic.to_string().into());
            if let Ok(notice) = gloo::utils::document().create_element("pre") {
                notice.set_id("notice");
                notice.set_text_content(Some(&panic.to_string()));
                let _ = gloo::utils::body().append_child(&notice);
            }
        }));
    }
}
