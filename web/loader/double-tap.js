// A double tap is one tap. The second half would otherwise undo the first, repeat it, or press whatever the first has
// brought under the finger. Only what is inside an element with `data-counts-taps`, such as a stepper, counts both.
// A button with `data-repeats`, such as Undo, takes a double tap as one, and a longer run of taps as so many.

/** The longest pause within a double tap, in milliseconds. */
const PAUSE = 400;
/** How far apart its halves can be, in pixels. A finger lands less exactly than a mouse. */
const REACH = { touch: 30, mouse: 4 };
/** What acts on a tap. A text box or a list that drops down only gets ready for more. */
const CONTROLS = "button, a, summary, [type=checkbox]";

/**
 * @typedef {object} Tap
 * @property {Element | null} control The button, link, summary or checkbox that was tapped, if any was.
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
  /**
   * The latest taps, while they are on one control with no pause between.
   * @type {Tap[]}
   */
  let run = [];
  /**
   * The field that a label is about to hand its click on to.
   * @type {Element | null | undefined}
   */
  let handedTo;
  // Safari gives every click the pointer type "mouse".
  let isTouch = false;

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    isTouch = event.pointerType !== "mouse";
    handedTo = null;
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const target = /** @type {Element} */ (event.target);
    // A click from the keyboard has no count, and no place. One that a label hands on is the tap on that label.
    if (event.detail === 0 || target === handedTo) return;
    const field = target.closest("label")?.control;
    const control = target.closest(CONTROLS) ?? (field?.matches(CONTROLS) ? field : null);
    const tap = { control, label: control?.textContent, x: event.clientX, y: event.clientY, time: event.timeStamp };
    const latest = run.at(-1);
    run = latest?.control === control && tap.time - latest.time <= PAUSE ? [...run, tap] : [tap];

    if (run.length > 2 && control instanceof HTMLElement && control.matches("[data-repeats]")) {
      // A third tap shows that the second, if it was dropped, was meant too.
      if (run.length === 3 && first !== latest) control.click();
    } else if (first && isSecondHalf(first, tap, isTouch, event.detail)) {
      event.stopPropagation();
      event.preventDefault();
      return;
    }
    if (control) first = tap;
    handedTo = field === target ? null : field;
  }

  root.addEventListener("pointerdown", onPointerDown, true);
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
