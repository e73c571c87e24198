import { element } from "../loader/dom.js";

const KEY = "keep-awake.1";

/**
 * The switch that keeps the screen on. Browsers drop the lock whenever the page is hidden, so it is
 * taken again on return.
 * @param {import("../loader/contract.js").Store} storage
 */
export function awakeSwitch(storage) {
  const input = element("input", { type: "checkbox", role: "switch", "aria-describedby": "awake-note" });
  const note = element("p", { id: "awake-note", role: "status" });
  const root = element("div", {}, element("label", { class: "awake" }, input, "Keep the screen awake"), note);

  if (!navigator.wakeLock) {
    input.disabled = true;
    note.textContent = "This browser can’t keep the screen awake. Lengthen the screen timeout in your settings.";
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

  input.checked = storage.get(KEY) === "on";
  input.addEventListener("change", () => {
    storage.set(KEY, input.checked ? "on" : "off");
    note.textContent = "";
    update();
  });
  document.addEventListener("visibilitychange", update);
  // Safari grants the lock only after a tap.
  document.addEventListener("click", () => note.textContent && update());
  update();
  return root;
}
