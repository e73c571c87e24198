import { pathToFileURL } from "node:url";
import { DIST } from "./server.js";

/** Every built-in system as `describe` gives it, from the built steady.js run in Node. */
export async function describeAll() {
  const steady = await (await import(pathToFileURL(`${DIST}/steady.js`).href)).load();
  return steady.systems().map(({ id }) => steady.describe(id));
}

/**
 * Goes to a route of the open app, and waits for its page.
 * @param {import("playwright-core").Page} page
 * @param {string} hash
 * @param {string} title Part of the page's title.
 */
export async function visit(page, hash, title) {
  await page.evaluate((hash) => (location.hash = hash), hash);
  await page.waitForFunction((title) => document.title.includes(title) && document.querySelector("main h1"), title);
}

/**
 * What can be tapped on the page but is under 44 px either way, and how far the page scrolls sideways.
 * @param {import("playwright-core").Page} page
 */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const targets = [...document.querySelectorAll("button, a, summary, input, select")];
    const small = targets.filter((target) => {
      const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
      return target.checkVisibility() && Math.min(width, height) < 43.5;
    });
    const spill = document.documentElement.scrollWidth - document.documentElement.clientWidth;
    return [...small.map((target) => `small: ${target.outerHTML.slice(0, 90)}`), ...(spill ? [`${spill} px too wide`] : [])];
  });
}
