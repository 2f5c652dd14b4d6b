// The site's own page, alone or in an iframe. It alone owns the address bar.
import { loadEngine, loadSettings } from "./assets.js";
import { Planner } from "./planner.js";

/** Browsers throttle history updates, so one that was dropped is made again after this long. */
const RETRY_MS = 1000;

const container = /** @type {HTMLElement} */ (document.getElementById("planner"));
const query = new URLSearchParams(location.search);
const mode = query.has("compact") ? "card" : query.has("embed") ? "embedded" : "page";

/** @type {string | undefined} */
let lastTypedIn;
/** @type {number | undefined} */
let retry;

/**
 * Each choice is a step of history, and so is a run of keystrokes in one field. An iframe adds no steps to its host's.
 * @param {string} link
 * @param {string} [typedIn]
 */
function mirror(link, typedIn) {
  const continues = mode !== "page" || (typedIn !== undefined && typedIn === lastTypedIn);
  lastTypedIn = typedIn;
  clearTimeout(retry);
  const address = new URL(`#${link}`, location.href);
  if (location.hash === address.hash) return;
  try {
    history[continues ? "replaceState" : "pushState"](null, "", address);
  } catch {
    // Safari throws where other browsers drop the update.
  }
  if (location.hash !== address.hash) retry = window.setTimeout(() => mirror(link, typedIn), RETRY_MS);
}

/**
 * Mounting replaces the prerendered page, so this notes where the user was and returns a way to put them back.
 * @returns {() => void}
 */
function bookmark() {
  const opened = [...container.querySelectorAll("details[data-section][open]")];
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const { selectionStart, selectionEnd } = focused;
  return () => {
    for (const section of opened) {
      const selector = `[data-section="${section.getAttribute("data-section")}"]`;
      container.querySelector(selector)?.setAttribute("open", "");
    }
    const namesakes = /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(focused.name)]);
    const twin = namesakes.find((control) => control.type !== "radio" || control.checked);
    twin?.focus();
    if (twin?.type === "text") twin.setSelectionRange(selectionStart, selectionEnd);
  };
}

/** Resolves once the planner is in the reader's language, and keeps the document's language in step with it. */
function whenReady() {
  const frame = /** @type {HTMLElement} */ (container.querySelector(".frame"));
  return new Promise((resolve) => {
    const check = () => {
      document.documentElement.lang = frame.lang;
      if (frame.hasAttribute("data-ready")) resolve(undefined);
    };
    new MutationObserver(check).observe(frame, { attributes: true });
    check();
  });
}

function reportHeight() {
  const report = () => parent.postMessage({ type: "zonewise-height", height: container.offsetHeight }, "*");
  new ResizeObserver(report).observe(container);
}

async function start() {
  const [settings] = await Promise.all([loadSettings(query.get("settings")), loadEngine()]);
  const planner = new Planner(container, mirror);
  planner.configure({
    mode,
    views: query.get("views"),
    locked: query.get("locked"),
    languages: [query.get("lang"), ...navigator.languages],
    site: new URL(location.href),
    settings: query.get("settings"),
  });
  planner.engine.applySettings(settings.text, settings.fetched);
  planner.engine.open(location.hash);
  for (const [field, value] of window.zonewiseEarly.edits) planner.engine.edit(field, value);

  const restore = bookmark();
  planner.mount();
  addEventListener("hashchange", () => {
    clearTimeout(retry);
    lastTypedIn = undefined;
    planner.engine.open(location.hash);
  });
  await whenReady();
  window.zonewiseEarly.finish();
  restore();
  if (parent !== window) reportHeight();
}

start().catch((error) => {
  window.zonewiseEarly.fail();
  console.error(error);
});
