// frame.js, for a host whose Content Security Policy refuses the script inside embed.html. It is a classic script,
// since a sandboxed frame can load one with no CORS headers.
import { runHostedFrame } from "./hosted.js";

runHostedFrame(new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href);
