import { button, element } from "../loader/dom.js";

const HOUR = 3_600_000;
const SAVING = "Saving for offline use…";
const NOT_SAVED = "Not saved for offline use yet. Steady will try again when you have a signal.";

/**
 * Registers the service worker. The element says whether the app works offline, and offers updates.
 * @param {string} base The app's folder.
 */
export function offlineStatus(base) {
  const status = element("p", { class: "offline", role: "status" });
  const offer = element("div", { role: "status" });

  /** @param {string} text */
  function say(text, ready = false) {
    // A screen reader would repeat it.
    if (status.textContent !== text) status.textContent = text;
    status.classList.toggle("ready", ready);
  }

  /** @param {() => void} apply */
  function offerUpdate(apply) {
    if (offer.hasChildNodes()) return;
    const text = element("span", {}, "A new version is ready. Saved games are kept.");
    offer.replaceChildren(element("p", { class: "update" }, text, button("Update now", apply, "button primary")));
  }

  const obstacle = findObstacle();
  if (obstacle) {
    say(obstacle);
  } else if (reloadsOnEdits()) {
    say("Offline use is off while the page reloads on each edit.");
    // A release that was served at this address earlier would go on hiding the edits.
    navigator.serviceWorker.getRegistration(base).then((found) => found?.scope === base && found.unregister());
  } else {
    keepSaved(base, say, offerUpdate);
  }
  return element("div", { class: "footer-offline" }, offer, status);
}

/** Whether `trunk serve` has added its script to the page. */
function reloadsOnEdits() {
  return [...document.scripts].some((script) => script.text.includes(".well-known/trunk/ws"));
}

/** Why this page can't be saved for offline use, if it can't. */
function findObstacle() {
  if (!isSecureContext) return "Offline use needs an https:// address.";
  try {
    if (navigator.serviceWorker) return undefined;
  } catch {
    // A sandboxed frame throws on the mere mention.
  }
  return "This window can’t keep Steady for offline use. Private windows often can’t.";
}

/**
 * @param {string} base
 * @param {(text: string, ready?: boolean) => void} say
 * @param {(apply: () => void) => void} offerUpdate
 */
function keepSaved(base, say, offerUpdate) {
  const workers = navigator.serviceWorker;
  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;
  /**
   * The worker of the version that this page runs.
   * @type {ServiceWorker | null}
   */
  let running = null;
  let accepted = false;
  let lastAsked = 0;

  function apply() {
    accepted = true;
    if (registration?.waiting) registration.waiting.postMessage("apply");
    else location.reload();
  }

  async function refresh() {
    if (!registration) return say(NOT_SAVED);
    const { installing, waiting, active } = registration;
    registration.addEventListener("updatefound", refresh);
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", refresh);
    running ??= active;
    if (!active) return say(installing || waiting ? SAVING : NOT_SAVED);
    if (accepted && active !== running) return location.reload();
    // The active worker is a newer one when another tab has taken the update.
    if (waiting || active !== running) offerUpdate(apply);
    const ready = await isReady(active);
    say(ready ? "Ready offline" : NOT_SAVED, ready);
    if (ready && active === running) active.postMessage("tidy");
  }

  async function register() {
    lastAsked = Date.now();
    try {
      // Another copy's worker, in a folder above, may be found first.
      const found = await workers.getRegistration(base);
      if (found?.scope === base && found.active) {
        registration = found;
        // What is saved is ready, however long a weak signal takes over the update.
        refresh();
        await found.update();
      } else {
        say(SAVING);
        registration = await workers.register(`${base}sw.js`, { updateViaCache: "none" });
      }
    } catch {
      // With no signal there is nothing to find, and what is saved stays saved.
    }
    await refresh();
  }

  register();
  addEventListener("online", register);
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && (!running || Date.now() - lastAsked > HOUR)) register();
  });
}

/**
 * Asks the worker whether it holds every file.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function isReady(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("check", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = (event) => resolve(event.data);
  });
}
