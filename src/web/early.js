// Inlined in the page's head. Until the engine runs, it keeps the example's numbers from passing for a link's or an
// edit's, and remembers what the user does.
const root = document.documentElement;
const context = [location.hash, location.search, navigator.language].join(" ");
const chinese = /\bzh-(hant|tw|hk|mo)/i.test(context) && !/lang=en/i.test(context);
const [loading, failed] = BUILD.notices[chinese ? "zh-Hant" : "en"];

/** @param {string} text @param {string} role */
function announce(text, role) {
  const notice = document.getElementById("notice");
  if (!notice) return addEventListener("DOMContentLoaded", () => announce(text, role));
  notice.textContent = text;
  notice.role = role;
}

/** @param {"all" | "answer"} part */
function hide(part) {
  root.dataset.pending ??= part;
  if (!("failed" in root.dataset)) announce(loading, "status");
}

const listening = new AbortController();
window.zonewiseEarly = {
  edits: [],
  finish() {
    listening.abort();
    delete root.dataset.pending;
    document.getElementById("notice")?.remove();
  },
  fail() {
    root.dataset.failed = "";
    announce(failed, "alert");
  },
};

/** @param {string} field @param {string} value */
function remember(field, value) {
  window.zonewiseEarly.edits.push([field, value]);
  hide("answer");
}

const options = { capture: true, signal: listening.signal };
addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && window.zonewiseEarly.fail(), options);
addEventListener(
  "input",
  ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    remember(
      control.name,
      control.type === "checkbox" && !control.checked ? (control.dataset.off ?? "") : control.value,
    );
  },
  options,
);
addEventListener(
  "click",
  ({ target }) => {
    const button = /** @type {HTMLElement} */ (target).closest("[data-field]");
    if (button instanceof HTMLElement) remember(button.dataset.field ?? "", button.dataset.value ?? "");
  },
  options,
);

const query = new URLSearchParams(location.search);
root.dataset.theme = query.get("theme") ?? "system";
if (location.hash.length > 1 || location.search || chinese) hide("all");

// Without this, these would be asked for only once the engine had arrived.
const link = new URLSearchParams(location.hash.slice(1).toLowerCase());
const view = link.get("view") === "export" && link.get("format") === "record" ? "record" : (link.get("view") ?? "");
const parts = Object.hasOwn(BUILD.parts, view) ? BUILD.parts[view] : [];
for (const href of chinese ? [...parts, BUILD.translation] : parts) {
  const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), preload));
}
