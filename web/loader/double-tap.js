// A double tap is one tap. The second half would otherwise undo the first, repeat it, or press whatever the first has
// brought under the finger. Only what is inside an element with `data-counts-taps`, such as a stepper, counts both.

/** The longest pause within a double tap, in milliseconds. */
const PAUSE = 400;
/** How far apart its halves can be, in pixels. A finger lands less exactly than a mouse. */
const REACH = { touch: 30, mouse: 4 };

/**
 * @typedef {object} Tap
 * @property {Element | null} control The button, link or summary that was tapped, if any was.
 * @property {string | undefined} label What the control said when it was tapped.
 * @property {number} x
 * @property {number} y
 * @property {number} time
 */

/**
 * Drops the second half of each double tap within `root`, before any control hears of it.
 * @param {HTMLElement} root
 */
export function ignoreDoubleTaps(root) {
  /** @type {Tap | undefined} */
  let first;
  // Safari gives every click the pointer type "mouse".
  let isTouch = false;
  root.addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);

  /** @param {MouseEvent} event */
  function onClick(event) {
    // A click from the keyboard has no count, and no place.
    if (event.detail === 0) return;
    const target = /** @type {Element} */ (event.target);
    const control = target.closest("button, a, summary");
    const tap = { control, label: control?.textContent, x: event.clientX, y: event.clientY, time: event.timeStamp };
    if (first && isSecondHalf(first, tap, isTouch, event.detail)) {
      event.stopPropagation();
      event.preventDefault();
    } else if (control) {
      // Nothing else is a first half, since a label hands its click on to its field as a second one.
      first = tap;
    }
  }
  root.addEventListener("click", onClick, true);
}

/**
 * @param {Tap} first
 * @param {Tap} second
 * @param {boolean} isTouch
 * @param {number} count The browser's own count of quick clicks, which only a mouse has everywhere.
 */
function isSecondHalf(first, second, isTouch, count) {
  const distance = Math.max(Math.abs(second.x - first.x), Math.abs(second.y - first.y));
  if (second.time - first.time > PAUSE || distance > (isTouch ? REACH.touch : REACH.mouse)) return false;
  if (first.control !== second.control) return true;
  if (second.control?.closest("[data-counts-taps]")) return false;
  return isTouch || count > 1 || first.label !== second.label;
}
