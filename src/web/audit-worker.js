// Runs one audit, off the page's thread. Reading the files is the first half of its progress.
import init, { Auditor } from "#auditor";

/** @param {File[]} files @param {Uint8Array} job */
async function audit(files, job) {
  await init({ module_or_path: new URL(BUILD.auditor, import.meta.url) });
  const auditor = new Auditor();
  for (const [index, file] of files.entries()) {
    if (auditor.admits(file.name, file.size)) auditor.add(file.name, new Uint8Array(await file.arrayBuffer()));
    postMessage({ percent: (50 * (index + 1)) / files.length });
  }
  /** @param {number} done @param {number} total */
  const progress = (done, total) => postMessage({ percent: 50 + (50 * done) / total });
  const report = auditor.finish(job, progress);
  postMessage({ report }, { transfer: [report.buffer] });
}

onmessage = ({ data }) =>
  audit(data.files, data.job).catch((error) => {
    console.error(error);
    postMessage({ failed: true });
  });
postMessage({ ready: true });
