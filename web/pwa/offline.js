import { element } from "../loader/dom.js";
import { NOT_SAVED } from "../loader/failure.js";
import { ask, findObstacle, findRegistration } from "./registration.js";
import { updateOffer } from "./update-offer.js";
import { Updater } from "./updater.js";

const WORDS = {
  saving: "Saving for offline use…",
  notSaved: NOT_SAVED,
  ready: "Ready offline",
  fellBack: "Ready offline. The latest version could not start, so this is the one before it.",
};

/**
 * Saves the app for offline use. The element says whether that is done, and offers updates.
 * @param {string} base The app's folder.
 */
export function offlineStatus(base) {
  const status = element("p", { class: "offline", role: "status" });
  const offer = updateOffer();

  /** @param {import("./updater.js").OfflineState} state */
  function show(state) {
    // A screen reader would repeat it.
    if (status.textContent !== WORDS[state]) status.textContent = WORDS[state];
    status.classList.toggle("ready", state === "ready" || state === "fellBack");
  }

  const obstacle = findObstacle();
  if (obstacle) {
    status.textContent = obstacle;
  } else if (reloadsOnEdits()) {
    status.textContent = "Offline use is off while the page reloads on each edit.";
    // A release that was served at this address earlier would go on hiding the edits.
    findRegistration(base).then((found) => found?.unregister());
  } else {
    new Updater(base, { hasStarted: true, show, offerUpdate: offer.show }).start();
  }
  return element("div", { class: "footer-offline" }, offer.inFooter, status);
}

/**
 * For a page that could not start. It goes back to the version before, or else takes the next as soon as there is one.
 * @param {string} base
 */
export async function recover(base) {
  if (findObstacle() || reloadsOnEdits()) return;
  const { controller } = navigator.serviceWorker;
  if (controller && (await ask(controller, "failed", 5))) return location.reload();
  new Updater(base, { hasStarted: false, show() {}, offerUpdate: (apply) => apply() }).start();
}

/** Whether `trunk serve` has added its script to the page. */
function reloadsOnEdits() {
  return [...document.scripts].some((script) => script.text.includes(".well-known/trunk/ws"));
}
