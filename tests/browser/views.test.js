import assert from "node:assert/strict";
import { test } from "node:test";
import { cents, ep1, shown } from "./support/prices.js";
import { click, download, field, fragment, headline, open, ready, results, showView } from "./support/site.js";

const status = (page) => page.locator("[data-status]").getAttribute("data-status");
const flowStates = (page) =>
  page.locator("[data-flow]").evaluateAll((flows) => flows.map((flow) => flow.dataset.state));

test("Compare's recommendation is adopted with one click, at the price that it showed", async () => {
  const page = await open("#plan=premium&region=eastus&executions=100/s&duration=400&view=compare");
  const promised = await page.locator(".answer strong").innerText();
  await click(page, "Use this design");
  const adopted = await results(await ready(page));
  assert.deepEqual([adopted.verdict, shown(adopted["compute-monthly"])], ["zone-redundant", promised]);
  assert.equal(await page.locator('[data-rule~="CAP-1"]').count(), 0);
});

test("the break-even chart marks where idle Flex passes two EP1", async () => {
  const rates = "rate.eastus2.premium-vcpu=0.16&rate.eastus2.premium-memory=0.0114&rate.eastus2.flex-baseline=0.000004";
  const page = await open(`#plan=flex&region=eastus2&view=compare&${rates}`);
  assert.equal(await page.getByText("From 7 scale groups, Flex 2,048 MB costs more than Premium EP1.").count(), 1);
});

test("the regions table filters, sorts and downloads", async () => {
  const page = await open("#plan=premium&view=regions");
  assert.equal(await page.locator("[data-region]").count(), 73);
  await page.getByRole("switch", { name: "Only where" }).check();
  await field(page, "filter").fill("europe");
  await click(page, "Compute");
  const regions = await page.locator("[data-region]").evaluateAll((rows) => rows.map((row) => row.dataset.region));
  const costs = regions.map(ep1).filter(Boolean);
  assert.deepEqual([regions.length, costs], [9, costs.toSorted((a, b) => a - b)]);
  const lines = (await download(page, "Download CSV")).split("\r\n");
  assert.equal(
    lines.find((line) => line.startsWith("westeurope")),
    `westeurope,West Europe,${cents(2 * ep1("westeurope"))},Yes,Not listed,Yes,Yes,Yes,North Europe,100,`,
  );
});

test("a pasted Flex list settles a region, is marked as the user's, and stays in the link", async () => {
  const page = await open("#plan=flex&region=westeurope&view=regions");
  await field(page, "pasted-regions").fill('[{"name": "eastus"}, {"name": "uksouth"}');
  assert.match(await page.getByRole("alert").innerText(), /cut short/);
  await field(page, "pasted-regions").fill("Region\n------\neastus\nwesteurope");
  await page.getByText("Flex your own list").waitFor();
  await showView(page, "Plan");
  await ready(await page.reload().then(() => page));
  assert.equal((await results(page)).verdict, "zone-redundant");
  assert.equal(await page.getByText("From the list that you pasted").count(), 1);
});

test("a zone drill runs by mouse", async () => {
  const page = await open("#plan=premium&instances=4&peak=3&view=outage");
  await click(page, /Zone 1/);
  assert.equal(await status(page), "interrupted");
  await click(page, "Replacing");
  assert.match(await headline(page), /serving on 4 instances/);
  await page.getByRole("switch", { name: "Replacements arrive" }).uncheck();
  assert.equal(await status(page), "short");
  await click(page, `Over-provision +${shown(ep1("eastus"))} a month`);
  assert.match(await headline(page), /serving on 3 instances\./);
});

test("a zone drill runs by keyboard, and plays by itself", async () => {
  const page = await open("#plan=premium&storage=lrs&view=outage");
  await page.clock.install();
  await page.getByRole("button", { name: /Zone 1/ }).focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.deepEqual([await status(page), (await fragment(page)).includes("fail-zone=2")], ["down-storage", true]);
  await page.getByRole("button", { name: "Play" }).press("Space");
  await page.clock.runFor(10_000);
  assert.match(await headline(page), /Zone 2 is back/);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Play");
});

test("the user's ticks go into the link", async () => {
  const page = await open("#plan=flex&view=outage");
  await page.getByRole("checkbox", { name: "Health alerts" }).check();
  await page.getByRole("checkbox", { name: "idempotent" }).check();
  await page.getByRole("checkbox", { name: "Health alerts" }).uncheck();
  assert.match(await fragment(page), /done=idempotency$/);
});

for (const [means, activate] of [
  ["mouse", (button) => button.click()],
  ["keyboard", (button) => button.press("Enter")],
]) {
  test(`a region fails over by ${means}`, async () => {
    const page = await open("#plan=premium&region=northeurope&functions=http:1,eventhubs:1&view=multi-region");
    assert.deepEqual(await flowStates(page), ["both", "primary"]);
    await activate(page.getByRole("button", { name: /North Europe Primary/ }));
    assert.deepEqual(await flowStates(page), ["failing", "stopped"]);
    await activate(page.getByRole("button", { name: "Next stage" }));
    assert.deepEqual(await flowStates(page), ["secondary", "stopped"]);
    await activate(page.getByRole("button", { name: "Next stage" }));
    assert.deepEqual(await flowStates(page), ["secondary", "secondary"]);
  });
}

test("the export view shows each format, and nothing for a design that cannot be deployed", async () => {
  const page = await open("#plan=premium&view=export");
  for (const [format, words] of [
    ["Bicep", /zoneRedundant: true/],
    ["Terraform", /zone_balancing_enabled += true/],
    ["Azure CLI", /sku\.capacity=2/],
  ]) {
    await page.getByRole("radio", { name: format }).check();
    assert.match(await page.locator("[data-export]").innerText(), words);
  }
  assert.equal(await download(page, /^Download$/), await page.locator("[data-export]").textContent());
  await page.getByRole("radio", { name: /^Consumption/ }).check();
  assert.equal(await page.locator("[data-export]").count(), 0);
});

test("each region of two has its own stack", async () => {
  const page = await open("#plan=premium&region=northeurope&secondary=westeurope&view=export");
  await page.getByRole("radio", { name: "West Europe" }).check();
  assert.match(
    await page.locator("[data-export]").innerText(),
    /'my-function-app-westeurope'\nparam location string = 'westeurope'/,
  );
  assert.match(await headline(page), /Not included: Front Door/);
});

test("the decision record keeps a name as text, and its link reopens it", async () => {
  const page = await open("#plan=premium&region=eastus2&name=<b>|[x](y)&view=export&format=record");
  const record = await download(page, /^Download$/);
  assert.match(record, /^# Reliability decision: \\<b\\>\\\|\\\[x\\\]\(y\)\n/);
  assert.deepEqual(record.match(/(?<=^## ).*/gm), [
    "The design",
    "The ladder for this workload",
    "The bill",
    "Findings",
    "Still to confirm",
    "Assumptions",
    "Sources",
  ]);
  assert.match(record, /```text\nZone 1 {2}■ 1\n/);
  await page.goto(record.match(/<(http[^>]*)>\)\n$/)[1]);
  assert.equal(await page.locator(".record h2").innerText(), "Reliability decision: <b>|[x](y)");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.getByRole("button").count(), 0);
});

test("the bill downloads as CSV, Chinese included", async () => {
  const page = await open("#plan=premium&region=eastus2&rate.eastus2.premium-vcpu=0.16&view=export&lang=zh-Hant");
  const lines = (await download(page, "下載帳單 CSV")).split("\r\n");
  assert.match(lines[0], /^\uFEFF項目,位置,/);
  assert.match(lines[1], /^vCPU,美國東部 2,1460,vCPU 小時,0\.16,233\.60,/);
});
