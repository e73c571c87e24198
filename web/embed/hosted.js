// The script of embed.html. A classic script, since a sandboxed frame can load one with no CORS headers.
import { hostedSource } from "../loader/source.js";
import { runFrame } from "./frame.js";
import { SharedEngine } from "./shared-engine.js";

const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
const engine = new SharedEngine(hostedSource(folder));
runFrame(engine);

// In a sandbox or on disk even the app's own files are cross-origin. The one-file version fetches none.
if (origin === "null" || location.protocol === "file:") {
  engine.start().catch(() => location.replace(`${engine.base}standalone.html${location.search}${location.hash}`));
}
