// Starting on a slow phone: a first visit on a slow line, and the installed app offline. Each is beside a peer.
import { quantile, slowDown, slowPhone, verdict } from "./figures.js";
import { addUnits } from "./game.js";

const RUNS = 11;
const FORM = "#/s/pike-and-shot/morale";
const ROLL = [".roll", ".result"];

/**
 * What is opened, the name of the performance entry to wait for, and the selectors for `tapAtOnce`.
 * @typedef {[url: string, entry: string, tap?: string[]]} Visit
 */

/**
 * Runs in the page: taps any `target` as soon as it exists, and notes the first frame in which `effect` shows.
 * @param {string[]} selectors
 */
function tapAtOnce([target, effect]) {
  let tapped = false;
  const observer = new MutationObserver(() => {
    const button = target && document.querySelector(target);
    if (button instanceof HTMLElement && !tapped) {
      tapped = true;
      button.click();
    }
    if (!document.querySelector(effect)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("worked")));
  });
  observer.observe(document, { childList: true, subtree: true, attributes: true });
}

/**
 * @param {import("playwright-core").Page} page A new one.
 * @param {Visit} visit
 * @param {boolean} isOffline
 */
async function time(page, [url, entry, tap], isOffline) {
  // A new tab's own start-up would swamp the page's. It is over before the clock starts, and caches nothing of ours.
  await page.context().setOffline(false);
  await page.goto(new URL("blank.html", url).href);
  await page.waitForTimeout(700);
  if (isOffline) await page.context().setOffline(true);
  if (tap) await page.addInitScript(tapAtOnce, tap);
  await page.goto(url, { waitUntil: "commit" });
  const found = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, entry, { polling: 250 });
  return found.jsonValue();
}

/**
 * The median of each of these, taken in turn. The first round only has the server compress each file.
 * @param {(() => Promise<number>)[]} measures
 */
async function medians(measures) {
  /** @type {number[][]} */
  const times = measures.map(() => []);
  for (let round = 0; round <= RUNS; round += 1) {
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  }
  return times.map((samples) => quantile(samples.slice(1), 0.5));
}

/**
 * @param {[what: string, time: number, peer: string, peerTime: number, must: number, aim: number]} measured
 * @returns {import("./figures.js").Row}
 */
function row([what, time, peer, peerTime, must, aim]) {
  return {
    what,
    figure: `${Math.round(time)} ms, ${(time / peerTime).toFixed(2)}×`,
    beside: `${peer}: ${Math.round(peerTime)} ms`,
    verdict: verdict(time / peerTime, must, aim),
  };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 */
export async function loading(browser, site) {
  /** @param {Visit} visit */
  const firstVisit = (visit) => async () => {
    const { page, close } = await slowPhone(browser, { slowLine: true });
    return time(page, visit, false).finally(close);
  };
  const [bare, list, form, plain, readable] = await medians([
    firstVisit([`${site}bare.html`, "worked", ROLL]),
    firstVisit([site, "worked", ["", ".systems a"]]),
    firstVisit([site + FORM, "worked", ROLL]),
    firstVisit([`${site}plain.html`, "first-contentful-paint"]),
    firstVisit([site + FORM, "first-contentful-paint"]),
  ]);
  return [
    row(["First visit: the list of systems, as working links", list, "a bare Yew button’s first tap", bare, 0.75, 0.5]),
    row(["First visit by a link to a form: first working tap", form, "the same", bare, 2, 1.5]),
    row(["First visit by a link to a form: something readable", readable, "a plain HTML page", plain, 1.5, 1.2]),
  ];
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 */
export async function installed(browser, site) {
  const open = async () => (await browser.newContext({ viewport: { width: 360, height: 740 }, hasTouch: true })).newPage();
  const [ours, peer] = [await open(), await open()];
  await peer.goto(`${site}bare.html`);
  await peer.evaluate(async () => (await navigator.serviceWorker.register("bare-worker.js"), await navigator.serviceWorker.ready, true));
  await ours.goto(`${site}#/games/new/pike-and-shot`);
  await addUnits(ours, 12);
  await ours.getByText("Ready offline").waitFor({ state: "attached" });
  const gameAddress = ours.url();
  await Promise.all([ours.close(), peer.close()]);

  /** @type {(installer: import("playwright-core").Page, visit: Visit) => () => Promise<number>} */
  const start = (installer, visit) => async () => {
    const page = await installer.context().newPage();
    await slowDown(page, {});
    return time(page, visit, true).finally(() => page.close());
  };
  const [bare, form, game] = await medians([
    start(peer, [`${site}bare.html`, "worked", ROLL]),
    start(ours, [site + FORM, "worked", ["", ".roll"]]),
    start(ours, [gameAddress, "worked", ["", ".unit .face"]]),
  ]);
  await Promise.all([ours, peer].map((page) => page.context().close()));
  return [
    row(["Installed, offline: start to a usable form", form, "a bare Yew button from its cache", bare, 2, 1.5]),
    row(["Installed, offline: start to an open game of 12 units", game, "the same", bare, 2, 1.5]),
  ];
}
