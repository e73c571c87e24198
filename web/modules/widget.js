// What loads with the wasm of the embeds and the API.
import { bindings } from "built:bindings/widget";
import { coreCss } from "built:styles/core";

export { bindings, coreCss };
