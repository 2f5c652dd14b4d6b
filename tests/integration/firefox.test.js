// The main story in Firefox. Playwright drives only its own build of it, so this uses Puppeteer.
import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "../../tools/static-server.js";
import { cents, ep1 } from "../browser/support/prices.js";

const server = await serve({ "/zonewise/": "dist" });
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  defaultViewport: { width: 1280, height: 900 },
});
after(async () => {
  await browser.close();
  server.close();
});

test("plan, drill, audit and export", async () => {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(`${server.origin}/zonewise/#plan=premium&sku=EP1&region=eastus2&zr=on&instances=1`);
  await page.waitForSelector(`[data-ready] [data-result="compute-monthly"][value="${cents(2 * ep1("eastus2"))}"]`, {
    visible: true,
  });

  await page.click('[name="instances"]', { count: 3 });
  await page.keyboard.type("4");
  await page.waitForSelector('[data-result="zone-spread"][value="2,1,1"]');
  assert.match(await page.evaluate(() => location.hash), /instances=4$/);

  await page.click('.tab[data-value="outage"]');
  await page.locator("button.zone").click();
  await page.waitForSelector('[data-status="interrupted"]');

  await page.click('.tab[data-value="audit"]');
  await (
    await page.waitForSelector("input[type=file]")
  ).uploadFile(path.resolve("tests/fixtures/imports/terraform-plan.json"));
  await page.waitForSelector('[data-plans-found="3"]');

  await page.click('.tab[data-value="export"]');
  assert.match(await (await page.waitForSelector("[data-export]")).evaluate((code) => code.textContent), /capacity: 4/);
  assert.deepEqual(errors, []);
});

test("the element", async () => {
  server.pages.set(
    "/portal.html",
    `<script type="module" src="zonewise/zonewise.js"></script><zonewise-planner scenario="plan=flex&view=compare"></zonewise-planner>`,
  );
  const page = await browser.newPage();
  await page.goto(`${server.origin}/portal.html`);
  await page.waitForSelector("zonewise-planner >>> [data-recommended]", { visible: true });
  assert.equal(await page.$eval("zonewise-planner", (element) => element.result.billedInstances), 2);
});
