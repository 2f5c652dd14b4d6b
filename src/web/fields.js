// Turns an object into a link's fields, which the engine then checks as it does any link.

/** @param {unknown} value @returns {value is Record<string, unknown>} */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} value @returns {string} */
function toText(value) {
  if (Array.isArray(value)) return value.map(toText).join(",");
  // A link refuses 1.125 as a count, since its dot might mark thousands. A number's never does.
  if (typeof value === "number") return String(value).replace(/\.\d{3}$/, "$&0");
  return isRecord(value) ? JSON.stringify(value) : String(value);
}

/** @param {string} name @param {unknown} value @returns {string[][]} */
function toFields(name, value) {
  if (value === undefined || value === null || name.startsWith("$")) return [];
  if (!isRecord(value)) return [[name, toText(value)]];
  if (name === "scenario") return [[name, toFragment(value)]];
  return Object.entries(value).flatMap(([part, inner]) => toFields(`${name}.${part}`, inner));
}

/**
 * `{ plan: "flex", functions: { http: 7 } }` becomes `plan=flex&functions.http=7`.
 * @param {unknown} object
 */
export function toFragment(object) {
  if (!isRecord(object)) throw new TypeError(`Expected an object, not ${JSON.stringify(object)}.`);
  return String(new URLSearchParams(Object.entries(object).flatMap(([name, value]) => toFields(name, value))));
}
