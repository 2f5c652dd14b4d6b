import assert from "node:assert/strict";
import { after, test } from "node:test";
import { serve } from "../../tools/static-server.js";
import { SCRIPT, host, planner, result } from "./support/portal.js";
import { cents, ep1, idleFlex } from "./support/prices.js";
import { click, field, fixture, open, ready, results, server } from "./support/site.js";

const STRICT_POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'">`;
const elsewhere = await serve({});
after(() => elsewhere.close());

const set = (page, name, value) =>
  page
    .locator("zonewise-planner")
    .first()
    .evaluate((element, pair) => element.setAttribute(...pair), [name, value]);

test("under a strict policy it works in every view, audit included, and leaves the host alone", async () => {
  const page = await ready(
    await host(SCRIPT + planner('scenario="plan=flex&amp;functions=http:7,queue:2"'), { head: STRICT_POLICY }),
  );
  assert.equal((await result(page)).computeMonthly, cents(6 * idleFlex("eastus")));
  await page.evaluate(() => addEventListener("zonewise-change", (event) => (window.last = event.detail)));
  await field(page, "functions.queue").fill("3");
  assert.equal(await page.evaluate(() => window.last.billedInstances), 8);
  for (const view of ["Compare", "Regions", "Outage", "Multi-region", "Export", "Audit"]) {
    await click(page, view);
    await ready(page);
  }
  await page.locator("input[type=file]").setInputFiles(fixture("listing.json"));
  await page.locator("[data-plan]").first().waitFor();
  const traces = await page.evaluate(() => [
    location.hash,
    document.title,
    localStorage.length,
    sessionStorage.length,
    document.styleSheets.length,
    history.length,
  ]);
  assert.deepEqual(traces, ["#own-anchor", "Portal", 0, 0, 0, 2]);
});

test("from another origin it works too, audit included", async () => {
  const page = await ready(await host(SCRIPT + planner('scenario="view=audit"'), { on: elsewhere }));
  await page.locator("input[type=file]").setInputFiles(fixture("listing.json"));
  await page.locator('[data-plans-found="2"]').waitFor();
});

test("changing an attribute updates it", async () => {
  const page = await ready(await host(SCRIPT + planner()));
  await set(page, "scenario", "plan=premium&instances=5&storage=lrs");
  assert.equal((await results(page))["billed-instances"], "5");
  await set(page, "views", "plan outage");
  assert.deepEqual(await page.locator(".tab").allInnerTexts(), ["Plan", "Outage"]);
  await set(page, "locked", "region, storage");
  const disabled = [
    page.getByRole("combobox", { name: "Region" }),
    page.getByRole("button", { name: "Use ZRS" }),
    field(page, "instances"),
  ];
  assert.deepEqual(await Promise.all(disabled.map((control) => control.isDisabled())), [true, true, false]);
  await set(page, "lang", "zh-TW");
  await page.getByText("複製連結").waitFor();
  await set(page, "compact", "");
  assert.equal(await page.locator("input, button").count(), 0);
  await set(page, "views", "plan chart");
  assert.match(await page.getByRole("alert").innerText(), /views「chart」/);
});

test("it takes its theme from the page, an attribute or custom properties, and its layout from its own width", async () => {
  const page = await ready(await host(SCRIPT + planner('style="width:400px;--zonewise-accent:rgb(1,2,3)"')));
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], name);
  assert.deepEqual(
    [await style(".card", "backgroundColor"), await style(".zone .chip", "backgroundColor")],
    ["rgb(255, 255, 255)", "rgb(1, 2, 3)"],
  );
  await page.evaluate(() => (document.body.style.colorScheme = "dark"));
  assert.notEqual(await style(".card", "backgroundColor"), "rgb(255, 255, 255)");
  await set(page, "theme", "light");
  assert.equal(await style(".card", "backgroundColor"), "rgb(255, 255, 255)");
  assert.equal((await style(".layout", "gridTemplateColumns")).split(" ").length, 1);
});

test("hostile CSS in the host changes nothing", async () => {
  const hostile = `html{font-size:40px} *{color:red!important;font:italic 30px/3 serif!important;letter-spacing:4px!important;text-align:right!important;
    text-transform:uppercase!important;white-space:nowrap!important;direction:rtl!important} div,button,table,.card,zonewise-planner{display:inline!important}`;
  const picture = async (css) => {
    const page = await ready(await host(SCRIPT + planner(), { head: `<style>body{margin:0}${css}</style>` }));
    return page.locator(".zonewise").screenshot();
  };
  assert.ok((await picture("")).equals(await picture(hostile)));
});

test("twenty are independent, share one download, and start only near the viewport", async () => {
  const twenty = Array.from({ length: 20 }, (_, index) =>
    planner(`scenario="plan=premium&amp;instances=${index + 2}"`),
  );
  const page = await ready(await host(SCRIPT + twenty.join("")));
  const billed = () =>
    page
      .locator("zonewise-planner")
      .evaluateAll((all) => all.map((element) => element.result?.billedInstances ?? null));
  assert.equal((await billed())[19], null);
  for (const element of await page.locator("zonewise-planner").all()) {
    await element.scrollIntoViewIfNeeded();
    await ready(element);
  }
  await field(page, "instances").first().fill("50");
  assert.deepEqual(await billed(), [50, ...Array.from({ length: 19 }, (_, index) => index + 3)]);
  assert.equal(
    await page.evaluate(
      () => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".wasm")).length,
    ),
    1,
  );
});

test("it survives being moved, and being put back", async () => {
  const page = await ready(await host(`${SCRIPT}${planner()}<aside></aside>`));
  await field(page, "instances").fill("9");
  await page.evaluate(() => document.querySelector("aside").append(document.querySelector("zonewise-planner")));
  assert.equal((await result(page)).billedInstances, 9);
  await page.evaluate(async () => {
    const element = document.querySelector("zonewise-planner");
    element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    window.leftOver = element.shadowRoot.querySelectorAll(".card").length;
    document.body.append(element);
  });
  await ready(page);
  assert.deepEqual([await page.evaluate(() => window.leftOver), (await result(page)).billedInstances], [0, 9]);
});

test("500 mounts and removals do not grow memory", async () => {
  const watch = `<script>const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...all) => instantiate(...all).then((made) => ((window.memory ??= made.instance.exports.memory), made));</script>`;
  const page = await host(SCRIPT, { head: watch });
  const devtools = await page.context().newCDPSession(page);
  const usageAfter = async (count) => {
    const wasm = await page.evaluate(async (count) => {
      for (let turn = 0; turn < count; turn++) {
        const element = document.body.appendChild(document.createElement("zonewise-planner"));
        await new Promise((resolve) => element.addEventListener("zonewise-change", resolve));
        element.remove();
      }
      await new Promise((resolve) => setTimeout(resolve, 100));
      return window.memory.buffer.byteLength;
    }, count);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const [{ nodes, jsEventListeners }, { usedSize }] = [
      await devtools.send("Memory.getDOMCounters"),
      await devtools.send("Runtime.getHeapUsage"),
    ];
    return { wasm, nodes, jsEventListeners, usedSize };
  };
  const [before, after] = [await usageAfter(50), await usageAfter(500)];
  assert.deepEqual(
    [after.wasm, after.nodes, after.jsEventListeners],
    [before.wasm, before.nodes, before.jsEventListeners],
  );
  assert.ok(after.usedSize < before.usedSize + 300_000, `${before.usedSize} to ${after.usedSize}`);
});

test("company settings change the figures, and say so", async () => {
  const settings = {
    discount: 10,
    "allowed-regions": ["europe"],
    scenario: { plan: "premium", region: "westeurope" },
    rate: { northeurope: { "premium-vcpu": 0.125 } },
  };
  server.pages.set("/portal/settings.json", `\uFEFF${JSON.stringify(settings)}`);
  const page = await ready(await host(SCRIPT + planner('settings="settings.json"')));
  assert.equal((await result(page)).computeMonthly, cents(2 * 0.9 * ep1("westeurope")));
  assert.match(await page.locator(".frame").innerText(), /Your company's terms apply[^]*less your company's 10%/);
  await set(page, "scenario", "region=northeurope");
  assert.match(await page.locator("table").innerText(), /Your company's rate[^]*× \$0\.125/);
  await page.getByRole("combobox", { name: "Region" }).fill("us");
  assert.equal(await page.getByRole("option", { name: /East US/ }).count(), 0);
});

test("broken settings give an error that names the key, and no prices", async () => {
  const cases = [
    ['{"discount": "lots"}', /discount “lots”/],
    ['{"rates": {"eastus": 1}}', /rates\.eastus/],
    ['{"discount": 5,,}', /settings\.json: .*JSON/],
    [undefined, /HTTP 404/],
  ];
  for (const [text, message] of cases) {
    server.pages.set("/portal/settings.json", text);
    const page = await host(SCRIPT + planner('settings="settings.json"'), { expected: /404/ });
    assert.match(await page.getByRole("alert").innerText(), message);
    assert.deepEqual([await results(page), await result(page)], [{}, null]);
  }
});

test("the Embed button's snippets work as they are, the iframe in a sandbox", async () => {
  const source = await open("#plan=premium&instances=4&name=a%22b");
  await click(source, "Embed");
  const [element, iframe] = await source.locator(".panels code").allInnerTexts();
  assert.equal((await result(await ready(await host(element, { on: elsewhere })))).billedInstances, 4);

  const listen = `<script>addEventListener("message", ({ data }) => (document.querySelector("iframe").height = data.height))</script>`;
  const page = await host(listen + iframe.replace('allow="clipboard-write"', 'sandbox="allow-scripts"'), {
    on: elsewhere,
    expected: /clipboard/i,
  });
  const frame = await ready(page.frameLocator("iframe"));
  await field(frame, "instances").fill("6");
  assert.deepEqual([(await results(frame))["billed-instances"], await frame.locator("h1, footer").count()], ["6", 0]);
  await click(frame, "Copy link");
  assert.match(await frame.locator("textarea").inputValue(), /zonewise\/#plan=premium&instances=6/);
  const height = await frame.locator("#planner").evaluate((planner) => planner.offsetHeight);
  await page.locator(`iframe[height="${height}"]`).waitFor();
});
