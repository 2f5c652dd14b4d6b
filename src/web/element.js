// <zonewise-planner>. It keeps to its own shadow root, and never touches the host's address, title or storage.
import { ElementPlanner, loadSettings } from "#planner";
import { addressOf } from "./addresses.js";
import { loadEngine } from "./engine.js";

const TAG = "zonewise-planner";
const NEAR_VIEWPORT = "400px";

// A constructed sheet is shared by every planner, and needs no 'unsafe-inline'.
const sheet = new CSSStyleSheet();
sheet.replaceSync(BUILD.styles);

// While one planner prints, the rest of its page does not.
const printing = new CSSStyleSheet();
printing.replaceSync(
  "@media print { body :not([data-zonewise-printing], :has([data-zonewise-printing])) { display: none !important } }",
);

export class ZonewisePlanner extends HTMLElement {
  static observedAttributes = ["scenario", "lang", "views", "locked", "compact", "settings", "terms"];

  #container = document.createElement("div");
  /** @type {ElementPlanner | undefined} */
  #planner;
  /** What the user had made of the scenario when the planner last stopped. @type {string | undefined} */
  #edited;
  /** Tells a start that is still loading that it has been overtaken. */
  #generation = 0;
  #nearby = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && this.#start(), {
    rootMargin: NEAR_VIEWPORT,
  });

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#container);
    this.#container.className = "container";
    // Portals bind single keys, such as "s" for search, and cannot see that one was typed into a field in here.
    root.addEventListener("keydown", (event) => {
      if (/** @type {Element} */ (event.target).matches("input, textarea, select")) event.stopPropagation();
    });
  }

  /** The current answer, or null until the planner has started. */
  get result() {
    return this.#planner?.result() ?? null;
  }

  /** The scenario as it stands, the user's edits included. */
  get scenario() {
    return this.#planner?.link() ?? this.#edited ?? this.getAttribute("scenario") ?? "";
  }

  set scenario(link) {
    this.setAttribute("scenario", link);
  }

  connectedCallback() {
    if (this.#planner) this.#planner.configure(this.#attributes, this.#languages);
    else this.#nearby.observe(this);
  }

  disconnectedCallback() {
    // A move is a removal and an insertion in one task, and keeps the planner running.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "settings" || name === "terms") {
      this.#stop();
      if (this.isConnected) this.#nearby.observe(this);
      return;
    }
    if (name === "scenario") this.#edited = undefined;
    if (!this.#planner) return;
    if (name === "scenario") this.#planner.open(this.getAttribute("scenario") ?? "");
    else this.#planner.configure(this.#attributes, this.#languages);
    this.#announce();
  }

  async #start() {
    this.#nearby.disconnect();
    const generation = ++this.#generation;
    this.#notify("loading", "status");
    const settings = await loadEngine().then(() => loadSettings(this.#attributes), console.error);
    if (generation !== this.#generation) return settings?.free();
    if (!settings) return this.#notify("failed", "alert");
    // Deferred, so that a listener may remove the planner without pulling it from under its own event.
    const changed = () => queueMicrotask(() => generation === this.#generation && this.#announce());
    const [site, host] = [addressOf("index.html").href, { changed, print: () => setTimeout(() => this.#print()) }];
    this.#planner = new ElementPlanner(
      this.#container,
      this.scenario,
      settings,
      this.#attributes,
      this.#languages,
      site,
      host,
    );
    this.#announce();
  }

  #stop() {
    this.#generation++;
    this.#nearby.disconnect();
    if (this.#planner && this.result) this.#edited = this.scenario;
    this.#planner?.free();
    this.#planner = undefined;
  }

  get #languages() {
    return [this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages].join(" ").trim();
  }

  /** Written as the page's query would have them. */
  get #attributes() {
    const query = new URLSearchParams({ [this.hasAttribute("compact") ? "compact" : "embed"]: "" });
    for (const name of ["views", "locked", "terms"]) query.set(name, this.getAttribute(name) ?? "");
    const settings = this.getAttribute("settings");
    if (settings) query.set("settings", new URL(settings, document.baseURI).href);
    return String(query);
  }

  #print() {
    this.toggleAttribute("data-zonewise-printing", true);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, printing];
    const restore = () => {
      this.removeAttribute("data-zonewise-printing");
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== printing);
    };
    addEventListener("afterprint", restore, { once: true });
    print();
  }

  #announce() {
    this.dispatchEvent(new CustomEvent("zonewise-change", { detail: this.result, bubbles: true, composed: true }));
  }

  /** @param {"loading" | "failed"} notice @param {string} role */
  #notify(notice, role) {
    const textContent = BUILD.notices[/^zh-(hant|tw|hk|mo)/i.test(this.#languages) ? "zh-Hant" : "en"][notice];
    this.#container.replaceChildren(
      Object.assign(document.createElement("p"), { className: "notice", role, textContent }),
    );
  }
}

// A portal with client-side navigation may run the script tag again.
if (!customElements.get(TAG)) customElements.define(TAG, ZonewisePlanner);
