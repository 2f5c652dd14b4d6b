//! The WebAssembly module that reads imported files in a worker. `src/web/audit-worker.js` drives it.

use gloo::file::futures::read_as_bytes;
use wasm_bindgen::prelude::*;
use zonewise::Catalog;
use zonewise::audit::Audit;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Takes a job and returns a report, both as the planner encodes them. Reading the files is the first half of the
/// percentage that `progress` is told.
#[wasm_bindgen]
pub async fn audit(files: Vec<web_sys::File>, job: Vec<u8>, progress: js_sys::Function) -> Result<Vec<u8>, String> {
    let tell = |before: usize, done: usize, total: usize| {
        drop(progress.call1(&JsValue::NULL, &(before + 50 * done / total).into()))
    };
    let (mut audit, total) = (Audit::default(), files.len());
    for (index, file) in files.into_iter().map(gloo::file::File::from).enumerate() {
        if audit.admits(&file.name(), file.size()) {
            audit.add(&file.name(), &read_as_bytes(&file).await.map_err(|error| error.to_string())?);
        }
        tell(0, index + 1, total);
    }
    let job = postcard::from_bytes(&job).map_err(|error| error.to_string())?;
    postcard::to_allocvec(&audit.finish(&job, Catalog::bundled(), &|done, total| tell(50, done, total)))
        .map_err(|error| error.to_string())
}

fn main() {}
