// A first visit on a slow phone and a slow line, beside a bare Yew button and a plain page served alike.
import { readFileSync } from "node:fs";
import { quantile, slowPhone, verdict } from "./figures.js";

const RUNS = 11;
const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">';

/**
 * The two peers' files, for the server.
 * @param {string} folder Where scripts/bench has built the bare Yew app.
 */
export function peerFiles(folder) {
  return {
    "blank.html": `${HEAD}<title>Blank</title>`,
    "plain.html": `${HEAD}<title>Plain</title><h1>Steady</h1><p>The morale rules of your wargame.</p>`,
    "bare.html": `${HEAD}<title>Bare</title><link rel="modulepreload" href="bare.js">
      <link rel="preload" href="bare.wasm" as="fetch" crossorigin>
      <script type="module">import start from "./bare.js"; start({ module_or_path: "bare.wasm" });</script><body>`,
    "bare.js": readFileSync(`${folder}/bare-yew.js`),
    "bare.wasm": readFileSync(`${folder}/bare-yew_bg.wasm`),
  };
}

/**
 * Runs in the page: taps `target` as soon as it exists, and notes the first frame in which `effect` shows.
 * @param {string[]} selectors
 */
function tapAtOnce([target, effect]) {
  let tapped = false;
  const observer = new MutationObserver(() => {
    const button = document.querySelector(target);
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
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {string} entry The name of the performance entry to wait for.
 * @param {string[]} [tap]
 */
async function visit(browser, url, entry, tap) {
  const { page, close } = await slowPhone(browser, { slowLine: true });
  // A new tab's own start-up would swamp the page's. It is over before the clock starts, and caches nothing of ours.
  await page.goto(new URL("blank.html", url).href);
  await page.waitForTimeout(700);
  if (tap) await page.addInitScript(tapAtOnce, tap);
  await page.goto(url, { waitUntil: "commit" });
  const found = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, entry, { polling: 250 });
  const time = await found.jsonValue();
  await close();
  return time;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./figures.js").Row[]>}
 */
export async function loading(browser, site) {
  /** @type {[string, string, string[]?][]} */
  const visits = [
    ["bare.html", "worked", [".roll", ".result"]],
    ["#/s/pike-and-shot/morale", "worked", [".roll", ".result"]],
    ["#/", "worked", [".periods button:last-child", '.periods button:last-child[aria-pressed="true"]']],
    ["plain.html", "first-contentful-paint"],
    ["#/", "first-contentful-paint"],
  ];
  /** @type {number[][]} */
  const times = visits.map(() => []);
  // The first round only has the server compress each file.
  for (let round = 0; round <= RUNS; round += 1) {
    for (const [index, [path, entry, tap]] of visits.entries()) {
      const time = await visit(browser, site + path, entry, tap);
      if (round > 0) times[index].push(time);
    }
  }
  const [bare, form, home, plain, readable] = times.map((samples) => quantile(samples, 0.5));
  /** @type {[string, number, string, number, number, number][]} */
  const rows = [
    ["First working tap, from a link to a form", form, "a bare Yew button", bare, 2, 1.5],
    ["First working tap, on the home page", home, "a bare Yew button", bare, 2, 1.5],
    ["Something readable", readable, "a plain HTML page", plain, 1.5, 1.2],
  ];
  return rows.map(([what, time, peer, peerTime, must, aim]) => ({
    what,
    figure: `${Math.round(time)} ms, ${(time / peerTime).toFixed(2)}×`,
    beside: `${peer}: ${Math.round(peerTime)} ms`,
    verdict: verdict(time / peerTime, must, aim),
  }));
}
