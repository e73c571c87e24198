// The service worker. It keeps one whole version of the app, and serves nothing from a partial one.
import { assets, files, version } from "built:precache";
import { whole } from "../loader/whole.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// A URL has no spaces, so one copy's prefix never matches the caches of a copy in a folder below it.
const PREFIX = `steady ${scope} `;
const CACHE = PREFIX + version;
const paths = new Set(files.map((file) => file.path));

worker.addEventListener("install", (event) => event.waitUntil(saveAll()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "apply") event.waitUntil(worker.skipWaiting());
  if (event.data === "tidy") event.waitUntil(removeOldVersions());
  if (event.data === "check") event.waitUntil(isReady().then((ready) => event.ports[0].postMessage(ready)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const asked = request.url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  const isVersioned = /^v\/\w+\//.test(asked);
  const path = isVersioned ? whole(asked) : asked;
  // Some hosts drop ".html" from addresses.
  const saved = [path, `${path}.html`].find((name) => paths.has(name));
  const sheet = request.mode === "navigate" && /^sheets\/([\w-]*)(\.html)?$/.exec(path);

  if (saved) event.respondWith(fromCache([CACHE], saved, request));
  else if (isVersioned) event.respondWith(ownCaches().then((all) => fromCache(all, path, request)));
  else if (sheet) event.respondWith(fetch(request).catch(() => toLiveSheet(sheet[1])));
});

/** Downloads every file before storing any, so a failure leaves nothing behind. */
async function saveAll() {
  const responses = await Promise.all(files.map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, i) => cache.put(scope + file.path, responses[i])));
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
    if (!page.includes(assets) || !page.includes("</body>")) throw new Error(`${path} is not this version's`);
  }
  // A copy, since a response that was redirected can't answer a navigation.
  return new Response(body, { headers: response.headers });
}

/** Whether the whole version is saved. If something has emptied the cache, this tries to fill it again. */
async function isReady() {
  try {
    const saved = await Promise.all(files.map((file) => caches.match(scope + file.path, { cacheName: CACHE })));
    if (!saved.every(Boolean)) await saveAll();
    return true;
  } catch {
    return false;
  }
}

/**
 * Removes this copy's earlier versions, unless another tab may still be running one. Only a page of this version may
 * ask: a tab that is reloading isn't counted, so an older tab could otherwise pass for the only one.
 */
async function removeOldVersions() {
  const clients = await worker.clients.matchAll({ type: "window" });
  if (clients.filter((client) => client.frameType !== "nested").length > 1) return;
  const old = (await ownCaches()).filter((name) => name !== CACHE);
  // One of them may belong to an update that is on its way.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(old.map((name) => caches.delete(name)));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * @param {string[]} cacheNames
 * @param {string} path
 * @param {Request} request
 */
async function fromCache(cacheNames, path, request) {
  for (const cacheName of cacheNames) {
    const response = await caches.match(scope + path, { cacheName }).catch(() => undefined);
    if (response) return response;
  }
  return fetch(request);
}

/**
 * Plain sheets are not saved, since the app shows the same sheets.
 * @param {string} system
 */
function toLiveSheet(system) {
  return Response.redirect(scope + (system && system !== "index" ? `#/s/${system}/sheet` : "#/"));
}
