// Prints what a first visit downloads, and fails if that is over budget.
import fs from "node:fs";
import { gzipSync } from "node:zlib";

/** Just above today's size, so that it cannot grow unnoticed. docs/performance.md has the target. */
const BUDGET_KB = 300;
const FIRST_LOAD = /^(index\.html|icon\.svg|page-.*\.js|planner-.*\.wasm)$/;

/** @param {string} name @param {number} kilobytes */
const print = (name, kilobytes) => console.log(`${kilobytes.toFixed(1).padStart(7)} kB  ${name}`);

let total = 0;
for (const name of fs.readdirSync("dist").filter((name) => FIRST_LOAD.test(name))) {
  const kilobytes = gzipSync(fs.readFileSync(`dist/${name}`)).length / 1000;
  print(name, kilobytes);
  total += kilobytes;
}
print(`first load, gzipped (budget ${BUDGET_KB} kB)`, total);
if (total > BUDGET_KB) {
  console.error("The first load is over its budget.");
  process.exitCode = 1;
}
