import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "out"] },
  js.configs.recommended,
  { files: ["src/web/**"], languageOptions: { globals: { ...globals.browser, BUILD: "readonly" } } },
  // These also hold functions that run in a page.
  { files: ["tools/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
