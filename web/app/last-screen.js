import { setting } from "../loader/storage.js";

const lastScreen = setting("last-screen.1");

/** Whether this is the installed app, and not a browser's tab. */
export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && !!navigator.standalone);
}

/** Makes the installed app reopen where it was left, unless it was opened by a link to somewhere else. */
export function keepLastScreen() {
  if (!isInstalled()) return;
  const last = lastScreen.get();
  if (!location.hash && last?.startsWith("#/") && last !== "#/") {
    // Back then leads to the start, and not out of the app. Android's skips this entry only until the first tap.
    history.replaceState(null, "", "#/");
    history.pushState(null, "", last);
  }
  // A form rewrites its address with no event, so the address is also saved on leaving.
  const save = () => lastScreen.set(location.hash);
  addEventListener("hashchange", save);
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
