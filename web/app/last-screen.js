const KEY = "last-screen.1";

/** Whether this is the installed app, and not a browser's tab. */
export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && !!navigator.standalone);
}

/**
 * Makes the installed app reopen where it was left, unless it was opened by a link to somewhere else.
 * @param {import("../loader/contract.js").Store} storage
 */
export function keepLastScreen(storage) {
  if (!isInstalled()) return;
  const last = storage.get(KEY);
  if (!location.hash && last?.startsWith("#/") && last !== "#/") {
    // Back then leads to the start, and not out of the app.
    history.replaceState(null, "", "#/");
    history.pushState(null, "", last);
  }
  // A form rewrites its address with no event, so the address is also saved on leaving.
  const save = () => storage.set(KEY, location.hash);
  addEventListener("hashchange", save);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
