// The home page that the build has drawn, so that a first visit can find its game while the wasm is on its way.
import { isStorageEmpty } from "../loader/storage.js";
import { keepingPlace, pause } from "./place.js";

const isAtHome = () => ["", "#/"].includes(location.hash);

/**
 * Shows it in place of the splash, unless the app's own page would differ: it lists what the player has used and made.
 * @param {HTMLElement} root
 * @returns {((app: HTMLElement) => Promise<void>) | undefined} Puts the app in its place, once that is drawn.
 */
export function showDrawnHome(root) {
  const template = document.querySelector("template");
  template?.remove();
  if (!template || !isAtHome() || !isStorageEmpty()) return undefined;
  const [home, splash] = [[...template.content.children], [...root.children]];
  const shown = new AbortController();
  const { signal } = shown;
  /** The place of the period that was last tapped. */
  let period = -1;
  let isPressed = false;

  // Its links work: the app opens on whatever address it finds.
  const followAddress = () => root.replaceChildren(...(isAtHome() ? home : splash));
  followAddress();
  root.classList.add("first-frame");
  requestAnimationFrame(() => setTimeout(() => root.classList.remove("first-frame")));
  addEventListener("hashchange", followAddress, { signal });
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(type, () => (isPressed = type === "pointerdown"), { signal });
  }
  const chips = periods(root);
  for (const [place, chip] of chips.entries()) {
    chip.addEventListener("click", () => {
      period = place;
      for (const other of chips) other.setAttribute("aria-pressed", String(other === chip));
    });
  }

  return async (app) => {
    // Yew draws in a microtask, and finishes a long render in a timer. A tap that began on this page must end on it.
    do await pause(0);
    while (!app.querySelector("main") || isPressed);
    shown.abort();
    const [typedIn, search] = [root, app].map((page) => page.querySelector("input"));
    await keepingPlace(root, () => {
      root.replaceChildren(app);
      periods(app)[period]?.click();
      if (typedIn && search) goOnTyping(typedIn, search);
    });
  };
}

/** @param {HTMLElement} page */
function periods(page) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll(".periods button"))];
}

/**
 * @param {HTMLInputElement} from
 * @param {HTMLInputElement} to
 */
function goOnTyping(from, to) {
  if (!from.value) return;
  to.value = from.value;
  to.setSelectionRange(from.selectionStart, from.selectionEnd);
  to.dispatchEvent(new InputEvent("input", { bubbles: true }));
}
