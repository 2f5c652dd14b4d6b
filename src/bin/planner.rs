//! The WebAssembly module that the page, the element and the JavaScript API load. Its exports are in `ui::bindings`.

use zonewise as _;

/// Smaller and faster than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {}
