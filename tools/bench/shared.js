// What the benchmark's parts have in common: the scenarios, and how figures are summed up and printed.

/**
 * @typedef {object} Bench
 * @property {import("playwright-core").Browser} browser
 * @property {{ origin: string, pages: Map<string, string | Buffer> }} server
 * @property {string} site
 */

export const VIEWS = [
  "plan",
  "compare",
  "regions",
  "outage",
  "multi-region",
  "audit",
  "export",
  "export&format=record",
];

export const ORDINARY =
  "plan=flex&region=swedencentral&functions=http:6,servicebus:2,timer:1&executions=75/s&duration=340&shape=daily&regions=all";

/** Every group has traffic of its own, in one of three shapes. @param {number} count */
export function withGroups(count) {
  /** @param {number} index */
  const traffic = (index) => {
    const fields = {
      executions: `${((index * 37) % 90) + 1}00k`,
      duration: 50 + ((index * 131) % 2000),
      shape: ["steady", "office", "daily"][index % 3],
    };
    return Object.entries(fields)
      .map(([key, value]) => `&${key}.function:queue${index}=${value}`)
      .join("");
  };
  const others = Array.from({ length: count - 1 }, (_, index) => traffic(index + 1)).join("");
  return `plan=flex&region=uksouth&quota=1000&functions=http:4,queue:${count - 1}&executions=120/s&duration=200&regions=all${others}`;
}

/** @param {number[]} values @param {number} share */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

/** @param {string} title @param {string[]} columns @param {(string | number)[][]} rows */
export function printTable(title, columns, rows) {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}

/** @param {Bench} bench @param {string} link @returns {string} The address of a page that holds the element. */
export function hostPage({ server, site }, link) {
  server.pages.set(
    "/host.html",
    `<!doctype html><h1>Portal</h1><script type="module" src="${site}zonewise.js"></script><zonewise-planner scenario="${link}"></zonewise-planner>`,
  );
  return `${server.origin}/host.html`;
}

/** Runs in a page or worker before anything else, and keeps hold of the first module's memory. */
export function watchWasmMemory() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    Reflect.set(self, "wasmMemory", Reflect.get(self, "wasmMemory") ?? made.instance.exports.memory);
    return made;
  };
}
