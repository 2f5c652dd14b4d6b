// Loads the auditor, off the page's thread. src/ui/views/audit/state.rs is the other end.
import init, { audit } from "#auditor";
import { fetchModule } from "./modules.js";

onmessage = async ({ data: [files, job] }) => {
  try {
    await init({ module_or_path: fetchModule(BUILD.auditor) });
    const report = await audit(files, job, (/** @type {number} */ percent) => postMessage(percent));
    postMessage(report, { transfer: [report.buffer] });
  } catch (error) {
    console.error(error);
    postMessage("failed");
  }
};
postMessage("ready");
