// What loads with the workshop's wasm, on demand. It can stand in for the other two: see loader/whole.js.
import { bindings } from "built:bindings/workshop";
import { coreCss } from "built:styles/core";
import { workshopCss } from "built:styles/workshop";
import { handOver } from "../app/hand-over.js";

export { bindings, coreCss, handOver, workshopCss };
