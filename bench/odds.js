// Exact odds through steady.js, beside Icepool. Neither side keeps a result, and both must give the same fractions.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { quantile, slowPhone } from "./figures.js";

/** The two take turns, and each one's best round counts, since a shared machine's speed drifts. */
const ROUNDS = 7;

/** Dice that no built-in system throws. */
const PACK = `format = 1
id = "bench"
name = "Bench"
[actions.keep]
label = "Keep"
target = 25
bands = { fail = -1, pass = "up" }
lines.dice.throw = "12d10kh3"
outcomes = { pass = { label = "Pass", text = "Passes." }, fail = { label = "Fail", text = "Fails." } }
[actions.faces]
label = "Faces"
target = 38
bands = { fail = -1, pass = "up" }
lines.dice.throw = "7d10"
after.tops = { when = "count(dice, 10) >= 2 and count(dice, 1) == 0", text = "Two 10s and no 1" }
outcomes = { pass = { label = "Pass", text = "Passes." }, fail = { label = "Fail", text = "Fails." }, tops = { label = "Tops", text = "Tops." } }`;

/** @type {[string, string, import("../web/api/steady-api.js").Test][]} */
const QUESTIONS = [
  ["tercios", "Odds on 16 dice", { system: "tercios", action: "order_check", inputs: { discipline: 8, wear: 1, shift: 2 } }],
  ["two-lowest-dice", "Odds on the two lowest of 6 dice", { system: "two-lowest-dice", action: "morale", inputs: { extra_dice: 4 } }],
  [
    "skirmish-courage",
    "Odds on 9 dice",
    { system: "skirmish-courage", action: "courage", inputs: { grade: "hero", rank: "officer", side_ahead: true, respected_leader_near: true } },
  ],
  ["keep-three", "Odds on the highest three of 12D10", { system: "bench", action: "keep" }],
  ["two-faces", "Odds on the 10s and the 1s in 7D10", { system: "bench", action: "faces" }],
  ["forecast", "A forecast of 10 repeats", { system: "pike-and-shot", action: "morale" }],
];

/**
 * Runs in the page. The clock is coarse there, so calls are timed in batches.
 * @param {{ url: string, test: import("../web/api/steady-api.js").Test, isForecast: boolean, pack: string }} question
 */
async function timeSteady({ url, test, isForecast, pack }) {
  /** @type {import("../web/api/steady-api.js").Steady} */
  const steady = await (await import(url)).load();
  await steady.addPack(pack);
  const ask = () =>
    isForecast ? Object.fromEntries(steady.forecast(test, 10).map(({ unit, chance }) => [unit.status, chance])) : steady.odds(test);
  const micros = [];
  for (let batch = 0; batch < 11; batch += 1) {
    const start = performance.now();
    for (let call = 0; call < 200; call += 1) ask();
    micros.push(((performance.now() - start) * 1000) / 200);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { micros, answer: ask() };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 * @param {string} python One that has Icepool.
 * @returns {Promise<import("./figures.js").Row[]>}
 */
export async function odds(browser, site, python) {
  const { page, close } = await slowPhone(browser, { cpu: 1 });
  await page.goto(`${site}plain.html`);
  const rows = [];
  for (const [id, what, test] of QUESTIONS) {
    const question = { url: `${site}steady.js`, test, isForecast: id === "forecast", pack: PACK };
    let [ours, version] = [Infinity, ""];
    /** @type {Map<string, number>} */
    const theirs = new Map();
    for (let round = 0; round < ROUNDS; round += 1) {
      /** @type {{ version: string, results: Record<string, { micros: number, answer: object }> }} */
      const icepool = JSON.parse(execFileSync(python, ["bench/icepool_odds.py", id], { encoding: "utf8" }));
      const { micros, answer } = await page.evaluate(timeSteady, question);
      [ours, version] = [Math.min(ours, quantile(micros, 0.5)), icepool.version];
      for (const [form, result] of Object.entries(icepool.results)) {
        assert.deepEqual(answer, result.answer, `${id}: ${form}`);
        theirs.set(form, Math.min(theirs.get(form) ?? Infinity, result.micros));
      }
    }
    const [plain] = theirs.values();
    const [[fastestForm, fastest]] = [...theirs].sort(([, a], [, b]) => a - b);
    const gain = plain / ours;
    const gainOnFastest = fastest / ours;
    const isMet = test.system === "bench" ? gainOnFastest >= 5 : gain >= 10 && gainOnFastest >= 1;
    rows.push({
      what,
      figure: `${ours.toFixed(1)} µs, ${gain.toFixed(1)}× and ${gainOnFastest.toFixed(1)}× faster`,
      beside: `Icepool ${version}: ${Math.round(plain)} µs plainly, ${Math.round(fastest)} µs at its fastest (${fastestForm})`,
      verdict: !isMet ? "MISSED" : gain < 30 ? "met, short of the aim" : "aim met",
    });
  }
  await close();
  return rows;
}
