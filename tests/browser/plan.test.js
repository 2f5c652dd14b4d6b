import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { EXAMPLE_RATES, cents, ep1, idleFlex, newestPriceDate, oldestPriceDate } from "./support/prices.js";
import { click, field, follow, fragment, headline, open, ready, results } from "./support/site.js";

test("one EP1 with zone redundancy is billed as two", async () => {
  const page = await open(`#plan=premium&sku=EP1&region=eastus2&zr=on&instances=1&${EXAMPLE_RATES.premium}`);
  assert.deepEqual(await results(page), {
    verdict: "zone-redundant",
    "compute-monthly": "291.85",
    "zr-extra-monthly": "145.93",
    "over-nonzonal-monthly": "145.93",
    "region-support": "yes",
    "billed-instances": "2",
    "zone-spread": "1,1,0",
    survivors: "1",
  });
  assert.match(await page.locator("table").innerText(), /2 × 1 vCPU × 730 h × \$0\.16/);
});

test("Microsoft's Flex example comes out to the cent", async () => {
  const page = await open(
    `#plan=flex&region=eastus&zr=off&executions=105120000&duration=250&concurrency=1&grant=off&${EXAMPLE_RATES.flex}`,
  );
  assert.equal((await results(page))["compute-monthly"], "1408.61");
});

test("every region gives its own support and its own price, or says that it has none", async () => {
  const page = await open();
  const regions = fs
    .readFileSync("data/regions.tsv", "utf8")
    .trim()
    .split("\n")
    .filter((line) => !line.startsWith("#"));
  const [columns, ...rows] = regions.map((line) => line.split("\t"));
  for (const row of rows) {
    const support =
      row[columns.indexOf("max-windows")] === "0" ? "no" : row[columns.indexOf("premium-zr")].replace("?", "unknown");
    await follow(page, `plan=premium&os=windows&region=${row[0]}`);
    const cost = ep1(row[0]) * (support === "no" ? 1 : 2);
    const found = await results(page);
    assert.deepEqual(
      [found["region-support"], found["compute-monthly"]],
      [support, cost ? cents(cost) : "unknown"],
      row[0],
    );
  }
});

test("a plain no comes with the nonzonal cost and a design that works", async () => {
  const page = await open("#plan=premium&region=westus");
  const no = await results(page);
  assert.deepEqual(
    [no.verdict, no["zone-spread"], no["compute-monthly"], no["zr-extra-monthly"]],
    ["needs-other-region", "none", cents(ep1("westus")), undefined],
  );
  await click(page, /^Move to West US/);
  assert.equal((await results(page)).verdict, "zone-redundant");
});

test("a fix clears its finding", async () => {
  const page = await open("#plan=premium&storage=lrs&peak=4");
  await click(page, "Use ZRS");
  await click(page, "Over-provision");
  assert.equal(await page.locator('[data-rule~="ST-2"], [data-rule~="CAP-1"]').count(), 0);
  assert.match(await fragment(page), /storage=zrs.*instances=6/);
});

test("a missing price can be typed, and the link keeps it", async () => {
  const page = await open("#plan=premium&region=chinanorth3");
  assert.equal((await results(page))["compute-monthly"], "unknown");
  await field(page, "rate.chinanorth3.premium-vcpu").pressSequentially("0.2");
  await field(page, "rate.chinanorth3.premium-memory").pressSequentially("0,01");
  await ready(await page.reload().then(() => page));
  // 2 × 730 × (0.2 + 3.5 × 0.01)
  assert.equal((await results(page))["compute-monthly"], "343.10");
});

test("the result's value stays in USD a month, whatever is shown", async () => {
  const page = await open(`#currency=EUR&fx=0.5&period=year&${EXAMPLE_RATES.premium}`);
  assert.equal((await results(page))["compute-monthly"], "291.85");
  assert.match(await headline(page), /EUR 1,751\.12 a year/);
});

test("functions become scale groups, which can be named", async () => {
  const page = await open("#plan=flex");
  await field(page, "functions.queue").fill("2");
  await field(page, "rename.1").fill("Orders");
  await page.keyboard.press("Tab");
  await page.keyboard.type("3");
  assert.equal(await fragment(page), "plan=flex&functions=http:1,queue:2&groups=http:0,function:Orders:3");
  assert.equal((await results(page))["compute-monthly"], cents(7 * idleFlex("eastus")));
});

test("every example opens without a problem", async () => {
  const page = await open();
  await page.getByText("Examples").click();
  const links = new Set();
  await page.locator(".examples").waitFor();
  for (const example of await page.locator(".examples button").all()) {
    await example.click();
    await ready(page);
    assert.equal(await page.getByRole("alert").count(), 0);
    links.add(await fragment(page));
  }
  assert.equal(links.size, 5);
});

test("the page says when its prices are over 90 days old", async () => {
  const page = await open();
  const staleOn = async (date, days) => {
    await page.clock.setFixedTime(Date.parse(date) + days * 86_400_000);
    await ready(await page.reload().then(() => page));
    return page.locator("[data-stale]").count();
  };
  assert.deepEqual([await staleOn(oldestPriceDate, 90), await staleOn(newestPriceDate, 91)], [0, 1]);
});
