// Connects one planner to the browser: clipboard, downloads, timers and focus. The page and the element both use it.
import { Instance } from "#planner";
import { loadTranslation } from "./assets.js";
import { AuditRunner } from "./audit.js";

const STAGE_MS = 1800;
const COPIED_MS = 2000;

/**
 * @typedef {object} Setup
 * @property {"page" | "embedded" | "card"} mode
 * @property {string | null} views
 * @property {string | null} locked
 * @property {readonly (string | null | undefined)[]} languages In order of preference.
 * @property {URL} site The full planner, which copied links open.
 * @property {string | null} settings The address of the company's settings.
 */

export class Planner {
  #container;
  #life = new AbortController();
  /** @type {Map<string, number>} */
  #timers = new Map();

  /**
   * @param {HTMLElement} container
   * @param {(link: string, typedIn?: string) => void} changed
   */
  constructor(container, changed) {
    this.#container = container;
    this.engine = new Instance({
      // Deferred, so that a listener may remove the planner without pulling it from under the engine.
      changed: (link, typedIn) => queueMicrotask(() => this.#alive && changed(link, typedIn)),
      copy: (text) => this.#copy(text),
      download: (name, text) => download(name, text),
      print: () => print(),
      loadTranslation: () => this.#translate(),
      runAudit: () => queueMicrotask(() => this.#alive && audit.run()),
      tickLater: () => this.#later("tick", STAGE_MS, () => this.engine.tick()),
    });
    const audit = new AuditRunner(container, this.engine, this.#life.signal);
    this.#guideFocus();
  }

  /** @param {Setup} setup */
  configure({ mode, views, locked, languages, site, settings }) {
    const address = new URL(site);
    address.hash = "";
    address.search = settings
      ? String(new URLSearchParams({ settings: new URL(settings, document.baseURI).href }))
      : "";
    const today = new Date().toISOString().slice(0, 10);
    this.engine.configure(mode, views ?? "", locked ?? "", languages.join(" "), address.href, today);
  }

  mount() {
    this.#container.replaceChildren();
    this.engine.mount(this.#container);
    // A pointer or the keyboard reaching the tabs is sign enough that another view is wanted.
    for (const type of ["pointerover", "focusin"]) {
      this.#on(type, (target) => target.closest(".tabs") && this.engine.fetchAllViews());
    }
  }

  /** @returns {import("./types.js").Result | null} */
  get result() {
    return this.engine.result();
  }

  free() {
    this.#life.abort();
    this.#timers.forEach((timer) => clearTimeout(timer));
    this.engine.free();
  }

  get #alive() {
    return !this.#life.signal.aborted;
  }

  /** @param {string} name @param {number} delay @param {() => void} action */
  #later(name, delay, action) {
    clearTimeout(this.#timers.get(name));
    this.#timers.set(name, window.setTimeout(action, delay));
  }

  async #translate() {
    const packed = await loadTranslation().catch(() => "");
    if (this.#alive) this.engine.translationArrived(packed);
  }

  /** @param {string} text */
  async #copy(text) {
    const written = Promise.resolve().then(() => navigator.clipboard.writeText(text));
    const accepted = await written.then(
      () => true,
      () => false,
    );
    if (!this.#alive) return;
    this.engine.copied(text, accepted);
    if (accepted) this.#later("copied", COPIED_MS, () => this.engine.copied(undefined, true));
    else this.#later("copied", 0, () => this.#find("textarea[readonly]")?.focus());
  }

  /** @param {string} selector */
  #find(selector) {
    return /** @type {HTMLElement | null} */ (this.#container.querySelector(selector));
  }

  /** @param {string} type @param {(target: HTMLElement, event: Event) => void} handle */
  #on(type, handle) {
    const { signal } = this.#life;
    this.#container.addEventListener(type, (event) => handle(/** @type {HTMLElement} */ (event.target), event), {
      signal,
    });
  }

  #guideFocus() {
    this.#on(
      "focusin",
      (target) => target.matches("[data-select]") && /** @type {HTMLInputElement} */ (target).select(),
    );
    // Choosing a region with the mouse must not take the focus from the search box, which would close its list.
    this.#on("mousedown", (target, event) => target.closest("[role=listbox]") && event.preventDefault());
    this.#on("keydown", (target) => {
      if (!target.matches("[role=combobox]")) return;
      this.#later("scroll", 0, () => this.#find("[aria-selected=true]")?.scrollIntoView({ block: "nearest" }));
    });
    // A fix's button goes once it has done its work, and the keyboard then carries on from the answer.
    this.#on("click", (target) => {
      if (!target.closest("button") && target.isConnected) return;
      this.#later("focus", 0, () => document.activeElement === document.body && this.#find(".lead")?.focus());
    });
  }
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(
    new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/octet-stream" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
}
