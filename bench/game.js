// What a tap costs in a large game, beside the same tap in a small one. Every unit is on the side on show.
// Also what a tap costs in Test several, beside the same tap on the form, where the odds are much work.
import { readFileSync } from "node:fs";
import { quantile, slowPhone, verdict } from "./figures.js";

const SMALL = { units: 20, actions: 50 };
const LARGE = { units: 200, actions: 5000 };
/** A round of taps on the first unit, which leaves it as it was. */
const TAPS = {
  "add a hit": ".unit .tally-corner",
  "open its test": ".unit .face",
  "record the result": ".panel .answer",
  "undo the result": ".turn-bar button",
  "undo the hit": ".turn-bar button",
};
const ROUNDS = 40;
/** A pool of up to 100 D12, and 40 units of which no two throw as many. */
const HEAVY = { id: "d12x100", pack: "packs/100d12.toml", roster: "rosters/100d12.csv", taps: 10 };

/**
 * Runs in the page: presses buttons in turn, each given by a selector, its words and its place among its like.
 * Gives the time of each, from the click to the end of the layout that follows, its save included.
 * @param {{ taps: [string, string?, number?][], rest: boolean }} run With `rest`, a frame is painted before each.
 */
async function press({ taps, rest }) {
  const [main, panel] = ["main", ".panel"].map((selector) => /** @type {HTMLDialogElement} */ (document.querySelector(selector)));
  const shown = () => `${(panel ?? main).textContent}${main.querySelector(".turn-bar")?.textContent}`;
  const times = [];
  for (const [selector, words = "", place = 0] of taps) {
    if (rest) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
    const buttons = [...document.querySelectorAll(selector)].filter((button) => button.textContent?.includes(words));
    const [before, start] = [shown(), performance.now()];
    /** @type {HTMLElement} */ (buttons[place]).click();
    // Yew draws in a microtask, and goes on in a timer whenever it has worked for 16 ms.
    for (let turn = 0; turn < 10; turn += 1) await null;
    for (let since = start; performance.now() - since > 15; await new Promise((resolve) => setTimeout(resolve))) {
      since = performance.now();
    }
    main.getBoundingClientRect();
    times.push(performance.now() - start);
    if (shown() === before) throw new Error(`a tap on ${selector} was not drawn`);
  }
  return times;
}

/**
 * Adds units to the first side of a game that has just begun, four at a time.
 * @param {import("playwright-core").Page} page
 * @param {number} units
 */
export async function addUnits(page, units) {
  await page.waitForSelector(".panel .primary");
  const taps = [[".panel .chip", "4"], ...Array(units / 4).fill([".panel .primary"]), [".panel .button", "Done"]];
  await page.evaluate(press, { taps, rest: false });
}

/**
 * Plays a game through its own buttons, five actions on each of some units in turn.
 * @param {import("playwright-core").Page} page
 * @param {number} actions
 * @param {{ first: number, count: number }} units
 */
export async function playOn(page, actions, { first, count }) {
  for (let done = 0; done < actions; done += 5) {
    const unit = first + ((done / 5) % count);
    const [up, down] = ["+", "−"].map((sign) => /** @type {[string, string]} */ ([".panel .stepper button", sign]));
    /** @type {[string, string?, number?][]} */
    const taps = [[".unit .tally-corner", "", unit], [".unit .face", "", unit], down, up, down, [".panel .answer"]];
    await page.evaluate(press, { taps, rest: false });
  }
}

/**
 * The median cost of each tap, in milliseconds. The two games take turns, so that they share any disturbance.
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 * @returns {Promise<{ tap: string, small: number, large: number, ratio: number }[]>}
 */
export async function measure(browser, site) {
  const games = [];
  for (const size of [SMALL, LARGE]) {
    const phone = await slowPhone(browser, { cpu: 1 });
    await phone.page.goto(`${site}#/games/new/pike-and-shot`);
    await addUnits(phone.page, size.units);
    await playOn(phone.page, size.actions, { first: 0, count: size.units });
    await phone.page.reload();
    await phone.page.waitForSelector(".unit");
    games.push({ ...phone, rounds: /** @type {number[][]} */ ([]) });
  }
  const taps = Object.values(TAPS).map((selector) => /** @type {[string]} */ ([selector]));
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { page, rounds } of games) rounds.push(await page.evaluate(press, { taps, rest: true }));
  }
  await Promise.all(games.map(({ close }) => close()));
  const played = games.map(({ rounds }) => rounds);
  return Object.keys(TAPS).map((tap, place) => {
    const [small, large] = played.map((rounds) => quantile(rounds.map((times) => times[place]), 0.5));
    return { tap, small, large, ratio: large / small };
  });
}

/** @param {string} name */
const fixture = (name) => readFileSync(new URL(`../tests/fixtures/${name}`, import.meta.url), "utf8");

/**
 * The median cost of ticking a modifier that all the units share, and of ticking it on the form for one.
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./figures.js").Row>}
 */
export async function testSeveral(browser, site) {
  const { page, close } = await slowPhone(browser, { cpu: 1 });
  await page.goto(`${site}#/editor`);
  await page.locator("main textarea").fill(fixture(HEAVY.pack));
  await page.getByRole("button", { name: "Save as my system" }).click();
  await page.getByText("Saved, and in your list").first().waitFor();
  const tickCover = async () => {
    const taps = Array(HEAVY.taps).fill([".controls .tick", "Cover"]);
    return quantile(await page.evaluate(press, { taps, rest: true }), 0.5);
  };
  await page.goto(`${site}#/s/${HEAVY.id}`);
  await page.waitForSelector(".need");
  const onForm = await tickCover();

  await page.goto(`${site}#/games/new/${HEAVY.id}`);
  await page.getByRole("button", { name: "From a spreadsheet" }).click();
  await page.locator(".panel textarea").fill(fixture(HEAVY.roster));
  // By the keyboard, so that no two count as a double tap.
  for (const name of [/^Add 40/, /^Test several$/, /^All$/]) await page.getByRole("button", { name }).press("Enter");
  await page.waitForSelector(".members li:last-child small");
  const forAll = await tickCover();
  await close();
  return {
    what: "In Test several, for 40 unlike pools of up to 100 D12: tick a modifier",
    figure: `${forAll.toFixed(1)} ms, ${(forAll / onForm).toFixed(2)} times`,
    beside: `on the form, for one: ${onForm.toFixed(1)} ms`,
    verdict: "none set",
  };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./figures.js").Row[]>}
 */
export async function game(browser, site) {
  const rows = (await measure(browser, site)).map(({ tap, small, large, ratio }) => ({
    what: `In a game of ${LARGE.units} units and ${LARGE.actions} actions: ${tap}`,
    figure: `${large.toFixed(1)} ms, ${ratio.toFixed(2)} times`,
    beside: `${SMALL.units} units and ${SMALL.actions} actions: ${small.toFixed(1)} ms`,
    verdict: verdict(ratio, 2),
  }));
  return [...rows, await testSeveral(browser, site)];
}
