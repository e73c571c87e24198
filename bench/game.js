// What a tap costs in a large game, beside the same tap in a small one. Every unit is on the side on show.
import { quantile, slowPhone, verdict } from "./figures.js";

const SMALL = { units: 20, actions: 50 };
const LARGE = { units: 200, actions: 5000 };
/** A round of taps on the second unit, which leaves it as it was. */
const TAPS = {
  "add a hit": ".unit:nth-child(2) .stepper button:last-child",
  "open its test": ".unit:nth-child(2) .next-test",
  "record the result": ".panel .answer",
  undo: ".turn-bar button",
  "take the hit off": ".unit:nth-child(2) .stepper button",
};
const ROUNDS = 40;

/**
 * Runs in the page: sets a game up and plays it, through its own buttons.
 * @param {typeof SMALL} size
 */
async function play({ units, actions }) {
  /** @type {(selector: string, words?: string, place?: number) => Promise<void>} */
  const tap = async (selector, words = "", place = 0) => {
    const found = [...document.querySelectorAll(selector)].filter((element) => element.textContent?.includes(words));
    /** @type {HTMLElement} */ (found[place]).click();
    for (let turn = 0; turn < 10; turn += 1) await null;
  };
  await tap(".panel .chip", "20");
  for (let added = 0; added < units; added += 20) await tap(".panel .primary");
  await tap(".panel .button", "Done");
  for (let done = 0; done < actions; done += 5) {
    const unit = (done / 5) % units;
    for (const sign of ["+", "−", "+", "−"]) await tap(".stepper button", sign, unit);
    await tap(".next-test", "", unit);
    await tap(".panel .answer");
    if (done % 100 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

/**
 * Runs in the page: times each tap to the end of the layout that follows, its save included.
 * @param {string[]} selectors
 */
async function timeRound(selectors) {
  const times = [];
  for (const selector of selectors) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
    const [button, main] = /** @type {HTMLElement[]} */ ([document.querySelector(selector), document.querySelector(".game")]);
    const before = main.textContent;
    const start = performance.now();
    button.click();
    // Yew draws in a microtask.
    for (let turn = 0; turn < 10; turn += 1) await null;
    main.getBoundingClientRect();
    times.push(performance.now() - start);
    if (main.textContent === before) throw new Error(`a tap on ${selector} was not drawn`);
  }
  return times;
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
    await phone.page.waitForSelector(".panel .primary");
    await phone.page.evaluate(play, size);
    await phone.page.reload();
    await phone.page.waitForSelector(".unit");
    games.push({ ...phone, rounds: /** @type {number[][]} */ ([]) });
  }
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const { page, rounds } of games) rounds.push(await page.evaluate(timeRound, Object.values(TAPS)));
  }
  await Promise.all(games.map(({ close }) => close()));
  const played = games.map(({ rounds }) => rounds);
  return Object.keys(TAPS).map((tap, place) => {
    const [small, large] = played.map((rounds) => quantile(rounds.map((times) => times[place]), 0.5));
    return { tap, small, large, ratio: large / small };
  });
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./figures.js").Row[]>}
 */
export async function game(browser, site) {
  return (await measure(browser, site)).map(({ tap, small, large, ratio }) => ({
    what: `In a game of ${LARGE.units} units and ${LARGE.actions} actions: ${tap}`,
    figure: `${large.toFixed(1)} ms, ${ratio.toFixed(2)} times`,
    beside: `${SMALL.units} units and ${SMALL.actions} actions: ${small.toFixed(1)} ms`,
    verdict: verdict(ratio, 2),
  }));
}
