import { fetchInTime } from "../loader/patience.js";
import { hostedSource } from "../loader/source.js";
import { runFrame } from "./frame.js";
import { SharedEngine } from "./shared-engine.js";

/**
 * Runs embed.html, unless another of its scripts has.
 * @param {string} folder The absolute URL of this version's files.
 */
export function runHostedFrame(folder) {
  if ("started" in document.documentElement.dataset) return;
  document.documentElement.dataset.started = "";
  const source = hostedSource(folder);

  /** Reloads the frame, if the host's page is for another version than this. */
  async function takeUpdate() {
    const page = await (await fetchInTime(location.href, (signal) => fetch(location.href, { cache: "reload", signal }))).text();
    const isReplaced = page.includes("embed-page") && !page.includes(folder.slice(source.base.length));
    if (isReplaced) location.reload();
    return isReplaced;
  }

  const engine = new SharedEngine(source, takeUpdate);
  runFrame(engine);

  // In a sandbox or on disk even the app's own files are cross-origin. The one-file version fetches none.
  if (origin === "null" || location.protocol === "file:") {
    engine.start().catch(() => location.replace(`${engine.base}standalone.html${location.search}${location.hash}`));
  }
}
