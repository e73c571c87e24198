// The script inside index.html. It holds all that the first screen needs but the wasm, and so downloads during the
// round trip that asking for the wasm takes. It imports no file, so it runs even from disk and can say what to do.
import { assets } from "built:assets";
import { index } from "built:index";
import { hostedSource } from "../loader/source.js";
import * as app from "../modules/app.js";
import { prepareFonts } from "./fonts.js";
import { runApp } from "./run.js";

/** Whether the offline copy is answering. Its wasm is the workshop's, which needs other glue, and comes at once. */
function isFromOfflineCopy() {
  try {
    return Boolean(navigator.serviceWorker?.controller);
  } catch {
    return false;
  }
}

document.documentElement.dataset.started = "";
const folder = new URL(assets, location.href).href;
// The page's head asks for the wasm at once. It uses a script, since Safari would fetch a preload link's file twice.
const hosted = hostedSource(folder, new Map([["app.wasm", Reflect.get(window, "earlyWasm")]]));
if (isFromOfflineCopy()) {
  runApp(folder, hosted);
} else {
  /** @type {import("../loader/contract.js").Source} */
  const source = {
    ...hosted,
    file: async (name) => (name === "index.json" ? new Response(index) : hosted.file(name)),
    glue: { ...hosted.glue, app: async () => app },
  };
  runApp(folder, source, prepareFonts);
}
