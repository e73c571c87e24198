// Modules that exist only in the build, which src/bin/site writes and hands to esbuild.

declare module "built:assets" {
  /** The folder of this version's files, relative to the app's, with a trailing slash. */
  export const assets: string;
}

declare module "built:index" {
  /** The text of index.json: the systems' headings and their shared definitions. */
  export const index: string;
}

declare module "built:styles/core" {
  export const coreCss: string;
}

declare module "built:styles/app" {
  export const appCss: string;
}

declare module "built:styles/embed" {
  export const embedCss: string;
}

declare module "built:styles/workshop" {
  export const workshopCss: string;
}

declare module "built:bindings/app" {
  /** wasm-bindgen's glue. Each call gives a separate copy, for a separate instance of the wasm. */
  export function bindings(): import("./loader/contract.js").App;
}

declare module "built:bindings/widget" {
  export function bindings(): import("./loader/contract.js").WidgetAndApi;
}

declare module "built:bindings/workshop" {
  export function bindings(): import("./loader/contract.js").Workshop;
}
