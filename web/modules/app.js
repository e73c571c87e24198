// What every use of the app's wasm shares: the page, the embeds and the API.
import { bindings } from "built:bindings/app";
import { coreCss } from "built:styles/core";

export { bindings, coreCss };
