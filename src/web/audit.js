// Hands the user's files to the auditor's worker. Their contents never reach the planner, only its report does.
import { assetUrl } from "./assets.js";

/** A worker cannot be started from another origin, but one of the page's own can import a script from there. */
function startWorker() {
  const script = assetUrl(BUILD.auditWorker);
  if (script.origin === window.origin) return new Worker(script, { type: "module" });
  const relay = `import(${JSON.stringify(script.href)}).catch(() => postMessage({ failed: true }))`;
  return new Worker(URL.createObjectURL(new Blob([relay], { type: "text/javascript" })));
}

export class AuditRunner {
  #engine;
  /** @type {File[]} */
  #files = [];
  /** @type {Worker | undefined} */
  #worker;

  /** @param {HTMLElement} container @param {import("#planner").Instance} engine @param {AbortSignal} signal */
  constructor(container, engine, signal) {
    this.#engine = engine;
    signal.addEventListener("abort", () => this.#stop());
    container.addEventListener("click", (event) => this.#clicked(container, event), { signal });
    container.addEventListener(
      "change",
      ({ target }) => {
        if (!(target instanceof HTMLInputElement) || !target.files) return;
        this.#add([...target.files]);
        target.value = "";
      },
      { signal },
    );
    /** @param {DragEvent} event */
    const dragged = (event) => {
      if (!event.dataTransfer?.types.includes("Files") || !container.querySelector("[data-audit]")) return;
      event.preventDefault();
      if (event.type === "drop") this.#add([...event.dataTransfer.files]);
    };
    container.addEventListener("dragover", dragged, { signal });
    container.addEventListener("drop", dragged, { signal });
  }

  /** Each run has a worker of its own, so that stopping it frees all that it read. */
  run() {
    this.#stop();
    if (this.#files.length === 0) return;
    this.#engine.auditStatus("running", 0);
    try {
      this.#worker = startWorker();
    } catch {
      return this.#end("failed");
    }
    this.#worker.onerror = () => this.#end("failed");
    this.#worker.onmessage = ({ data }) => {
      if (data.ready) this.#worker?.postMessage({ files: this.#files, job: this.#engine.auditJob() });
      else if (data.failed) this.#end("failed");
      else if (data.report) this.#finish(data.report);
      else this.#engine.auditStatus("running", data.percent);
    };
  }

  /** @param {HTMLElement} container @param {Event} event */
  #clicked(container, { target }) {
    const button = /** @type {HTMLButtonElement | null} */ (
      /** @type {Element} */ (target).closest("button[data-audit]")
    );
    const action = button?.dataset.audit;
    if (action === "run") this.run();
    if (action === "cancel") this.#end("cancelled");
    if (action === "clear") this.#keep([]);
    if (action === "remove") this.#keep(this.#files.filter((_, index) => index !== Number(button?.value)));
    if (action === "paste") {
      const box = /** @type {HTMLTextAreaElement} */ (container.querySelector("textarea[data-audit]"));
      if (box.value.trim()) this.#add([new File([box.value], `pasted-${this.#files.length + 1}`)]);
      box.value = "";
    }
  }

  /** @param {File[]} files */
  #add(files) {
    /** @param {File} file */
    const identity = (file) => [file.name, file.size, file.lastModified].join("/");
    const known = new Set(this.#files.map(identity));
    this.#files.push(...files.filter((file) => !known.has(identity(file))));
    this.run();
  }

  /** Answers refer to files by their place, so they go when a file does. @param {File[]} files */
  #keep(files) {
    this.#files = files;
    this.#engine.auditReset();
    this.run();
  }

  /** @param {Uint8Array} report */
  #finish(report) {
    this.#stop();
    this.#engine.auditReport(report);
  }

  /** @param {"cancelled" | "failed"} status */
  #end(status) {
    this.#stop();
    this.#engine.auditStatus(status, 0);
  }

  #stop() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
