// The service worker: what it answers to requests, and to the messages of web/pwa.
import { files, version } from "built:precache";
import { whole } from "../loader/whole.js";
import { saveVersion, savedName } from "./saving.js";
import { scope, worker } from "./scope.js";
import { OWN_CACHE, forgetOldFailure, isOnTrial, noteFailed, noteStarted, savedVersions, servedVersion } from "./versions.js";

/** How many seconds a page on trial has in which to start. */
const TRIAL_SECONDS = 20;
/** How many seconds a weak signal has in which to bring a plain sheet. */
const SHEET_SECONDS = 5;

const paths = new Set(files.map(savedName));

/**
 * What a page can say. An answer goes to the message's port.
 * @type {Record<string, (() => Promise<unknown>) | undefined>}
 */
const MESSAGES = { apply: () => worker.skipWaiting(), check, started: noteStarted, failed: noteFailed };

worker.addEventListener("install", (event) => event.waitUntil(saveVersion()));

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  const handle = MESSAGES[event.data];
  if (handle) event.waitUntil(handle().then((answer) => event.ports[0]?.postMessage(answer)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const asked = request.url.slice(scope.length).replace(/[?#].*/, "").replace(/(^|\/)$/, "$1index.html");
  // Some hosts drop ".html" from addresses.
  const saved = [asked, `${asked}.html`].find((name) => paths.has(name));
  const isNavigation = request.mode === "navigate";

  if (/^v\/\w+\//.test(asked)) event.respondWith(fromAnyVersion(asked, request));
  else if (asked.startsWith("sheets/") && isNavigation) event.respondWith(plainSheet(asked, request));
  else if (saved === "index.html" && isNavigation) event.respondWith(appPage(event));
  else if (saved) event.respondWith(fromServedVersion(saved, request));
});

// For guard.js.
Object.assign(self, { steadyIsWhole: true });

/**
 * If something has emptied the cache, this tries to fill it again.
 * @returns {Promise<import("../pwa/saved.js").Saved | false>} False unless the whole version is saved.
 */
async function check() {
  try {
    await saveVersion();
    return { version, fellBack: (await servedVersion()) !== OWN_CACHE };
  } catch {
    return false;
  }
}

/** @param {FetchEvent} event */
async function appPage(event) {
  // If the caches can't be read, the page still comes from the network.
  await forgetOldFailure().catch(console.error);
  event.waitUntil(watchTrial(event.resultingClientId));
  return fromServedVersion("index.html", event.request);
}

/**
 * A page may be too broken even to report that it failed. If it stays silent, it goes back to the version before.
 * @param {string} clientId
 */
async function watchTrial(clientId) {
  for (let second = 0; second < TRIAL_SECONDS; second += 1) {
    if (!(await isOnTrial())) return;
    await sleep(1);
  }
  const page = await worker.clients.get(clientId);
  // A page that is out of sight may only be asleep.
  if (page instanceof WindowClient && page.visibilityState === "visible" && (await noteFailed())) {
    await page.navigate(scope);
  }
}

/**
 * Only a bare list of the plain sheets is saved, since the app shows the same sheets.
 * @param {string} path
 * @param {Request} request
 */
async function plainSheet(path, request) {
  const response = await Promise.race([fetch(request).catch(() => undefined), sleep(SHEET_SECONDS)]);
  if (response) return response;
  const system = path.replace(/^sheets\/|\.html$/g, "");
  if (system === "index") return fromServedVersion("sheets/offline.html", request);
  return Response.redirect(`${scope}#/s/${system}/sheet`);
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function fromServedVersion(path, request) {
  const served = await servedVersion().catch(() => OWN_CACHE);
  return fromCache([served, OWN_CACHE], path, request);
}

/**
 * A tab may still be running an earlier version.
 * @param {string} path A file in a version's folder.
 * @param {Request} request
 */
async function fromAnyVersion(path, request) {
  const versions = await savedVersions().catch(() => []);
  return fromCache(versions, path.replace(/^(v\/\w+\/)(.*)/, (_, folder, name) => folder + whole(name)), request);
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
 * @param {number} seconds
 * @returns {Promise<void>}
 */
function sleep(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}
