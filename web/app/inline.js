// The script inside index.html. It holds all that the first screen needs but the wasm, and so downloads during the
// round trip that asking for the wasm takes. It imports no file, so it runs even from disk and can say what to do.
import { assets } from "built:assets";
import { index } from "built:index";
import * as app from "../modules/app.js";
import { prepareFonts } from "./fonts.js";
import { pageSource, runApp } from "./run.js";

document.documentElement.dataset.started = "";
const folder = new URL(assets, location.href).href;
const hosted = pageSource(folder);
/** @type {import("../loader/contract.js").Source} */
const source = {
  ...hosted,
  file: async (name) => (name === "index.json" ? new Response(index) : hosted.file(name)),
  glue: { ...hosted.glue, app: async () => app },
};
runApp(folder, source, prepareFonts);
