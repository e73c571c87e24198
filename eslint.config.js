import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

// Whatever every browser had by the end of 2022 is in the oldest that Steady runs in: Chrome 111, Firefox 115 and
// Safari 16.4. Anything else must be checked against those three before it is listed here.
const STYLES_IN_THE_OLDEST_BROWSERS = {
  available: 2022,
  allowAtRules: ["container", "page"],
  allowFunctions: ["color-mix"],
  allowProperties: [
    // In all three.
    ...["container-type", "outline", "overscroll-behavior", "paint-order"],
    // Prefixed where need be, in the source or by esbuild.
    ...["box-decoration-break", "print-color-adjust", "text-size-adjust", "user-select"],
    // A browser that lacks one loses nothing that matters.
    ...["contain-intrinsic-size", "content-visibility", "forced-color-adjust", "resize"],
  ],
  // So too with these.
  allowPropertyValues: { "break-after": ["avoid"], "break-before": ["avoid"], "font-family": ["ui-monospace"] },
  allowSelectors: ["marker"],
};

export default [
  { ignores: ["dist/", "target/", "web/sheets/lean-qr.js", "web/scanner/qr-decoder.js"] },
  {
    files: ["**/*.js"],
    rules: { ...js.configs.recommended.rules, eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["styles/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", STYLES_IN_THE_OLDEST_BROWSERS] },
  },
  { files: ["web/**"], ignores: ["web/worker/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/worker/**"], languageOptions: { globals: globals.serviceworker } },
  // Tests and benchmarks run in Node, and hand functions to a page.
  { files: ["bench/**", "scripts/**", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
