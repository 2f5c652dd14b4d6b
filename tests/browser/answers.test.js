// Designs that a view could easily misreport. tests/native/answers.rs has the engine's side of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { evaluate } from "../../dist/api.js";
import { cents, ep1, shown } from "./support/prices.js";
import { click, download, follow, headline, open, results } from "./support/site.js";

const OFFICE = "executions=200/s&duration=300&shape=office";
const MIXED = "plan=premium&sku=EP1&region=eastus2&functions=http:1,servicebus:2,durable:3&view=multi-region";
const text = (page) => page.locator("main").innerText();

test("after Set to 2, zone redundancy still costs the second instance", async () => {
  const page = await open();
  await click(page, "Set to 2");
  const found = await results(page);
  assert.deepEqual([found["over-nonzonal-monthly"], found["zr-extra-monthly"]], [cents(ep1("eastus2")), "0.00"]);
  assert.ok((await headline(page)).includes(`zone redundancy adds ${shown(ep1("eastus2"))}`));
  assert.deepEqual(
    await page.locator(".bars strong").allInnerTexts(),
    [1, 2].map((count) => shown(count * ep1("eastus2"))),
  );
});

test("a fix names the storage that it changes, and its price is the change in the whole bill", async () => {
  const link = "plan=premium&region=westeurope&zr=off&storage=grs&storage-gb=5000";
  const page = await open(`#${link}`);
  const label = await page.getByRole("button", { name: "Switch it on" }).innerText();
  const extra = evaluate(link.replace("zr=off&storage=grs", "storage=gzrs")).totalMonthly - evaluate(link).totalMonthly;
  assert.match(label, /2 instances, GZRS host storage/);
  assert.ok(Math.abs(Number(label.match(/\+\$([\d.]+)/)[1]) - extra) < 0.011, label);
});

test("a move's price and count agree", async () => {
  const page = await open("#plan=consumption&region=westeurope&executions=3M&duration=1000&memory=512");
  const label = await page.getByRole("button", { name: "Use Premium EP1" }).innerText();
  assert.ok(label.includes(`${shown(3 * ep1("westeurope"))} a month, for an average of 3 instances`), label);
});

test("a CSV has the currency and period on screen beside USD a month", async () => {
  for (const [view, button] of [
    ["export", "Download the bill"],
    ["regions", "Download CSV"],
  ]) {
    const csv = await download(
      await open(`#plan=premium&region=westeurope&period=year&currency=EUR&fx=0.92&view=${view}`),
      button,
    );
    assert.ok(csv.includes('USD a month,"EUR a year, at 0.92 to 1 USD"'), csv);
    if (view === "regions")
      assert.ok(csv.includes(`,${cents(2 * ep1("westeurope"))},${cents(2 * ep1("westeurope") * 12 * 0.92)},`));
  }
});

test("each view says what it has to, and not what would mislead", async () => {
  const cases = [
    [
      "plan=flex&functions=http:5,queue:3&groups=http:3&executions=3M&duration=250&executions.function:queue2=20/s&duration.function:queue2=1.5s",
      /but the queue2 group would have 1 instance left for a peak of 2/,
    ],
    [`plan=flex&region=italynorth&memory=4096&groups=http:3&${OFFICE}`, /still carries the peak/],
    ["plan=premium&instances=3", /The switch itself costs \$0\.00.*To keep all 3 through the loss of a zone, run 5/],
    [
      "plan=premium&region=germanywestcentral&instances=2&view=compare",
      /designs survive the loss of a zone, but we have no price/,
    ],
    ["plan=flex&region=westeurope&view=compare", /Flex 2,048 MB in West Europe would be the cheapest.*To confirm it/],
    ["plan=premium&zr=off&view=compare", /If you need no zones, cheapest first/],
    [
      "plan=premium&sku=EP2&region=eastus2&view=regions&filter=Asia+Pacific&sort=cost",
      /regions that the filter leaves/,
      /East US 2, at/,
    ],
    [MIXED, /health probes/, /Probing every/],
    ["plan=flex&view=multi-region", /Probing every 255 seconds would save/],
    ["plan=premium&region=uksouth&view=multi-region&secondary=ukwest", /UK West does not offer zone redundancy/],
    [`${MIXED}&secondary=southindia`, /would not deploy this design in South India/],
    [`${MIXED}&durable-recovery=shared&fail-region=primary&failover=switched`, /Stopped until the primary returns/],
    [
      "plan=flex&region=westeurope&flex-regions=westeurope&view=export&format=record",
      /Region support: your own list/,
      /Microsoft's list of/,
    ],
  ];
  const page = await open();
  for (const [link, said, unsaid = /(?!)/] of cases) {
    assert.match(await text(await follow(page, link)), said, link);
    assert.doesNotMatch(await text(page), unsaid, link);
  }
});

test("nonzonal prices sort after zone-redundant ones", async () => {
  const page = await open("#plan=premium&sku=EP2&view=regions&filter=Asia+Pacific&sort=cost");
  const counts = await page
    .locator('[data-region]:not([data-compute-monthly="unknown"])')
    .evaluateAll((rows) => rows.map((row) => row.dataset.instances).join(""));
  assert.match(counts, /^2+1+$/);
});

test("a drill starts at the same, stated moment with zones off and on", async () => {
  const page = await open();
  for (const [fields, start] of [
    ["zr=off", "while the app is idle, with 1 instance"],
    ["zr=on", "while the app is idle, with 2 instances"],
    ["zr=off&show=peak", "in the busiest hour, with 4 instances"],
    ["zr=on&show=peak", "in the busiest hour, with 4 instances"],
  ]) {
    assert.ok((await text(await follow(page, `plan=premium&view=outage&${OFFICE}&${fields}`))).includes(start), fields);
  }
});

test("printed lines add up to the printed total, or the page says why not", async () => {
  const page = await open(`#${MIXED}`);
  const bill = page.locator("section", { hasText: "The bill for both regions" });
  const amounts = await bill
    .locator("td.number")
    .evaluateAll((cells) => cells.map((cell) => Number(cell.innerText.split("\n")[0].replace(/\D/g, ""))));
  const total = amounts.pop();
  assert.equal(
    (await bill.innerText()).includes("before rounding"),
    amounts.reduce((sum, amount) => sum + amount) !== total,
  );
});

test("the record says where each price came from, and warns of its age", async () => {
  const page = await open("#plan=premium&view=export&format=record");
  const { lines } = evaluate("plan=premium");
  await page.clock.setFixedTime(Date.parse(lines[0].priceDate) + 100 * 86_400_000);
  await page.reload();
  const record = await download(page, /^Download$/);
  assert.equal(
    record.includes("has not read it from Azure"),
    lines.some((line) => line.priceSource !== "api"),
  );
  assert.match(record, /over 90 days old/);
});
