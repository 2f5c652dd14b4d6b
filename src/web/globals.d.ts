/** Filled in by tools/finish-site.js. */
declare const BUILD: {
  engine: string;
  /** The files that each view beyond the first needs. */
  parts: Record<string, string[]>;
  auditor: string;
  auditWorker: string;
  translation: string;
  styles: string;
  /** That the planner is loading, and that it has failed. */
  notices: Record<"en" | "zh-Hant", [string, string]>;
};

interface Window {
  /** Set by early.js, for page.js to take over from. */
  zonewiseEarly: { edits: [string, string][]; finish(): void; fail(): void };
}
