// Where the files beside this script are. Their names change with their contents, so only the build knows them.

/** @param {string} name */
export const addressOf = (name) => new URL(name, import.meta.url);

export const translationAddress = () => addressOf(BUILD.translation).href;

/** A worker cannot be started from another origin, but one of the page's own can import a script from there. */
export function startAuditWorker() {
  const script = addressOf(BUILD.auditWorker);
  if (script.origin === window.origin) return new Worker(script, { type: "module" });
  const relay = `import(${JSON.stringify(script.href)}).catch(() => postMessage("failed"))`;
  return new Worker(URL.createObjectURL(new Blob([relay], { type: "text/javascript" })));
}
