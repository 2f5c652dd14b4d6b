// Fetches WebAssembly, whatever type the host serves it as.
import { addressOf } from "./addresses.js";

const AS_WASM = { headers: { "Content-Type": "application/wasm" } };
/** Files that have been asked for. Another request means that the last answer was bad, so it skips the cache. */
const asked = new Set();

/** @param {string} name */
export async function fetchModule(name) {
  const cache = asked.has(name) ? "reload" : "default";
  asked.add(name);
  const response = await fetch(addressOf(name), { cache });
  if (!response.ok) throw new Error(`HTTP ${response.status} for ${name}`);
  // The response itself is what lets the browser keep the compiled code.
  return response.headers.get("Content-Type") === "application/wasm" ? response : new Response(response.body, AS_WASM);
}

/**
 * Several small modules in one file, each handed out as if it had been fetched alone.
 * @param {string} name
 */
export function packed(name) {
  /** @type {Promise<ArrayBuffer> | undefined} */
  let file;
  /** @param {number} start @param {number} end */
  return async (start, end) => {
    try {
      const bytes = (await (file ??= fetchModule(name).then((response) => response.arrayBuffer()))).slice(start, end);
      if (!WebAssembly.validate(bytes)) throw new Error(`${name} is not WebAssembly`);
      return new Response(bytes, AS_WASM);
    } catch (error) {
      file = undefined;
      throw error;
    }
  };
}
