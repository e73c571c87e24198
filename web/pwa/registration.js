// Registering the service worker, and talking to it.

/** Why this page can't be saved for offline use, if it can't. */
export function findObstacle() {
  if (!isSecureContext) return "Offline use needs an https:// address.";
  try {
    if (navigator.serviceWorker) return undefined;
  } catch {
    // A sandboxed frame throws on the mere mention.
  }
  return "This window can’t keep Steady for offline use. Private windows often can’t.";
}

/** @param {string} base The app's folder. */
export async function findRegistration(base) {
  const found = await navigator.serviceWorker.getRegistration(base);
  // Another copy's worker, in a folder above, may be found first.
  return found?.scope === base ? found : undefined;
}

/**
 * Has the browser install the host's version, if that is new. Rejects if the host has no sound worker, or is out of reach.
 * @param {string} base
 */
export function install(base) {
  return useScript(base, "worker.js").catch(() => installUnguarded(base));
}

/**
 * For when worker.js, which guards against a broken sw.js, is itself missing or broken.
 * @param {string} base
 */
export async function installUnguarded(base) {
  const script = await (await fetch(`${base}sw.js`, { cache: "no-store" })).text();
  if (!script.includes("respondWith")) throw new Error("sw.js is not a whole service worker.");
  return useScript(base, "sw.js");
}

/**
 * @param {string} base
 * @param {string} script
 */
async function useScript(base, script) {
  const found = await findRegistration(base);
  const newest = found?.installing ?? found?.waiting ?? found?.active;
  if (!found || newest?.scriptURL !== base + script) {
    return navigator.serviceWorker.register(base + script, { updateViaCache: "none" });
  }
  await found.update();
  return found;
}

/**
 * Sends a message, and gives the worker's answer. An empty worker gives none.
 * @template Answer
 * @param {ServiceWorker} worker
 * @param {string} message
 * @param {number} seconds How long to wait.
 * @returns {Promise<Answer | undefined>}
 */
export function ask(worker, message, seconds) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
    setTimeout(resolve, seconds * 1000);
  });
}
