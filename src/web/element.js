// <zonewise-planner>. It keeps to its own shadow root, and never touches the host's address, title or storage.
import { assetUrl, loadEngine, loadSettings } from "./assets.js";
import { Planner } from "./planner.js";

const TAG = "zonewise-planner";
const NEAR_VIEWPORT = "400px";

// A constructed sheet is shared by every planner, and needs no 'unsafe-inline'.
const sheet = new CSSStyleSheet();
sheet.replaceSync(BUILD.styles);

export class ZonewisePlanner extends HTMLElement {
  static observedAttributes = ["scenario", "lang", "views", "locked", "compact", "settings"];

  #container = document.createElement("div");
  /** @type {Planner | undefined} */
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
    return this.#planner?.result ?? null;
  }

  /** The scenario as it stands, the user's edits included. */
  get scenario() {
    return this.#planner?.engine.link() ?? this.#edited ?? this.getAttribute("scenario") ?? "";
  }

  set scenario(link) {
    this.setAttribute("scenario", link);
  }

  connectedCallback() {
    if (this.#planner) this.#configure(this.#planner);
    else this.#nearby.observe(this);
  }

  disconnectedCallback() {
    // A move is a removal and an insertion in one task, and keeps the planner running.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (name === "settings") {
      this.#stop();
      if (this.isConnected) this.#nearby.observe(this);
      return;
    }
    if (name === "scenario") this.#edited = undefined;
    if (!this.#planner) return;
    if (name === "scenario") this.#planner.engine.open(this.getAttribute("scenario") ?? "");
    else this.#configure(this.#planner);
    this.#announce();
  }

  async #start() {
    this.#nearby.disconnect();
    const generation = ++this.#generation;
    const loaded = await Promise.all([loadSettings(this.getAttribute("settings")), loadEngine()]).catch(console.error);
    if (generation !== this.#generation) return;
    if (!loaded) return this.#fail();

    const link = this.scenario;
    const planner = new Planner(this.#container, () => this.#announce());
    this.#configure(planner);
    planner.engine.applySettings(loaded[0].text, loaded[0].fetched);
    planner.engine.open(link);
    planner.mount();
    this.#planner = planner;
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
    return [this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages];
  }

  /** @param {Planner} planner */
  #configure(planner) {
    planner.configure({
      mode: this.hasAttribute("compact") ? "card" : "embedded",
      views: this.getAttribute("views"),
      locked: this.getAttribute("locked"),
      languages: this.#languages,
      site: assetUrl("index.html"),
      settings: this.getAttribute("settings"),
    });
  }

  #announce() {
    this.dispatchEvent(new CustomEvent("zonewise-change", { detail: this.result, bubbles: true, composed: true }));
  }

  #fail() {
    const language = /^zh-(hant|tw|hk|mo)/i.test(this.#languages.find(Boolean) ?? "") ? "zh-Hant" : "en";
    const notice = Object.assign(document.createElement("p"), {
      role: "alert",
      textContent: BUILD.notices[language][1],
    });
    this.#container.replaceChildren(notice);
  }
}

// A portal with client-side navigation may run the script tag again.
if (!customElements.get(TAG)) customElements.define(TAG, ZonewisePlanner);
