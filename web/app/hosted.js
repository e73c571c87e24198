// What fallback.js loads: the app's start, with every part fetched.
import { hostedSource } from "../loader/source.js";
import { runApp } from "./run.js";

/** @param {string} folder The absolute URL of this version's files. */
export function start(folder) {
  runApp(folder, hostedSource(folder));
}
