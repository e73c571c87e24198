// The versions that are saved, a cache each, and which of them to serve. A new version is on trial until one of its
// pages has started. If it fails first, the version before it is served in its place.
import { version } from "built:precache";
import { scope, worker } from "./scope.js";

// A URL has no spaces, so one copy's prefix never matches the caches of a copy in a folder below it.
const PREFIX = `steady ${scope} `;
export const OWN_CACHE = PREFIX + version;

/** Where a version's cache keeps its `Trial`. */
const TRIAL = `${scope}?trial`;
/** A failure may have been the phone's and not the version's, so after a day the version gets another trial. */
const RETRIAL_AFTER = 86_400_000;

/** @typedef {{ started: boolean, time: number }} Trial */

/** This copy's caches, the oldest first. */
export async function savedVersions() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** The cache that pages come from. */
export async function servedVersion() {
  return ((await hasFailed(OWN_CACHE)) && (await versionBefore())) || OWN_CACHE;
}

/** Whether this version has yet to start or fail, with an earlier one to fall back on. */
export async function isOnTrial() {
  return !(await trialOf(OWN_CACHE)) && Boolean(await versionBefore());
}

/** Puts this version on trial again, if it failed long enough ago. */
export async function forgetOldFailure() {
  const trial = await trialOf(OWN_CACHE);
  if (trial?.started === false && Date.now() - trial.time > RETRIAL_AFTER) {
    await (await caches.open(OWN_CACHE)).delete(TRIAL);
  }
}

/** Notes that this version works, and removes the earlier ones unless another tab may still be running one. */
export async function noteStarted() {
  if (!(await trialOf(OWN_CACHE))?.started) await endTrial({ started: true });
  const clients = await worker.clients.matchAll({ type: "window" });
  if (clients.filter((client) => client.frameType !== "nested").length > 1) return;
  const others = (await savedVersions()).filter((name) => name !== OWN_CACHE);
  // One of them may belong to an update that is on its way.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** Notes that this version could not start. Gives whether that puts the version before it back in use. */
export async function noteFailed() {
  const fallsBack = await isOnTrial();
  if (fallsBack) await endTrial({ started: false });
  return fallsBack;
}

/** The version to fall back on. One that starts removes those before it, so the oldest is the last known to work. */
async function versionBefore() {
  for (const name of await savedVersions()) {
    if (name === OWN_CACHE) break;
    if (!(await hasFailed(name))) return name;
  }
  return undefined;
}

/** @param {string} cacheName */
async function hasFailed(cacheName) {
  return (await trialOf(cacheName))?.started === false;
}

/**
 * @param {string} cacheName
 * @returns {Promise<Trial | undefined>}
 */
async function trialOf(cacheName) {
  return (await caches.match(TRIAL, { cacheName }))?.json();
}

/** @param {{ started: boolean }} verdict */
async function endTrial({ started }) {
  const cache = await caches.open(OWN_CACHE);
  await cache.put(TRIAL, new Response(JSON.stringify({ started, time: Date.now() })));
}
