// Several small WebAssembly modules in one file, each handed out as if it had been fetched alone.

/** A failed fetch is forgotten, so that the view can be tried again. @param {string} name */
export function packed(name) {
  /** @type {Promise<ArrayBuffer> | undefined} */
  let file;
  /** @param {number} start @param {number} end */
  return async (start, end) => {
    file ??= fetch(new URL(name, import.meta.url)).then((response) =>
      response.ok ? response.arrayBuffer() : Promise.reject(response),
    );
    file.catch(() => (file = undefined));
    return new Response((await file).slice(start, end), { headers: { "Content-Type": "application/wasm" } });
  };
}
