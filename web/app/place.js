// Putting one drawing of a page in the place of another, unnoticed.

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Keeps the scroll and the focus while `swap` replaces all that is in `root`.
 * @param {HTMLElement} root
 * @param {() => void | Promise<void>} swap
 */
export async function keepingPlace(root, swap) {
  const { scrollX, scrollY } = window;
  const restoreFocus = noteFocus(root);
  await swap();
  if (scrollX || scrollY) scrollTo(scrollX, scrollY);
  restoreFocus();
}

/**
 * Returns a function that gives the focus to the new page's twin of the element that has it.
 * @param {HTMLElement} root
 */
function noteFocus(root) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const { localName, textContent, tabIndex } = focused;
  const alike = () => [...root.querySelectorAll(localName)].filter((element) => element.textContent === textContent);
  const place = alike().indexOf(focused);
  return () => {
    const twin = alike()[place];
    if (!(twin instanceof HTMLElement)) return;
    // A heading takes the focus only once it has an index.
    if (tabIndex < 0) twin.tabIndex = tabIndex;
    twin.focus({ preventScroll: true });
  };
}
