// A page of somebody else's, with the element in it.
import { newPage, server, site } from "./site.js";

export const SCRIPT = `<script type="module" src="${site}zonewise.js"></script>`;

export async function host(body, { on = server, head = "", ...options } = {}) {
  on.pages.set(
    "/portal/index.html",
    `<!doctype html><html lang="en"><head><title>Portal</title>${head}</head><body>${body}</body></html>`,
  );
  const page = await newPage(options);
  await page.goto(`${on.origin}/portal/#own-anchor`);
  return page;
}

export const planner = (attributes = "") => `<zonewise-planner ${attributes}></zonewise-planner>`;
export const result = (page) =>
  page
    .locator("zonewise-planner")
    .first()
    .evaluate((element) => element.result);
