// The release build, served under a sub-path and opened in Chromium.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, afterEach } from "node:test";
import { launchChromium } from "../../../tools/chromium.js";
import { serve } from "../../../tools/static-server.js";

export const server = await serve({ "/docs/zonewise/": "dist" });
export const site = `${server.origin}/docs/zonewise/`;
const browser = await launchChromium();

let contexts = [];
let complaints = [];

afterEach(async () => {
  await Promise.all(contexts.map((context) => context.close()));
  const seen = complaints;
  [contexts, complaints] = [[], []];
  assert.deepEqual(seen, []);
});
after(async () => {
  await browser.close();
  server.close();
});

/** Any script error, policy violation or request that leaves this machine fails the test, unless it is `expected`. */
export async function newPage({ expected = /^$/, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, locale: "en-US", ...options });
  contexts.push(context);
  context.setDefaultTimeout(15_000);
  const page = await context.newPage();
  const complain = (text) => expected.test(text) || complaints.push(text);
  page.on("pageerror", (error) => complain(error.message));
  page.on(
    "console",
    (message) => message.type() === "error" && !/favicon/.test(message.location().url) && complain(message.text()),
  );
  page.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || complain(request.url()));
  return page;
}

export async function ready(page) {
  await page.locator("[data-ready]").first().waitFor();
  return page;
}

export async function open(link = "", options = {}) {
  const page = await newPage(options);
  await page.goto(site + link);
  return ready(page);
}

/** Opens the page with its WebAssembly held back until `release` is called. */
export async function openSlowly(link) {
  const page = await newPage();
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  await page.route("**/planner-*.wasm", (route) => promise.then(() => route.continue()));
  await page.goto(site + link, { waitUntil: "domcontentloaded" });
  return { page, release: () => (resolve(), ready(page)) };
}

/** Opens another link in a page that is already running. */
export async function follow(page, link) {
  await page.evaluate(
    (link) => new Promise((done) => (addEventListener("hashchange", done), (location.hash = link))),
    link,
  );
  return ready(page);
}

export async function showView(page, name) {
  await page.locator(".tabs").getByRole("button", { name, exact: true }).click();
  await ready(page);
}

export function results(scope) {
  return scope
    .locator("[data-result]")
    .evaluateAll((all) => Object.fromEntries(all.map((data) => [data.dataset.result, data.value])));
}

export const headline = (page) => page.locator(".answer").first().innerText();
export const fragment = (page) => page.evaluate(() => location.hash.slice(1));
export const field = (page, name) => page.locator(`[name="${name}"]`);
export const click = (page, name) => page.getByRole("button", { name }).first().click();

/** The text of the file that a click on this button downloads. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), click(page, name)]);
  return fs.readFileSync(await file.path(), "utf8");
}

export const fixture = (name) => `tests/fixtures/imports/${name}`;
