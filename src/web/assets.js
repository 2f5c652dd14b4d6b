// The files that sit beside this script, each fetched at most once however many planners there are.
import init from "#planner";
import { toFragment } from "./fields.js";

/** @type {Promise<unknown> | undefined} */
let engine;
/** @type {Promise<string> | undefined} */
let translation;

/** @param {string} name */
export function assetUrl(name) {
  return new URL(name, import.meta.url);
}

/** @param {string | URL} address */
export async function fetchText(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

/** A failure is forgotten, so that the next planner tries again. */
export function loadEngine() {
  engine ??= init({ module_or_path: assetUrl(BUILD.engine) }).catch((error) => {
    engine = undefined;
    throw error;
  });
  return engine;
}

export function loadTranslation() {
  translation ??= fetchText(assetUrl(BUILD.translation));
  return translation;
}

/**
 * Fetches a company's settings file. A failure is a value, since the planner has to show it.
 * @param {string | null} address
 * @returns {Promise<{ text: string, fetched: boolean }>}
 */
export async function loadSettings(address) {
  if (!address) return { text: "", fetched: true };
  try {
    return { text: toFragment(JSON.parse(await fetchText(address))), fetched: true };
  } catch (error) {
    return { text: `${address}: ${error instanceof Error ? error.message : error}`, fetched: false };
  }
}
