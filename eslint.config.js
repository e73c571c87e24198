import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "web/sheets/lean-qr.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**"], ignores: ["web/worker/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker/**"], languageOptions: { globals: globals.serviceworker } },
  // Tests and benchmarks run in Node, and hand functions to a page.
  { files: ["bench/**", "scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
