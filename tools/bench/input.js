// Input to updated page, the JavaScript API, and memory over many edits. The CPU is not slowed.
import { ORDINARY, VIEWS, hostPage, percentile, printTable, watchWasmMemory, withGroups } from "./shared.js";

const EDITS = 120;

/**
 * Runs in the page. Each time covers the engine, the view, the DOM, style and layout.
 * @param {{ count: number, everyFrame: boolean }} options
 */
async function edit({ count, everyFrame }) {
  const root = document.querySelector("zonewise-planner")?.shadowRoot ?? document;
  const input = /** @type {HTMLInputElement} */ (root.querySelector('[name="duration"]'));
  const times = [];
  for (let turn = 0; turn < count; turn++) {
    if (everyFrame || turn % 50 === 0) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const start = performance.now();
    input.value = String(100 + ((turn * 97) % 800));
    input.dispatchEvent(new Event("input", { bubbles: true }));
    while (input.getAttribute("value") !== input.value) await Promise.resolve();
    // Leptos runs its effects in microtasks, and one can start another.
    for (let round = 0; round < 20; round++) await Promise.resolve();
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/** @param {import("./shared.js").Bench} bench @param {string} address */
async function openReady({ browser }, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await page.addInitScript(watchWasmMemory);
  await page.goto(address);
  await page.locator("[data-ready]").waitFor();
  return page;
}

/** @param {import("./shared.js").Bench} bench */
export async function measureInput(bench) {
  /** @param {string} address */
  const slowest = async (address) => {
    const page = await openReady(bench, address);
    const times = await page.evaluate(edit, { count: EDITS, everyFrame: true });
    await page.close();
    return percentile(times, 0.95);
  };
  const rows = [];
  for (const view of VIEWS.filter((view) => view !== "audit")) {
    const times = [];
    for (const link of [ORDINARY, withGroups(10), withGroups(100)])
      times.push(await slowest(`${bench.site}#${link}&view=${view}`));
    const element = await slowest(hostPage(bench, `${ORDINARY}&view=${view}`));
    rows.push([
      view.replace("export&format=", ""),
      ...[times[0], element, times[1], times[2]].map((time) => time.toFixed(1)),
      `${(times[2] / times[1]).toFixed(1)} ×`,
    ]);
  }
  printTable(
    "Input to updated page, 95th percentile in ms",
    ["View", "Ordinary app", "In the element", "10 groups", "100 groups", "100 to 10"],
    rows,
  );
}

/** @param {import("./shared.js").Bench} bench */
export async function measureScripts(bench) {
  const page = await openReady(bench, bench.site);
  const rows = [];
  for (const [name, link] of [
    ["Default", ""],
    ["Ordinary app", ORDINARY],
    ["10 groups", withGroups(10)],
    ["100 groups", withGroups(100)],
  ]) {
    const time = await page.evaluate(
      async ([address, link]) => {
        const { evaluate } = await import(address);
        const start = performance.now();
        for (let call = 0; call < 300; call++) evaluate(link);
        return (performance.now() - start) / 300;
      },
      [`${bench.site}api.js`, link],
    );
    rows.push([name, time.toFixed(2)]);
  }
  await page.close();
  printTable("JavaScript API", ["Scenario", "ms a call"], rows);
}

/** @param {import("./shared.js").Bench} bench */
export async function measureMemory(bench) {
  const page = await openReady(bench, `${bench.site}#${ORDINARY}`);
  const devtools = await page.context().newCDPSession(page);
  const rows = [];
  for (const [label, count] of /** @type {const} */ ([
    ["After 800 edits", 800],
    ["After 10,000 more", 10_000],
  ])) {
    await page.evaluate(edit, { count, everyFrame: false });
    await page.evaluate(edit, { count: 1, everyFrame: true });
    await devtools.send("HeapProfiler.collectGarbage");
    const wasm = await page.evaluate(() => Reflect.get(window, "wasmMemory").buffer.byteLength);
    const [{ nodes }, { usedSize }] = [
      await devtools.send("Memory.getDOMCounters"),
      await devtools.send("Runtime.getHeapUsage"),
    ];
    rows.push([label, (wasm / 1e6).toFixed(2), (usedSize / 1e6).toFixed(2), nodes]);
  }
  await page.close();
  printTable("Memory", ["", "WebAssembly MB", "JavaScript heap MB", "DOM nodes"], rows);
}
