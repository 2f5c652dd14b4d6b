// Serves folders on loopback the way GitHub Pages does: gzipped, cacheable, and readable from other origins.
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".json": "application/json",
  ".svg": "image/svg+xml",
};

/**
 * @param {Record<string, string>} folders By the path under which each is served, such as `/docs/`.
 * @returns {Promise<{ origin: string, pages: Map<string, string | Buffer>, close(): void }>} `pages` adds files by path.
 */
export async function serve(folders) {
  /** @type {Map<string, string | Buffer>} */
  const pages = new Map();
  /** @type {Map<string, Buffer>} */
  const zipped = new Map();

  /** @param {string} name */
  function read(name) {
    const page = pages.get(name);
    if (page !== undefined) return gzipSync(page);
    const prefix = Object.keys(folders).find((prefix) => name.startsWith(prefix));
    const file = prefix && path.join(folders[prefix], name.slice(prefix.length));
    if (!file || !fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return undefined;
    if (!zipped.has(file)) zipped.set(file, gzipSync(fs.readFileSync(file)));
    return zipped.get(file);
  }

  const server = http.createServer((request, response) => {
    const name = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = read(name);
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[path.extname(name)] ?? "text/plain; charset=utf-8",
      "Content-Encoding": "gzip",
      "Cache-Control": pages.has(name) ? "no-store" : "max-age=600",
      "Access-Control-Allow-Origin": "*",
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${port}`,
    pages,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
