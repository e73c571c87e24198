import { button, element } from "./dom.js";

export const NOT_SAVED = "Not saved for offline use yet. Steady will try again when you have a signal.";

/** Throws a message for the player if this browser can't draw the forms. */
export function requireRecentBrowser() {
  if (!document.adoptedStyleSheets || !CSS.supports("color", "color-mix(in srgb, red, red)")) {
    throw new Error("This browser is too old to roll. Steady needs Chrome 111, Firefox 115, Safari 16.4 or later.");
  }
}

/**
 * Says what went wrong, and offers the ways on: another try, and a plain sheet.
 * @param {object} failure
 * @param {string} failure.title
 * @param {unknown} failure.cause An error or a message.
 * @param {string} failure.retryLabel
 * @param {() => void} failure.retry
 * @param {HTMLElement | string} [failure.link]
 */
export function failureNotice({ title, cause, retryLabel, retry, link = "" }) {
  return element(
    "div",
    { class: "failure", role: "alert" },
    element("p", {}, element("strong", {}, title)),
    element("p", {}, cause instanceof Error ? cause.message : String(cause)),
    element("p", { class: "failure-ways" }, button(retryLabel, retry, "button primary"), " ", link),
  );
}
