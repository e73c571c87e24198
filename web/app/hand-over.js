// The moment at which the full app takes the first load's place. On a wide screen it comes unasked, for the rule beside
// the form, so the player may be in the middle of something. This loads with the full app.
import { keepingPlace, pause } from "./place.js";

/** How long the player must have left the page alone, in milliseconds. */
const LULL = 150;
const INPUT_EVENTS = ["pointerdown", "pointerup", "keydown"];
/** What only the running app knows of: a result, dice that are being entered, and whatever has been unfolded. */
const NOT_KEPT = ".result, .prompt, [aria-expanded=true], .mark[open], .log";
const HELD_BACK = "The rule is ready. It will appear once the result, and anything else that you have opened, is closed.";

/** @type {import("../loader/contract.js").WorkshopGlue["handOver"]} */
export async function handOver(root, swap) {
  do await lull(root);
  while (!isDue(root));

  await keepingPlace(root, async () => {
    swap();
    // Yew draws in a microtask, and finishes a long render in a timer.
    await pause(0);
    await pause(0);
  });
}

/**
 * Waits until no tap or key press is under way, since one that began on the old page would end on nothing.
 * @param {HTMLElement} root
 */
async function lull(root) {
  let isStirred;
  const stir = () => (isStirred = true);
  for (const type of INPUT_EVENTS) root.addEventListener(type, stir);
  do {
    isStirred = false;
    await pause(LULL);
  } while (isStirred || root.matches(":active"));
  for (const type of INPUT_EVENTS) root.removeEventListener(type, stir);
}

/**
 * Whether the page is waiting for the full app. The rule beside a form gives way to the test at hand, and says so.
 * @param {HTMLElement} root
 */
function isDue(root) {
  const placeholder = root.querySelector(".loading");
  if (!placeholder) return false;
  const rule = placeholder.closest(".rule");
  const isBesideForm = rule && getComputedStyle(rule).position === "absolute";
  if (!isBesideForm || ![...root.querySelectorAll(NOT_KEPT)].some(isUnfolded)) return true;
  if (placeholder.textContent !== HELD_BACK) placeholder.textContent = HELD_BACK;
  return false;
}

/** @param {Element} element */
function isUnfolded(element) {
  return !element.closest("details:not([open])");
}
