/**
 * Tells resize.js, in the page around this frame, how tall the frame should be.
 *
 * A result opens above the bar, so a frame that grows to fit it would push Roll down and off the screen. After a tap
 * in the dock, the page is therefore also told how far the bar has moved, and scrolls to keep it under the finger.
 * @param {HTMLElement} main
 * @param {(message: object) => void} tellParent
 */
export function reportHeight(main, tellParent) {
  const measure = () => tellParent({ type: "steady-height", height: main.getBoundingClientRect().height });
  new ResizeObserver(measure).observe(main);
  addEventListener("message", (event) => event.source === parent && event.data === "steady-measure" && measure());

  const barFoot = () => main.querySelector(".bar")?.getBoundingClientRect().bottom;
  /** @type {{ foot: number, width: number } | undefined} */
  let held;
  /** @param {MouseEvent} event */
  function hold({ target }) {
    const foot = /** @type {Element} */ (target).closest(".dock") ? barFoot() : undefined;
    held = foot === undefined ? undefined : { foot, width: innerWidth };
  }
  addEventListener("click", hold, true);
  addEventListener("resize", () => {
    const foot = barFoot();
    // A phone that is turned lays the whole page out afresh.
    if (foot === undefined || held?.width !== innerWidth) return;
    tellParent({ type: "steady-moved", distance: foot - held.foot });
    held.foot = foot;
  });
}
