// The engine for scripts, in a browser or in Node. Importing it loads the engine, so `evaluate` is synchronous.
import init, { evaluate as calculate } from "#calculator";
import { addressOf } from "./addresses.js";
import { fetchModule } from "./modules.js";

const engine = addressOf(BUILD.calculator);
// Node cannot fetch a file. The specifier is in a variable so that bundlers for the browser leave it alone.
const files = "node:fs/promises";
await init({
  module_or_path: engine.protocol === "file:" ? (await import(files)).readFile(engine) : fetchModule(BUILD.calculator),
});

export class ScenarioError extends Error {
  name = "ScenarioError";

  /** @param {import("./types.js").Problem[]} problems */
  constructor(problems) {
    super(problems.map((problem) => problem.message).join("\n"));
    this.field = problems[0].field;
    this.problems = problems;
  }
}

/** @type {typeof import("./types.js").evaluate} */
export function evaluate(scenario, { settings = {} } = {}) {
  try {
    return calculate(scenario, settings);
  } catch (refusal) {
    throw Array.isArray(refusal) ? new ScenarioError(refusal) : refusal;
  }
}
