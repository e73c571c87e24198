// steady.js, as a page on another site would use it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";

const { site, phone } = await setUp({ files: { "blank.html": "<!doctype html><title>Club</title><body></body>" } });
const fixture = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim().split("\n").map((line) => JSON.parse(line));

async function withApi(t) {
  const page = await phone(t, `${site.url}blank.html`);
  await page.evaluate(async () => (window.steady = await (await import("./steady.js")).load()));
  return page;
}

test("every expected result comes out of the built wasm, and nothing is drawn", async (t) => {
  const page = await withApi(t);
  const cases = fixture("cases.jsonl");
  const answers = await page.evaluate((json) => {
    const answer = ({ system, action, inputs, dice }) => ({
      odds: window.steady.odds({ system, action, inputs }),
      ...window.steady.resolve({ system, action, inputs, dice }),
    });
    return JSON.stringify(JSON.parse(json).map(answer));
  }, JSON.stringify(cases));
  for (const [index, { odds, outcome, dice, unit }] of JSON.parse(answers).entries()) {
    const wanted = cases[index];
    const changes = Object.fromEntries(Object.keys(wanted.changes).map((id) => [id, unit[id]]));
    assert.deepEqual({ ...wanted, odds, outcome, dice, changes }, wanted);
  }
  const ids = await page.evaluate(() => window.steady.systems().map(({ id }) => id));
  assert.deepEqual(ids.toSorted(), fixture("contract.jsonl").map(({ system }) => system).toSorted());
  assert.equal(await page.evaluate(() => document.body.innerHTML), "");
});

test("a bad call throws an Error that names the culprit, and the module stays usable", async (t) => {
  const page = await withApi(t);
  const morale = { system: "pike-and-shot", action: "morale" };
  for (const [call, message] of [
    [{ ...morale, system: "pike" }, /unknown system "pike".*pike-and-shot/],
    [{ ...morale, action: "moral" }, /"moral".*morale, pursuit/],
    [{ ...morale, inputs: { grade: "elite" } }, /"grade".*raw, trained, veteran.*"elite"/],
    [{ ...morale, inputs: { casualty_markers: -1 } }, /"casualty_markers".*from 0 to/],
    [{ ...morale, dice: [7, 1] }, /7.*1–6/],
    [{ ...morale, dice: [1] }, /too few dice/],
    [{ ...morale, dice: [1, 2, 3] }, /too many dice/],
    [null, /must be an object/],
  ]) {
    const thrown = await page.evaluate((call) => {
      try {
        return window.steady.resolve(call);
      } catch (error) {
        return error instanceof Error && error.message;
      }
    }, call);
    assert.match(thrown, message);
  }
  assert.deepEqual(await page.evaluate((call) => window.steady.odds(call), morale), { pass: "7/12", shaken: "5/12" });
});
