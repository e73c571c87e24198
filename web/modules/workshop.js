// What loads with the workshop's wasm, on demand.
import { bindings } from "built:bindings/workshop";
import { workshopCss } from "built:styles/workshop";

/** Functions that only the workshop calls. They are added to the host before it starts. */
const services = {};

export { bindings, services, workshopCss };
