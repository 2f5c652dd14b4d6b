// Auditing large estates: the time to the table, the worker's memory, and the longest that the page goes unanswered.
import fs from "node:fs";
import { percentile, printTable, watchWasmMemory } from "./shared.js";

const SKUS = ["EP1", "FC1", "P1v3", "Y1", "S1", "EP3"];
const REGIONS = ["eastus", "westeurope", "westus", "uksouth", "japaneast"];

/** Each plan comes with an app and a storage account. @type {Record<string, (index: number) => object[]>} */
const RESOURCES = {
  "Azure listing": (index) =>
    armResources(index, (type, name) => `/subscriptions/0/resourceGroups/g/providers/${type}/${name}`),
  "ARM template": (index) => armResources(index, (type, name) => `[resourceId('${type}', toLower('${name}'))]`),
  "Terraform state": (index) =>
    Object.entries({
      azurerm_service_plan: {
        id: `/p/plan${index}`,
        name: `plan${index}`,
        location: REGIONS[index % 5],
        sku_name: SKUS[index % 6],
        os_type: "Linux",
      },
      azurerm_linux_function_app: {
        name: `app${index}`,
        service_plan_id: `/p/plan${index}`,
        storage_account_name: `st${index}`,
      },
      azurerm_storage_account: { name: `st${index}`, account_replication_type: "LRS" },
    }).map(([type, values]) => ({ mode: "managed", type, name: "each", index, values })),
};

/** @param {number} index @param {(type: string, name: string) => string} id */
function armResources(index, id) {
  const appSettings = [{ name: "AzureWebJobsStorage__accountName", value: `st${index}` }];
  /** @type {[string, string, object][]} */
  const resources = [
    [
      "Microsoft.Web/serverfarms",
      `plan${index}`,
      { sku: { name: SKUS[index % 6] }, properties: { reserved: true, zoneRedundant: index % 4 === 0 } },
    ],
    [
      "Microsoft.Web/sites",
      `app${index}`,
      {
        kind: "functionapp",
        properties: { serverFarmId: id("Microsoft.Web/serverfarms", `plan${index}`), siteConfig: { appSettings } },
      },
    ],
    ["Microsoft.Storage/storageAccounts", `st${index}`, { sku: { name: "Standard_LRS" } }],
  ];
  return resources.map(([type, name, rest]) => ({
    id: id(type, name),
    type,
    name,
    location: REGIONS[index % 5],
    ...rest,
  }));
}

/** @param {string} format @param {number} plans */
function estate(format, plans) {
  const resources = Array.from({ length: plans }, (_, index) => RESOURCES[format](index)).flat();
  const document = {
    "ARM template": { resources },
    "Terraform state": { format_version: "1.0", values: { root_module: { resources } } },
  }[format];
  return JSON.stringify(document ?? resources);
}

/** Runs in the page. @param {string} text */
async function timeAudit(text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "estate.json"));
  await new Promise((resolve) => setTimeout(resolve, 200));
  const start = performance.now();
  document.querySelector(".drop")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  let [last, pause] = [start, 0];
  do {
    await new Promise((resolve) => setTimeout(resolve));
    pause = Math.max(pause, performance.now() - last);
    last = performance.now();
  } while (!document.querySelector("[data-plans-found]"));
  return { time: last - start, pause };
}

/** @param {import("./shared.js").Bench} bench @param {string} text */
async function auditOnce({ browser, site }, text) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const memory = page.waitForEvent("console", {
    predicate: (message) => message.text().startsWith("memory "),
    timeout: 120_000,
  });
  await page.goto(`${site}#view=audit`);
  await page.locator("[data-ready]").waitFor();
  const timings = await page.evaluate(timeAudit, text);
  const bytes = Number((await memory).text().split(" ")[1]);
  await page.close();
  return { ...timings, bytes };
}

/** @param {import("./shared.js").Bench} bench */
export async function measureAudit(bench) {
  // The worker is served with a few lines before it that report its memory.
  const worker = fs.readdirSync("dist").find((file) => file.startsWith("audit-worker"));
  const spy = `(${watchWasmMemory})(); const post = self.postMessage;
    self.postMessage = (message, options) => (message.buffer && console.log("memory " + wasmMemory.buffer.byteLength), post(message, options));`;
  bench.server.pages.set(`/zonewise/${worker}`, spy + fs.readFileSync(`dist/${worker}`, "utf8"));

  const rows = [];
  for (const format of Object.keys(RESOURCES)) {
    const sizes = [];
    for (const plans of [1000, 10_000]) {
      const text = estate(format, plans);
      const runs = [await auditOnce(bench, text), await auditOnce(bench, text), await auditOnce(bench, text)];
      sizes.push({
        ...runs[0],
        time: percentile(
          runs.map((run) => run.time),
          0.5,
        ),
        pause: percentile(
          runs.map((run) => run.pause),
          0.5,
        ),
      });
    }
    const [small, large] = sizes;
    const ratios = [large.time / small.time, large.bytes / small.bytes].map((ratio) => `${ratio.toFixed(1)} ×`);
    rows.push([
      format,
      `${small.time.toFixed(0)} ms, ${(small.bytes / 1e6).toFixed(0)} MB`,
      ...ratios,
      `${large.pause.toFixed(0)} ms`,
    ]);
  }
  printTable("Audit", ["Format", "1,000 plans", "10,000: time", "10,000: memory", "Longest pause of the page"], rows);
}
