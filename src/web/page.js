// Loads the planner in place of the prerendered page, and hands it what the user has done in the meantime.
import { startPage } from "#planner";
import { loadEngine } from "./engine.js";

const container = /** @type {HTMLElement} */ (document.getElementById("planner"));
const early = window.zonewiseEarly;

/** @param {string} selector */
const all = (selector) => /** @type {HTMLInputElement[]} */ ([...container.querySelectorAll(selector)]);

/**
 * Does to the live controls what was done to their prerendered twins.
 * @param {() => void} restore Called before each pause, so that no keystroke falls into one.
 */
async function replay(restore) {
  for (const { identity, text } of early.actions) {
    const control = all("input, button").find((control) => early.identify(control) === identity);
    if (control && text !== undefined) {
      control.value = text;
      control.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      control?.click();
    }
    restore();
    // The next control may exist only once the planner has caught up.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Mounting replaces the page, so this notes where the user was and returns a way to put them back. */
function bookmark() {
  const opened = all("[data-section][open]").map((section) => section.dataset.section);
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const [identity, { selectionStart, selectionEnd }] = [early.identify(focused), focused];
  return () => {
    opened.forEach((section) => all(`[data-section="${section}"]`)[0]?.setAttribute("open", ""));
    const twin = all("input, button").find((control) => early.identify(control) === identity);
    if (document.activeElement === twin) return;
    twin?.focus();
    if (twin?.type === "text") twin.setSelectionRange(selectionStart, selectionEnd);
  };
}

/** Resolves once the planner is ready, and keeps the document's language in step with it. */
function whenReady() {
  return new Promise((resolve) => {
    const check = () => {
      document.documentElement.lang = all(".frame")[0]?.lang || "en";
      if (container.querySelector("[data-ready]")) resolve(undefined);
    };
    new MutationObserver(check).observe(container, { subtree: true, attributeFilter: ["data-ready"] });
    new MutationObserver(check).observe(container.firstElementChild ?? container, { childList: true });
    check();
  });
}

async function start() {
  await loadEngine();
  let restore = () => {};
  await startPage(container, navigator.languages.join(" "), () => {
    early.stopListening();
    restore = bookmark();
  });
  await replay(restore);
  await whenReady();
  early.finish();
  restore();
  if (parent !== window) {
    const report = () => parent.postMessage({ type: "zonewise-height", height: container.offsetHeight }, "*");
    new ResizeObserver(report).observe(container);
  }
}

start().catch((error) => {
  early.fail();
  console.error(error);
});
