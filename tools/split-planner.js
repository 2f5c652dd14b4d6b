// Splits the planner's WebAssembly into the first load and one part for each later view. Trunk cannot do this, so it
// starts again from the compiler's output.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const OPTIMISE = [
  ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--strip-debug", "--strip-producers"],
  // .cargo/config.toml keeps the first kilobyte of memory free.
  ["--low-memory-unused"],
  // These cost a little in raw size and gain more once gzipped.
  [
    "--one-caller-inline-max-function-size",
    "30",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--reorder-functions-by-name",
  ],
].flat();

/** @param {string} program @param {string[]} options */
const run = (program, options) => execFileSync(program, options, { stdio: ["ignore", "ignore", "inherit"] });

/**
 * Leaves the bindings in a folder for the bundler, and gives the modules to `emit`, which names them.
 * @param {string} bindings
 * @param {(name: string, contents: Buffer) => string} emit
 * @returns {{ engine: string, parts: Record<string, string[]> }} The main module, and the files that each view needs.
 */
export function splitPlanner(bindings, emit) {
  const compiled = path.join(process.env.CARGO_TARGET_DIR ?? "target", "wasm32-unknown-unknown/release/planner.wasm");
  run("wasm-split-cli", [compiled, bindings, "--out-name", "planner"]);
  const main = path.join(bindings, "planner.wasm");
  run("wasm-bindgen", [main, "--target", "web", "--keep-lld-exports", "--no-demangle", "--out-dir", bindings]);

  /** @param {string} file @param {string} name */
  const optimised = (file, name) => {
    run("wasm-opt", [...OPTIMISE, path.join(bindings, file), "-o", path.join(bindings, file)]);
    return emit(name, fs.readFileSync(path.join(bindings, file)));
  };
  const loaderFile = path.join(bindings, "__wasm_split.js");
  const loader = fs
    .readFileSync(loaderFile, "utf8")
    .replace(/"\.\/(\w+\.wasm)"/g, (_, file) => `"./${optimised(file, `view-${file.replace("split_", "")}`)}"`);
  fs.writeFileSync(loaderFile, loader);
  return { engine: optimised("planner_bg.wasm", "planner.wasm"), parts: partsByView(loader) };
}

/** Reads the generated loader for what each view fetches: its own file, and those that it shares. @param {string} loader */
function partsByView(loader) {
  const loads = [...loader.matchAll(/const (\w+) = [^;]*?makeLoad\([^]*?"\.\/([^"]+)"[^]*?, \[([^\]]*)\]\)/g)];
  const files = new Map(loads.map(([, name, file]) => [name, file]));
  const views = loads.filter(([, name]) => name.startsWith("__wasm_split_load_"));
  if (views.length === 0) throw new Error("The splitter's loader has changed its form.");
  return Object.fromEntries(
    views.map(([, name, file, shared]) => [
      name.replace("__wasm_split_load_", "").replace("_", "-"),
      [file, ...(shared.match(/\w+/g) ?? []).map((part) => String(files.get(part)))],
    ]),
  );
}
