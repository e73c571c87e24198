import { isInstalled } from "../app/last-screen.js";
import { element } from "../loader/dom.js";
import { setting } from "../loader/storage.js";

const keepAwake = setting("keep-awake.1");

/** Why the screen can't be kept on, if it can't. */
function findObstacle() {
  if (!navigator.wakeLock) return "This browser can’t keep the screen awake.";
  // There the lock is granted, and does nothing.
  const [, major, minor] = /OS (\d+)_(\d+)/.exec(navigator.userAgent)?.map(Number) ?? [];
  const isEarlyIos = major < 18 || (major === 18 && minor < 4);
  return isEarlyIos && isInstalled() ? "Before iOS 18.4, an installed app can’t keep the screen awake." : undefined;
}

/**
 * The switch that keeps the screen on. Browsers drop the lock whenever the page is hidden, so it is
 * taken again on return.
 */
export function awakeSwitch() {
  const input = element("input", { type: "checkbox", role: "switch", "aria-describedby": "awake-note" });
  const note = element("p", { id: "awake-note", role: "status" });
  const root = element("div", {}, element("label", { class: "awake" }, input, "Keep the screen awake"), note);

  const obstacle = findObstacle();
  if (obstacle) {
    input.disabled = true;
    note.textContent = `${obstacle} Lengthen the screen timeout in your settings.`;
    return root;
  }

  /** @type {WakeLockSentinel | undefined} */
  let lock;

  async function follow() {
    if (!input.checked) await lock?.release();
    if (!input.checked || document.hidden || (lock && !lock.released)) return;
    try {
      lock = await navigator.wakeLock.request("screen");
      note.textContent = "";
    } catch {
      note.textContent = "The screen can’t be kept awake just now. Battery saving may be on.";
    }
  }

  // One change at a time, so that quick taps can't leave a lock held with the switch off.
  let settled = Promise.resolve();
  const update = () => (settled = settled.then(follow, follow));

  input.checked = keepAwake.get() === "on";
  input.addEventListener("change", () => {
    keepAwake.set(input.checked ? "on" : "off");
    note.textContent = "";
    update();
  });
  document.addEventListener("visibilitychange", update);
  // Safari grants the lock only after a tap.
  document.addEventListener("click", () => note.textContent && update());
  update();
  return root;
}
