// The planner's WebAssembly, fetched at most once however many planners there are.
import init from "#planner";
import { fetchModule } from "./modules.js";

/** @type {Promise<unknown> | undefined} */
let engine;

/** A failure is forgotten, so that the next planner tries again. */
export function loadEngine() {
  engine ??= init({ module_or_path: fetchModule(BUILD.engine) }).catch((error) => {
    engine = undefined;
    throw error;
  });
  return engine;
}
