// Locks and company settings by every route, and hosts that serve the site badly.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../tools/static-server.js";
import { SCRIPT, host, planner, result } from "./support/portal.js";
import { cents, ep1 } from "./support/prices.js";
import { click, field, follow, newPage, open, ready, results, server, showView, site } from "./support/site.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const elsewhere = await serve({});
after(() => elsewhere.close());

const cost = async (page) => (await results(page))["compute-monthly"];

async function withSettings(settings, attributes = "", { on = server, ...options } = {}) {
  on.pages.set("/portal/settings.json", settings);
  return ready(await host(SCRIPT + planner(`settings="settings.json" ${attributes}`), { on, ...options }));
}

async function followCopiedLink(page) {
  await click(page, "Copy link");
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  return ready(page);
}

test("settings may be UTF-16, with comments", async () => {
  const text = '\ufeff{ // agreed in March\n "discount": 50, }';
  for (const encoding of ["utf16le", "utf8"]) {
    const page = await withSettings(Buffer.from(text, encoding));
    assert.equal((await result(page)).computeMonthly, cents(ep1("eastus2")), encoding);
  }
});

test("a copied link carries the locks, the views and the settings", async () => {
  const page = await withSettings('{ "discount": 50 }', 'locked="region" views="plan compare"', CLIPBOARD);
  await followCopiedLink(page);
  assert.deepEqual(await page.locator(".tab").allInnerTexts(), ["Plan", "Compare"]);
  assert.deepEqual([await field(page, "region-search").isDisabled(), await cost(page)], [true, cents(ep1("eastus2"))]);
  await click(page, "Embed");
  assert.match(await page.locator(".panels code").first().innerText(), /views="plan compare" locked="region"/);
});

test("a lock holds through an edited fragment, a reload, the search, a second region and another plan", async () => {
  const page = await open("?locked=region#plan=premium&region=uksouth");
  await follow(page, "plan=premium&region=westeurope&regions=europe&secondary=eastus&view=export");
  await ready(await page.reload().then(() => page));
  const code = await page.locator("[data-export]").innerText();
  assert.deepEqual([/uksouth/.test(code), /westeurope|eastus/.test(code)], [true, false]);
  await showView(page, "Compare");
  assert.equal(await field(page, "regions").first().isDisabled(), true);
  await showView(page, "Multi-region");
  assert.equal(await field(page, "secondary").isDisabled(), true);

  const sized = await open("?locked=sku,instances#plan=premium&sku=EP2");
  assert.equal(await sized.getByRole("radio", { name: /^Flex/ }).isDisabled(), true);
});

test("nothing is exported for a region that policy does not allow", async () => {
  const page = await withSettings(
    '{ "allowed-regions": ["uksouth"] }',
    'scenario="plan=premium&region=eastus&view=export"',
  );
  assert.equal(await page.locator("[data-export]").count(), 0);
});

test("another currency than the company's asks for its own rate", async () => {
  const page = await withSettings('{ "currency": "EUR", "fx": 0.9 }');
  await page.getByText("Pricing", { exact: true }).click();
  await field(page, "currency").fill("GBP");
  assert.equal(await page.locator(".prompt").count(), 1);
  assert.doesNotMatch(await page.locator(".answer").innerText(), /£|GBP/);
});

test("an element on another origin opens in the planner with the same answer", async () => {
  const page = await withSettings('{ "discount": 50 }', "compact", { on: elsewhere });
  await page.goto(await page.getByRole("link", { name: /^Open in/ }).getAttribute("href"));
  assert.equal(await cost(await ready(page)), cents(ep1("eastus2")));
});

test("the element says that it is loading while its settings hang", async () => {
  const page = await host(SCRIPT);
  await page.route("**/slow.json", () => {});
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), planner('settings="slow.json"'));
  assert.match(await page.getByRole("status").innerText(), /Working out/);
});

test("printing the record from an element leaves out the host's page", async () => {
  const page = await ready(await host(`${SCRIPT}<h1>Portal</h1>${planner('scenario="view=export&format=record"')}`));
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await click(page, "Print");
  await page.waitForFunction(() => window.printed);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(
    [await page.locator("body > h1").isVisible(), await page.locator(".record").isVisible()],
    [false, true],
  );
});

test("a page whose script is missing, or that is opened from disk, says what to do", async () => {
  const page = await newPage({ expected: /404|file:|CORS|ERR_FAILED/ });
  await page.route("**/page-*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(`${site}#plan=flex`);
  assert.match(await page.getByRole("alert").innerText(), /Reload the page/);
  await page.unrouteAll();
  await page.goto(`${pathToFileURL("dist/index.html")}#plan=flex`);
  assert.match(await page.getByRole("alert").innerText(), /Serve this folder/);
});

test("every view loads where WebAssembly is served with the wrong type", async () => {
  const page = await newPage();
  await page.route("**/*.wasm", (route) =>
    route.fulfill({ path: `dist/${route.request().url().split("/").pop()}`, contentType: "application/octet-stream" }),
  );
  await page.goto(site);
  for (const view of ["Compare", "Regions", "Outage", "Multi-region", "Audit", "Export"]) {
    await showView(await ready(page), view);
    assert.equal(await page.locator(`#view-${view.toLowerCase()}`).count(), 1, view);
  }
});

test("a view that was once answered with a web page loads on the next try", async () => {
  const page = await newPage({ expected: /WebAssembly/ });
  const signIn = { contentType: "text/html", body: "<p>Sign in", headers: { "Cache-Control": "max-age=600" } };
  await page.route("**/view-*.wasm", (route) => route.fulfill(signIn));
  await page.goto(`${site}#plan=premium&view=compare`);
  assert.match(await page.getByRole("alert").innerText(), /could not be loaded/);
  await page.unrouteAll();
  await click(page, "Compare");
  assert.match(await page.locator("[data-recommended]").innerText(), /\$/);
});
