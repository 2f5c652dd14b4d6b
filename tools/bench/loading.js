// Cold loads on a slow link and a slow CPU, as ratios to a one-button prerendered Leptos page.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { ORDINARY, VIEWS, hostPage, percentile, printTable } from "./shared.js";

const RUNS = 5;
const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

/** Returns the folder that holds the floor's site. */
export function buildFloor() {
  const folder = "target/floor";
  /** @param {string} command */
  const run = (command) =>
    execFileSync(command.split(" ")[0], command.split(" ").slice(1), {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
    });
  run("cargo build --quiet --release --target wasm32-unknown-unknown --features csr --example floor");
  run(`wasm-bindgen target/wasm32-unknown-unknown/release/examples/floor.wasm --target web --out-dir ${folder}`);
  run(
    `wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int --strip-debug ${folder}/floor_bg.wasm -o ${folder}/floor_bg.wasm`,
  );
  const head = `<link rel="icon" href="data:,"><link rel="modulepreload" href="floor.js"><link rel="preload" href="floor_bg.wasm" as="fetch" crossorigin><script type="module">import init from "./floor.js"; init();</script>`;
  fs.writeFileSync(
    `${folder}/index.html`,
    `<!doctype html><head>${head}</head><body>${run("cargo run --quiet --features ssr --example floor")}</body>`,
  );
  return folder;
}

/** Runs in the page. `ready` is the frame after the planner has marked itself. */
function observeLoad() {
  let shift = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach((entry) => (shift += Reflect.get(entry, "value"))),
  ).observe({ type: "layout-shift", buffered: true });
  const loaded = new Promise((resolve) => {
    const check = () => {
      const root = document.querySelector("zonewise-planner")?.shadowRoot ?? document;
      if (!root.querySelector("[data-ready]")) return requestAnimationFrame(check);
      setTimeout(() => {
        const ready = performance.now();
        setTimeout(
          () => resolve({ ready, shift, paint: performance.getEntriesByName("first-contentful-paint")[0]?.startTime }),
          400,
        );
      });
    };
    check();
  });
  Reflect.set(window, "loaded", loaded);
}

/** @param {import("./shared.js").Bench} bench @param {string} address @returns {Promise<Record<string, number>>} */
async function loadOnce({ browser }, address) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(observeLoad);
  await page.goto(address, { waitUntil: "commit" });
  const timings = await page.evaluate(() => Reflect.get(window, "loaded"));
  await page.close();
  return { ...timings, bytes };
}

/** @param {import("./shared.js").Bench} bench */
export async function measureLoading(bench) {
  const { server, site } = bench;
  server.pages.set(
    "/script.html",
    `<!doctype html><body><script type="module">import { evaluate } from "${site}api.js"; document.body.innerHTML = "<p data-ready>" + evaluate("${ORDINARY}").computeMonthly;</script>`,
  );
  const pages = [
    ["The floor", `${server.origin}/floor/`],
    ["Default page", site],
    ...VIEWS.map((view) => [`Link to ${view.replace("export&format=", "")}`, `${site}#${ORDINARY}&view=${view}`]),
    ["Link to plan, in Chinese", `${site}#${ORDINARY}&lang=zh-Hant`],
    ["Element", hostPage(bench, ORDINARY)],
    ["JavaScript API", `${server.origin}/script.html`],
  ];
  /** @type {Record<string, number>[][]} */
  const samples = pages.map(() => []);
  // Interleaved, so that a slow spell of the machine falls on all alike.
  for (let run = 0; run < RUNS; run++) {
    for (const [index, [, address]] of pages.entries()) samples[index].push(await loadOnce(bench, address));
  }
  /** @param {number} index @param {string} measure */
  const median = (index, measure) =>
    percentile(
      samples[index].map((sample) => sample[measure]),
      0.5,
    );
  /** @param {number} index @param {string} measure */
  const timed = (index, measure) =>
    `${median(index, measure).toFixed(0)} ms (${(median(index, measure) / median(0, measure)).toFixed(2)} ×)`;
  const rows = pages.map(([name], index) => [
    name,
    (median(index, "bytes") / 1000).toFixed(0),
    index < 2 ? timed(index, "paint") : "",
    timed(index, "ready"),
    median(index, "shift").toFixed(3),
  ]);
  printTable("Cold load", ["Page", "kB", "Answer painted", "Responds", "Layout shift"], rows);
}
