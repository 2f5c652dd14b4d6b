// The engine for scripts, in a browser or in Node. Importing it loads the engine, so `evaluate` is synchronous.
import init, { Calculator } from "#planner";
import { assetUrl } from "./assets.js";
import { toFragment } from "./fields.js";

const engine = assetUrl(BUILD.engine);
// Node cannot fetch a file. The specifier is in a variable so that bundlers for the browser leave it alone.
const files = "node:fs/promises";
await init({ module_or_path: engine.protocol === "file:" ? (await import(files)).readFile(engine) : engine });
const calculator = new Calculator();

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
  /** @type {import("./types.js").Result} */
  let result;
  try {
    result = calculator.evaluate(typeof scenario === "string" ? scenario : toFragment(scenario), toFragment(settings));
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    const [field, ...message] = refusal.split("\n");
    throw new ScenarioError([{ field, message: message.join("\n") }]);
  }
  // A page shows bad input beside the answer. A script has nobody to show it to.
  if (result.problems.length > 0) throw new ScenarioError(result.problems);
  return result;
}
