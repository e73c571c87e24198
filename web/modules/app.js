// What loads with the app's wasm.
import { bindings } from "built:bindings/app";
import { coreCss } from "built:styles/core";

export { bindings, coreCss };
