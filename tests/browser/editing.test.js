// No edit loses or moves anything.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cents, idleFlex } from "./support/prices.js";
import { click, field, fragment, open, openSlowly, ready, results, showView } from "./support/site.js";

const FLEX = "#plan=flex&region=eastus&functions=http:5,queue:3,timer:1";

const link = async (page) => Object.fromEntries(new URLSearchParams(await fragment(page)));
const choosePlan = (page, name) =>
  page
    .getByRole("radio", { name })
    .check()
    .then(() => ready(page));
const nameBox = (page, name) => page.getByLabel(`Name of the function ${name}`, { exact: true });
const reload = (page) => page.reload().then(() => ready(page));

async function typeOver(box, text) {
  await box.click();
  await box.page().keyboard.press("ControlOrMeta+a");
  await (text ? box.page().keyboard.type(text) : box.page().keyboard.press("Backspace"));
}

test("retyping a count changes only the count", async () => {
  const page = await open(`${FLEX}&executions=200/s&duration=250`);
  const before = await link(page);
  await field(page, "functions.http").press("End");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("6");
  assert.deepEqual(await link(page), { ...before, functions: "http:6,queue:3,timer:1" });
});

test("a renamed function goes when its trigger's count does", async () => {
  const page = await open(FLEX);
  await typeOver(nameBox(page, "timer1"), "nightly");
  assert.match(await fragment(page), /nightly/);
  await typeOver(field(page, "functions.timer"), "0");
  assert.equal((await results(page))["compute-monthly"], cents(8 * idleFlex("eastus")));
  assert.doesNotMatch(await fragment(page), /nightly/);
});

test("typing 12 deletes nothing on its way through 1", async () => {
  const page = await open(`${FLEX}&groups=function:queue2:6,function:queue3:4`);
  await typeOver(field(page, "functions.queue"), "12");
  const { functions, groups } = await link(page);
  assert.deepEqual([functions, groups], ["http:5,queue:12,timer:1", "function:queue2:6,function:queue3:4"]);
});

test("the traffic boxes follow a function through a rename", async () => {
  const page = await open(`${FLEX}&executions=3M&duration=250&group=function:queue2`);
  await typeOver(nameBox(page, "queue2"), "orders");
  await typeOver(page.getByLabel(/^Executions\s*A month/), "9M");
  const now = await link(page);
  assert.deepEqual([now.executions, now["executions.function:orders"]], ["3M", "9M"]);
});

test("a bad name is refused, and correcting it keeps the function's settings", async () => {
  const settings = "groups=function:queue2:6&executions.function:queue2=2M&duration.function:queue2=900";
  const page = await open(`${FLEX}&${settings}`);
  const [before, figures, box] = [await link(page), await results(page), field(page, "rename.2")];
  for (const bad of ["a,b", "", "queue3"]) {
    await typeOver(box, bad);
    assert.deepEqual([await link(page), await box.getAttribute("aria-invalid")], [before, "true"], bad);
  }
  await typeOver(box, "orders");
  assert.deepEqual([(await link(page))["executions.function:orders"], await results(page)], ["2M", figures]);
});

test("every peak that counts on a shared plan can be seen and changed", async () => {
  const page = await open(`${FLEX}&peak.function:queue2=6`);
  await choosePlan(page, /^Premium/);
  await typeOver(field(page, "peak"), "2");
  assert.equal(await field(page, "peak.function:queue2").inputValue(), "6");
  await typeOver(field(page, "peak.function:queue2"), "");
  // Three instances are the fewest that leave two in the other zones.
  assert.equal((await results(page))["provision-for-peak"], "3");
});

test("adopting Compare's design keeps every app", async () => {
  const page = await open("#plan=premium&sku=EP2&apps=2,2,2&view=compare");
  await click(page, "Use this design");
  await page.getByText("Apps and functions").click();
  await page.locator(".apps").waitFor({ state: "attached" });
  assert.equal(await page.locator(".apps .remove").count(), 3);
});

test("a plan's settings outlast another plan and a reload", async () => {
  const page = await open(`${FLEX}&memory=4096&deployment-storage=lrs`);
  await choosePlan(page, /^Premium/);
  await choosePlan(await reload(page), /^Flex/);
  const { verdict, "compute-monthly": cost } = await results(page);
  assert.deepEqual([verdict, cost], ["zone-redundant-with-gaps", cents(20 * idleFlex("eastus"))]);
});

test("an example keeps the user's terms and period", async () => {
  const page = await open("#plan=premium&currency=EUR&fx=0.9&discount=12&period=year");
  await page.getByText("Examples", { exact: true }).click();
  await page.locator(".examples button").nth(1).click();
  const { plan, currency, fx, discount, period } = await link(page);
  assert.deepEqual([plan, currency, fx, discount, period], ["flex", "EUR", "0.9", "12", "year"]);
});

test("the operating system on screen stays with another plan", async () => {
  const page = await open("#plan=consumption");
  await choosePlan(page, /^Dedicated/);
  assert.equal(await page.getByRole("radio", { name: "Windows" }).isChecked(), true);
});

test("the region box takes only what names a region", async () => {
  const page = await open("#plan=premium&region=uksouth");
  for (const [text, key, region] of [
    ["East US 3", "Tab", "uksouth"],
    ["West US", "Escape", "uksouth"],
    ["north eu", "Tab", "northeurope"],
    ["(Europe) West Europe", "Tab", "westeurope"],
  ]) {
    await typeOver(field(page, "region-search"), text);
    await page.keyboard.press(key);
    assert.equal((await link(page)).region, region, text);
  }
});

test("a control stays under the finger", async () => {
  const phone = await open("#plan=premium&sku=EP1&zr=on&storage=lrs", { viewport: { width: 390, height: 1200 } });
  const { x, y } = await phone.getByRole("switch", { name: "Zone redundancy" }).boundingBox();
  for (const zr of ["off", "on"]) {
    await phone.mouse.click(x + 10, y + 10);
    await phone.evaluate(() => new Promise((done) => setTimeout(done, 50)));
    assert.deepEqual([(await link(phone)).zr, (await link(phone)).sku], [zr, "EP1"]);
  }

  const page = await open("#plan=premium&instances=3&peak=3&storage=lrs");
  await page.getByRole("button", { name: /^Use ZRS/ }).dblclick();
  assert.deepEqual([(await link(page)).storage, (await link(page)).instances], ["zrs", "3"]);
});

test("executions without a duration get a prompt, and no error", async () => {
  const page = await open();
  await page.getByText("Traffic and peak").click();
  await typeOver(field(page, "executions"), "3M");
  assert.deepEqual([await page.getByRole("alert").count(), await page.locator(".prompt").count()], [0, 1]);
});

test("every click before the engine arrives counts", async () => {
  const { page, release } = await openSlowly("");
  for (let turn = 0; turn < 3; turn++) await click(page, "One instance more");
  await release();
  await page.locator("html:not([data-pending])").waitFor();
  assert.equal(await field(page, "instances").inputValue(), "4");
});

test("apps have names, functions and always-ready counts of their own", async () => {
  const page = await open("#plan=premium&instances=2&functions=http:2");
  await click(page, "Add an app");
  await typeOver(field(page, "app.2.name"), "billing");
  await typeOver(field(page, "always-ready.2"), "5");
  await page.getByLabel("Trigger of the new function").selectOption("queue");
  await click(page, "Add a function");
  const now = await link(await reload(page));
  assert.deepEqual([now.functions, now["app.2.functions"], now.apps], ["http:2", "http:1,queue:1", "-,5"]);
  assert.equal((await results(page))["billed-instances"], "5");
  await showView(page, "Export");
  assert.match(await page.locator("[data-export]").innerText(), /billing/);
});

test("removing a function leaves the page where it is, with the focus on the next row", async () => {
  const page = await open("#plan=flex&functions=http:12,queue:3");
  const remove = page.getByRole("button", { name: "Remove queue2" });
  await remove.scrollIntoViewIfNeeded();
  const scrolled = await page.evaluate(() => scrollY);
  await remove.click();
  await page.locator('[aria-label="Remove queue3"]:focus').waitFor();
  assert.ok(scrolled > 100 && Math.abs((await page.evaluate(() => scrollY)) - scrolled) < 100);
});

test("Escape undoes what was typed, and a blank count removes nothing", async () => {
  const page = await open(`${FLEX}&groups=function:orders:4`);
  const before = await link(page);
  for (const [text, key] of [
    ["0", "Escape"],
    ["", "Tab"],
  ]) {
    await typeOver(field(page, "functions.queue"), text);
    await page.keyboard.press(key);
    assert.deepEqual(await link(page), before, key);
  }
});

test("a fold that the user has opened stays open through an edit", async () => {
  const page = await open();
  await page.getByText(/^From Microsoft's list/).click();
  await typeOver(field(page, "instances"), "5");
  assert.equal(await page.locator("#view-plan .command").isVisible(), true);
});
