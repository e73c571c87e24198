// What fallback.js loads: the app's start, with every part fetched.
import { pageSource, runApp } from "./run.js";

/** @param {string} folder The absolute URL of this version's files. */
export function start(folder) {
  runApp(folder, pageSource(folder));
}
