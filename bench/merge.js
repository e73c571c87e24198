// How long a merge takes at two sizes of game, and how long six turns take to pass by QR code.
import { createHash } from "node:crypto";
import { quantile, slowPhone, verdict } from "./figures.js";
import { addUnits, playOn } from "./game.js";

/** @typedef {import("playwright-core").Page} Page */
/**
 * A browser whose camera plays a film, and the way to film the QR codes on one of its pages. That gives a list of them.
 * @typedef {{ browser: import("playwright-core").Browser, film(page: Page): Promise<unknown[]> }} Studio
 */

const UNITS = 48;
const SIZES = [500, 5000];
const RUNS = 5;
/** A roster of this many long names, which don't compress, takes as many codes as six turns may: 24. */
const NAMES = 290;

/**
 * Presses buttons by the keyboard, so that no two count as a double tap.
 * @param {Page} page
 * @param {string[]} names
 */
async function press(page, ...names) {
  for (const name of names) await page.getByRole("button", { name, exact: true }).first().press("Enter");
}

/** @param {Page} page */
async function link(page) {
  await press(page, "Share");
  const address = await page.getByLabel("Link", { exact: true }).inputValue();
  await press(page, "Done");
  return address;
}

/**
 * Two phones that have one game.
 * @param {Page[]} pages
 * @param {string} site
 */
async function begin([first, second], site) {
  await first.goto(`${site}#/games/new/pike-and-shot`);
  await addUnits(first, UNITS);
  await second.goto(await link(first));
  await press(second, "Join", "Done");
}

/**
 * Runs in the page: opens a link and taps Merge. Gives the milliseconds until the offer was drawn, and then the game.
 * @param {string} address
 */
async function timeMerge(address) {
  /** @param {string} selector */
  const drawn = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    return performance.now();
  };
  const start = performance.now();
  location.href = address;
  const offered = await drawn(".shared-game .primary");
  /** @type {HTMLElement} */ (document.querySelector(".shared-game .primary")).click();
  return [offered - start, (await drawn(".game .unit")) - offered];
}

/**
 * Two phones each play half of a game's events without a swap, and share 8 of their 28 units. Then one merges the other's.
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 * @param {number} events
 */
async function measure(browser, site, events) {
  const phones = [await slowPhone(browser, { cpu: 1 }), await slowPhone(browser, { cpu: 1 })];
  const [sender, receiver] = phones.map(({ page }) => page);
  await begin([receiver, sender], site);
  await playOn(receiver, events / 2, { first: 0, count: 28 });
  await playOn(sender, events / 2, { first: 20, count: 28 });
  const [address, before] = [await link(sender), await receiver.evaluate(() => ({ ...localStorage }))];
  /** @type {number[][]} */
  const runs = [];
  for (let run = 0; run < RUNS; run += 1) {
    await receiver.goto(`${site}#/games`);
    await receiver.evaluate((before) => {
      localStorage.clear();
      Object.assign(localStorage, before);
    }, before);
    await receiver.reload();
    await receiver.waitForSelector(".games");
    runs.push(await receiver.evaluate(timeMerge, address));
  }
  await Promise.all(phones.map(({ close }) => close()));
  return [0, 1].map((step) => quantile(runs.map((times) => times[step]), 0.5));
}

/**
 * From opening the scanner to the offer, with the fake camera playing the codes at the pace that the app showed them.
 * @param {Studio} studio
 * @param {string} site
 * @returns {Promise<import("./figures.js").Row>}
 */
async function scanning({ browser, film }, site) {
  const context = { viewport: { width: 360, height: 740 }, permissions: ["camera"], serviceWorkers: /** @type {const} */ ("block") };
  const [sender, receiver] = [await browser.newPage(context), await browser.newPage(context)];
  const names = Array.from({ length: NAMES }, (_, place) => createHash("sha256").update(`${place}`).digest("hex").slice(0, 50));
  await sender.goto(`${site}#/games/new/pike-and-shot`);
  await press(sender, "From a spreadsheet");
  await sender.locator(".panel textarea").fill(["name", ...names].join("\n"));
  await press(sender, `Add ${NAMES} units`);
  await press(sender, "Share");
  const codes = (await film(sender)).length;
  await press(sender, "Done");
  const times = [];
  for (let run = 0; run < RUNS; run += 1) {
    const start = performance.now();
    await receiver.goto(`${site}#/scan`);
    await receiver.waitForSelector(".shared-game .primary");
    times.push(performance.now() - start);
  }
  await Promise.all([sender.close(), receiver.close()]);
  const seconds = quantile(times, 0.5) / 1000;
  return {
    what: "Scanning as many codes as six turns may take, tilted and blurred",
    figure: `${codes} codes, ${seconds.toFixed(1)} s`,
    beside: "",
    verdict: verdict(seconds, 10),
  };
}

/**
 * @param {Studio} studio
 * @param {string} site
 * @returns {Promise<import("./figures.js").Row[]>}
 */
export async function merge(studio, site) {
  const { browser } = studio;
  const [small, large] = [await measure(browser, site, SIZES[0]), await measure(browser, site, SIZES[1])];
  const rows = ["reading the link and merging", "storing and opening the game"].map((step, place) => ({
    what: `A merge at ${SIZES[1]} events: ${step}`,
    figure: `${large[place].toFixed(0)} ms, ${(large[place] / small[place]).toFixed(1)} times`,
    beside: `at ${SIZES[0]}: ${small[place].toFixed(0)} ms`,
    verdict: verdict(large[place] / small[place], SIZES[1] / SIZES[0]),
  }));
  return [...rows, await scanning(studio, site)];
}
