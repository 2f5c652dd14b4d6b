//! The second WebAssembly module, which reads imported files in a worker. `src/web/audit-worker.js` drives it.

use wasm_bindgen::prelude::*;
use zonewise::Catalog;
use zonewise::audit::Audit;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
#[derive(Default)]
pub struct Auditor(Audit);

#[wasm_bindgen]
impl Auditor {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn admits(&mut self, name: &str, bytes: f64) -> bool {
        self.0.admits(name, bytes as u64)
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) {
        self.0.add(name, bytes);
    }

    /// Takes a job and returns a report, both as the planner encodes them.
    pub fn finish(self, job: &[u8], progress: &js_sys::Function) -> Result<Vec<u8>, String> {
        let job = postcard::from_bytes(job).map_err(|error| error.to_string())?;
        let tell = |done: usize, total: usize| drop(progress.call2(&JsValue::NULL, &done.into(), &total.into()));
        postcard::to_allocvec(&self.0.finish(&job, Catalog::bundled(), &tell)).map_err(|error| error.to_string())
    }
}

fn main() {}
