// One design has one verdict, instance count and cost, by whichever route it is asked for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { evaluate } from "../../dist/api.js";
import { shown } from "./support/prices.js";
import { seeded } from "./support/random.js";
import { download, follow, open, results } from "./support/site.js";

const DESIGNS = 60;
const VERDICTS = {
  "zone-redundant": "Zone redundant",
  "zone-redundant-with-gaps": '"Zone redundant, with gaps"',
  "can-enable": '"Off; can be switched on"',
  "cannot-deploy": "Azure would refuse it",
  "needs-other-sku": "Needs another plan or size",
  "needs-other-region": "Needs another region",
  unknown: "Unknown",
};
const CHOICES = [
  [
    "plan=consumption&memory=512",
    "plan=flex",
    "plan=flex&memory=4096&groups=http:3&deployment-storage=lrs",
    "plan=flex&memory=512&groups=http:5",
    "plan=premium",
    "plan=premium&sku=EP2&instances=6",
    "plan=premium&apps=1,4",
    "plan=premium&instances=3&max-instances=2",
    "plan=dedicated&sku=P1v3&instances=4",
    "plan=dedicated&sku=S1",
  ],
  ["eastus", "eastus2", "uksouth", "westeurope", "westus", "koreacentral", "germanywestcentral"].map(
    (name) => `region=${name}`,
  ),
  ["zr=on", "zr=on", "zr=on&zones=2", "zr=off"],
  ["", "", "", "storage=lrs", "storage=gzrs"],
  ["", "functions=http:2,queue:2"],
  ["", "peak=3", "executions=3M&duration=300", "executions=120/s&duration=400&shape=office"],
];

const figures = (row) => row.evaluate(({ dataset }) => [dataset.verdict, dataset.instances, dataset.computeMonthly]);

test("every route gives a design the same answer", async () => {
  const [page, random, verdicts] = [await open(), seeded(2027), new Set()];
  for (let count = 0; count < DESIGNS; count++) {
    const link = CHOICES.map((choices) => choices[random(choices.length)])
      .filter(Boolean)
      .join("&");
    const api = evaluate(link);
    const expected = [api.verdict, String(api.billedInstances), api.computeMonthly ?? "unknown"];
    const view = (name) => follow(page, `${link}&view=${name}`);
    verdicts.add(api.verdict);

    const plan = await results(await view("plan"));
    assert.deepEqual([plan.verdict, plan["billed-instances"], plan["compute-monthly"]], expected, link);
    assert.deepEqual(
      [plan["carries-peak"] ?? null, plan["over-nonzonal-monthly"]],
      [api.carriesPeak, api.overNonzonalMonthly ?? "unknown"],
      link,
    );
    assert.deepEqual(await figures((await view("compare")).locator("[data-own-design] tbody tr")), expected, link);
    assert.deepEqual(await figures((await view("regions")).locator("[data-region][data-current]")), expected, link);
    if (api.deployable) {
      assert.deepEqual(
        await figures((await view("multi-region")).locator("[data-rung][data-current]")),
        expected,
        link,
      );
    }
    if (api.deployable && !link.includes("westus")) {
      await view("outage&fail-zone=1&stage=rerouted");
      assert.equal(await page.locator("[data-running]").getAttribute("data-running"), expected[1], link);
      const status = await page.locator("[data-status]").getAttribute("data-status");
      assert.equal(!status.startsWith("down"), ["zone-redundant", "unknown"].includes(api.verdict), link);
    }

    const record = await (await view("export&format=record")).locator(".record").innerText();
    const cost = api.computeMonthly ? `ompute costs ${shown(api.computeMonthly)}` : "cost is unknown";
    for (const part of [api.sentence, cost, `Billed while idle\t${api.billedInstances}`])
      assert.ok(record.includes(part), `${link}: ${part}`);
    const total = (await download(page, "Download the bill")).trim().split("\r\n").at(-1);
    assert.equal(
      total,
      `Total,,,,,${api.totalMonthly ?? "unknown"},Added up before rounding,,${VERDICTS[api.verdict]},${api.billedInstances}`,
      link,
    );
  }
  assert.equal(verdicts.size, Object.keys(VERDICTS).length);
});
