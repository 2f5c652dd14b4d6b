//! The WebAssembly module that the page, the element and the JavaScript API load. Its exports are in `ui::bindings`.

use zonewise as _;

fn main() {}
