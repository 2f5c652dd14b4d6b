// Runs the main job outside the checkout, as each kind of dependency.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { serve } from "../../tools/static-server.js";
import { cents, ep1 } from "../browser/support/prices.js";
import { newPage, ready, results } from "../browser/support/site.js";

const EXPECTED = cents(2 * ep1("eastus2"));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "zonewise-package-"));
const repository = path.join(scratch, "zonewise.git");
// Shared, so that the dependencies are compiled once and not for each consumer.
const env = { ...process.env, CARGO_TARGET_DIR: path.resolve("target/consumers") };
const run = (cwd, program, ...options) =>
  execFileSync(program, options, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });

/** A repository of the files as they are now, committed or not. */
before(() => {
  for (const file of run(".", "git", "ls-files", "--cached", "--others", "--exclude-standard").trim().split("\n")) {
    if (fs.existsSync(file)) fs.cpSync(file, path.join(repository, file));
  }
  run(repository, "git", "init", "--quiet");
  run(repository, "git", "add", "--all");
  run(
    repository,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.org",
    "commit",
    "--quiet",
    "--message=Snapshot",
  );
});
after(() => fs.rmSync(scratch, { recursive: true }));

function project(name, files) {
  const folder = path.join(scratch, name);
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), text);
  }
  return folder;
}

async function useThroughNpm(name, source) {
  const folder = project(name, {
    "package.json": '{ "type": "module" }',
    "table.js":
      'import { evaluate } from "zonewise";\nconsole.log(evaluate({ plan: "premium", region: "eastus2" }).computeMonthly);',
    "types.ts":
      'import { evaluate } from "zonewise";\nconst cost: string | null = evaluate("").computeMonthly;\n// @ts-expect-error\nevaluate({ plan: "free" });',
    "index.html":
      '<script type="module" src="node_modules/zonewise/dist/zonewise.js"></script><zonewise-planner></zonewise-planner>',
  });
  run(folder, "npm", "install", "--no-audit", "--no-fund", source);
  assert.equal(run(folder, "node", "table.js").trim(), EXPECTED);
  run(folder, path.resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "types.ts");

  const portal = await serve({ "/": folder });
  const page = await newPage();
  try {
    for (const address of ["/", "/node_modules/zonewise/dist/"]) {
      await page.goto(portal.origin + address);
      assert.equal((await results(await ready(page)))["compute-monthly"], EXPECTED);
    }
  } finally {
    portal.close();
  }
}

function useThroughCargo(name, source) {
  const folder = project(name, {
    "Cargo.toml": `[package]\nname = "${name}"\nedition = "2024"\n\n[dependencies]\nzonewise = { ${source} }\n`,
    "src/main.rs": fs.readFileSync("examples/cost.rs", "utf8"),
  });
  assert.ok(run(folder, "cargo", "run", "--quiet").includes(`$${EXPECTED}`));
  assert.doesNotMatch(run(folder, "cargo", "tree"), /leptos|wasm-bindgen/);
}

const packed = (ending) =>
  path.resolve(
    "out",
    fs.readdirSync("out").find((file) => file.endsWith(ending)),
  );

test("npm, from the tarball", () => useThroughNpm("npm-tarball", packed(".tgz")));
test("npm, from a git URL", () => useThroughNpm("npm-git", `git+file://${repository}`));
test("Cargo, from a git URL", () => useThroughCargo("cargo-git", `git = "file://${repository}"`));
test("Cargo, from the packed crate", () => {
  run(scratch, "tar", "xzf", packed(".crate"));
  useThroughCargo("cargo-crate", `path = "../${path.basename(packed(".crate"), ".crate")}"`);
});
