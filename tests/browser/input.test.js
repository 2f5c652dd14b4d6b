import assert from "node:assert/strict";
import { test } from "node:test";
import { cents, ep1 } from "./support/prices.js";
import { click, field, fragment, newPage, open, openSlowly, ready, results, site } from "./support/site.js";

const billed = async (page) => (await results(page))["billed-instances"];

test("the link mirrors the form, and Back, Forward and reload follow it", async () => {
  const page = await open();
  await field(page, "instances").fill("");
  await field(page, "instances").pressSequentially("12");
  await page.getByRole("radio", { name: "EP2" }).check();
  assert.equal(await fragment(page), "plan=premium&sku=EP2&region=eastus2&zr=on&instances=12");
  await page.goBack();
  await page.getByRole("radio", { name: "EP1", exact: true, checked: true }).waitFor();
  await page.goBack();
  await page.locator('[data-result="billed-instances"][value="2"]').waitFor();
  await page.goForward();
  await ready(await page.reload().then(() => page));
  assert.deepEqual([await billed(page), await field(page, "instances").inputValue()], ["12", "12"]);
});

test("switching plan and back loses nothing", async () => {
  const page = await open("#plan=premium&sku=EP3&instances=7");
  await page.getByRole("radio", { name: /^Flex/ }).check();
  assert.deepEqual([await billed(page), await page.getByRole("alert").count()], ["2", 0]);
  await page.getByRole("radio", { name: /^Premium/ }).check();
  assert.equal(await fragment(page), "plan=premium&sku=EP3&instances=7");
});

test("Copy link copies the address", async () => {
  const page = await open("#plan=flex", { permissions: ["clipboard-read", "clipboard-write"] });
  await click(page, "Copy link");
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site}#plan=flex`);
});

test("the region search takes any name, by keyboard or mouse, and shows support", async () => {
  const page = await open();
  const search = page.getByRole("combobox", { name: "Region" });
  for (const [name, region] of [
    ["West Europe", "westeurope"],
    ["美國東部 2", "eastus2"],
    ["uksouth", "uksouth"],
  ]) {
    await search.fill(name);
    assert.match(await fragment(page), new RegExp(`region=${region}&`));
  }
  await search.fill("korea");
  assert.match(await page.getByRole("listbox").innerText(), /Korea Central[^]*Not listed[^]*Korea South[^]*No/);
  await search.press("ArrowDown");
  await search.press("Enter");
  assert.match(await fragment(page), /region=koreasouth/);
  await search.fill("japan");
  await page.getByRole("option", { name: /Japan East/ }).click();
  assert.equal(await search.inputValue(), "Japan East");
  await search.fill("atlantis");
  await search.blur();
  assert.match(await page.getByRole("alert").innerText(), /atlantis/);
  assert.match(await fragment(page), /region=japaneast/);
});

test("bad input in a link is named, and the rest applies", async () => {
  const cases = [
    ["instances=-1", /instances “-1”: Use a whole number from 0 to 10,000/],
    ["instances=1e99", /instances “1e99”/],
    ["instances=2.5", /instances “2\.5”/],
    ["zones=<img src=x>", /zones “<img src=x>”/],
    [`name=${"x".repeat(1_000_000)}`, /name “x+…”: A link can hold at most 100 kB/],
  ];
  for (const [bad, message] of cases) {
    const page = await open(`#plan=premium&${bad}&region=eastus2`);
    assert.match(await page.getByRole("alert").innerText(), message);
    assert.equal((await results(page))["compute-monthly"], cents(2 * ep1("eastus2")));
    await click(page, "Clear it");
    assert.equal(await page.getByRole("alert").count(), 0);
  }
});

test("bad typing stays in its field, with the focus, until it is put right", async () => {
  const page = await open();
  await field(page, "instances").fill("");
  await page.keyboard.type("4x");
  assert.deepEqual([await field(page, "instances").inputValue(), await page.getByRole("alert").count()], ["4x", 1]);
  await page.keyboard.press("Backspace");
  assert.deepEqual([await billed(page), await page.getByRole("alert").count()], ["4", 0]);
});

test("the default answer is there without any script", async () => {
  const page = await newPage({ javaScriptEnabled: false });
  await page.goto(site);
  assert.equal(await page.locator('[data-result="compute-monthly"]').getAttribute("value"), cents(2 * ep1("eastus2")));
});

test("a shared link never shows the example's numbers", async () => {
  const { page, release } = await openSlowly("#plan=flex");
  assert.equal(await page.locator('[data-result="compute-monthly"]').isVisible(), false);
  await release();
  assert.equal(await page.locator('[data-result="compute-monthly"]').isVisible(), true);
});

test("what is typed before the engine arrives is kept", async () => {
  const { page, release } = await openSlowly("");
  await field(page, "instances").fill("1");
  await page.keyboard.type("2");
  assert.equal(await page.locator('[data-result="survivors"]').isVisible(), false);
  await release();
  await page.keyboard.press("Backspace");
  await page.keyboard.type("5");
  assert.equal(await billed(page), "15");
});

test("a failed load says so, for the engine and for a view", async () => {
  const page = await newPage({ expected: /fetch|ERR_FAILED/i });
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site);
  assert.match(await page.getByRole("alert").innerText(), /could not load/);

  await page.unrouteAll();
  await page.route("**/view-*.wasm", (route) => route.abort());
  await ready(await page.reload().then(() => page));
  await click(page, "Compare");
  assert.match(await page.getByRole("alert").innerText(), /view could not be loaded/);
  await page.unrouteAll();
  await click(page, "Compare");
  await page.locator("[data-recommended]").waitFor();
});

test("English readers do not download the translation, and Chinese ones get it unasked", async () => {
  const fetched = (page) =>
    page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("zh-Hant")).length);
  assert.equal(await fetched(await open()), 0);
  const page = await open("", { locale: "zh-TW" });
  assert.deepEqual([await fetched(page), await page.locator("html").getAttribute("lang")], [1, "zh-Hant"]);
  assert.match(await page.locator("main").innerText(), /可用性區域 1[^]*\d{4} 年 \d+ 月 \d+ 日/);
});
