// Puts one whole version of the app in its cache, and never a part of one.
import { assets, files } from "built:precache";
import { joinStreams } from "../loader/streams.js";
import { scope } from "./scope.js";
import { OWN_CACHE } from "./versions.js";

/** @param {(typeof files)[number]} file */
export const savedName = (file) => file.savedAs ?? file.path;

/** Saves the version, unless it is all there. It downloads every file before storing any, so a failure leaves nothing. */
export async function saveVersion() {
  const saved = await Promise.all(files.map((file) => caches.match(scope + savedName(file), { cacheName: OWN_CACHE })));
  if (saved.every(Boolean)) return;
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(OWN_CACHE);
  await Promise.all(files.map((file, i) => cache.put(scope + savedName(file), responses[i])));
}

/**
 * Fetches a file, and refuses one that is cut short or belongs to another version, as during an upload.
 * @param {(typeof files)[number]} file
 */
async function download({ path, integrity }) {
  /** @param {RequestCache} cache */
  const get = (cache) => fetch(scope + path, { cache, integrity });
  // The page has just fetched much of the version's folder, whose files never change.
  const response = await (path.startsWith(assets) ? get("force-cache").catch(() => get("reload")) : get("reload"));
  if (!response.ok) throw new Error(`${path}: error ${response.status}`);
  const body = await response.arrayBuffer();
  if (path.endsWith(".html")) {
    const page = new TextDecoder().decode(body);
    const isThisVersions = path.startsWith("sheets/") || page.includes(assets);
    if (!isThisVersions || !page.includes("</body>")) throw new Error(`${path} is not this version's`);
  }
  // A copy, since a response that was redirected can't answer a navigation.
  return new Response(path.endsWith(".wasm") ? await readyToRun(body) : body, { headers: response.headers });
}

/**
 * Joins a wasm file's streams once, so that no start has to. Where a host's policy refuses that here, the page does it.
 * @param {ArrayBuffer} wasm
 */
async function readyToRun(wasm) {
  return (await WebAssembly.compile(wasm).then(joinStreams, () => undefined)) ?? wasm;
}
