// Tests in Chromium, through Playwright:
//
//   const { site, phone } = await setUp();
//   test("rolls", async (t) => {
//     const page = await phone(t, `${site.url}#/s/pike-and-shot/morale`);
//     await page.getByRole("button", { name: "Roll" }).click();
//   });
import assert from "node:assert/strict";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { CHROMIUM, QUIET_CHROMIUM } from "./programs.js";
import { serve } from "./server.js";

export const LAUNCH = { executablePath: CHROMIUM, args: QUIET_CHROMIUM };

/** A small phone. Service workers are blocked, since each would download the whole app again. */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, serviceWorkers: "block" };

/**
 * Starts headless Chromium, for a script that is not a test. The caller closes it.
 * @param {string[]} [flags]
 */
export function launch(flags = []) {
  assert(CHROMIUM, "Chromium was not found: run scripts/setup --tests, or set CHROMIUM");
  return chromium.launch({ ...LAUNCH, args: [...LAUNCH.args, ...flags] });
}

/**
 * Serves the built site and starts Chromium, until the file's tests end. Call it at the top of the file.
 * @param {import("./server.js").ServerOptions} [serverOptions]
 * @param {string[]} [flags] More flags for Chromium.
 */
export async function setUp(serverOptions, flags) {
  const [site, browser] = await Promise.all([serve(serverOptions), launch(flags)]);
  after(() => Promise.all([browser.close(), site.close()]));

  /**
   * Opens `url` on a phone with empty storage, until the test ends. `page.context().newPage()` is a second tab.
   * The test fails on any uncaught error or `console.error` (a panic logs one) that `allowErrors` doesn't match.
   * @param {import("node:test").TestContext} t
   * @param {string} [url] Left out, the page stays blank, so that init scripts can be added first.
   * @param {import("playwright-core").BrowserContextOptions & { allowErrors?: RegExp }} [options]
   */
  async function phone(t, url, { allowErrors, ...options } = {}) {
    const context = await browser.newContext({ ...PHONE, ...options });
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack || error.error().message));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors.filter((error) => !allowErrors?.test(error)), [], "the page reported errors");
    });
    const page = await context.newPage();
    if (url) await page.goto(url);
    return page;
  }

  return { site, browser, phone };
}

/**
 * Asserts that axe-core finds nothing on the page as it stands, and that it doesn't scroll sideways.
 * @param {import("playwright-core").Page | import("playwright-core").Frame} page
 */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, preload: false }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`));
  assert.deepEqual(found, [], `axe-core on ${page.url()}`);
  const spill = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  assert.equal(spill, 0, `${page.url()} scrolls sideways`);
}
