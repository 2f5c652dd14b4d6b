// Builds a real MkDocs Material site from the recipe in the docs, word for word.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { serve } from "../../tools/static-server.js";
import { field, newPage, ready, results } from "../browser/support/site.js";

const project = fs.mkdtempSync(path.join(os.tmpdir(), "zonewise-mkdocs-"));
const portal = await serve({ "/": path.join(project, "site") });
after(() => {
  portal.close();
  fs.rmSync(project, { recursive: true });
});

function buildPortal() {
  const recipe = fs.readFileSync("docs/embedding.md", "utf8").split("### MkDocs Material")[1];
  const block = (language) => recipe.match(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``))[1];
  fs.cpSync("dist", path.join(project, "docs/zonewise"), { recursive: true });
  fs.writeFileSync(
    path.join(project, "mkdocs.yml"),
    block("yaml").replace(/site_url: .*/, `site_url: ${portal.origin}/`),
  );
  fs.writeFileSync(path.join(project, "docs/index.md"), "# Home\n\n[Go to the decision](decision.md)\n");
  fs.writeFileSync(path.join(project, "docs/decision.md"), `${block("markdown")}\n[Go home](index.md)\n`);
  execFileSync(process.env.MKDOCS, ["build", "--quiet", "--strict"], { cwd: project, stdio: "pipe" });
}

test("the element follows instant navigation and the dark toggle", async () => {
  buildPortal();
  const page = await newPage();
  await page.goto(portal.origin, { waitUntil: "networkidle" });
  await page.evaluate(() => (window.neverReloaded = true));
  for (const instances of ["3", "6"]) {
    await page.getByRole("link", { name: "Go to the decision" }).click();
    await ready(page);
    await field(page, "instances").fill(instances);
    assert.equal((await results(page))["billed-instances"], instances);
    // Material opens its search on "s", and goes to another page on "n" and "p".
    const search = page.getByRole("combobox", { name: "Region" });
    await search.fill("");
    await search.pressSequentially("spain");
    assert.equal(await search.inputValue(), "spain");
    await search.press("Escape");
    await page.getByRole("link", { name: "Go home" }).click();
    await page.getByRole("heading", { name: "Home" }).waitFor();
  }
  assert.equal(await page.evaluate(() => window.neverReloaded), true);

  await page.getByRole("link", { name: "Go to the decision" }).click();
  const background = () =>
    page
      .locator(".card")
      .first()
      .evaluate((card) => getComputedStyle(card).backgroundColor);
  assert.equal(await background(), "rgb(255, 255, 255)");
  await page.getByTitle("Switch to dark mode").click();
  assert.equal(await background(), "rgb(24, 29, 40)");
});
