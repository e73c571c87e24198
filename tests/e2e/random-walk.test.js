// Thousands of seeded random taps, across every system. Any panic or uncaught error fails the test.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { describeAll } from "./support/systems.js";

const { site, phone } = await setUp();
const SEED = Number(process.env.STEADY_SEED ?? 1824);

/** Runs in the page before anything else: one seeded stream picks the taps and throws the dice. */
function prepare(seed) {
  const next = () => {
    const state = (Number(sessionStorage.walk ?? seed) + 0x6d2b79f5) | 0;
    sessionStorage.walk = state;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  crypto.getRandomValues = (bytes) => Object.assign(bytes, Array.from(bytes, () => next() * 256));
  navigator.clipboard.writeText = async (text) => void (window.copied = text);
  const pick = (list) => list[Math.floor(next() * list.length)];

  let changed = false;
  new MutationObserver(() => (changed = true)).observe(document, { subtree: true, childList: true, attributes: true });

  window.walk = async (taps) => {
    for (let tap = 0; tap < taps; tap += 1) {
      const scope = document.querySelector("dialog[open]") ?? document.querySelector("main");
      const links = location.hash.includes("/house") ? 'a[href*="/house"]' : "a.tab";
      const usable = [...scope.querySelectorAll(`button:enabled, summary, ${links}`)].filter(
        (target) => target.checkVisibility() && !/^(Delete|Export|Print|Save (as|the)|Download)/.test(target.textContent),
      );
      if (usable.length === 0) throw new Error(`nothing to tap at ${location.hash}: ${scope.textContent}`);
      // Rows of numbers would otherwise take most of the taps.
      const acting = usable.filter((target) => target.matches(".dock *, .primary, .next-test"));
      pick(acting.length > 0 && next() < 0.4 ? acting : usable).click();
      // Yew gives way to the browser during a long render, so wait until the page has stopped changing.
      do {
        changed = false;
        await new Promise((resolve) => setTimeout(resolve));
        await new Promise((resolve) => setTimeout(resolve));
      } while (changed);
    }
  };
}

async function battleReport(page) {
  const click = (name) => page.getByRole("button", { name, exact: true }).first().dispatchEvent("click");
  while (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
  await click("Log");
  await click("Copy the battle report");
  return page.evaluate(() => window.copied);
}

test("a random walk never panics, and each game reopens as it was left", async (t) => {
  const page = await phone(t, undefined, { reducedMotion: "reduce" });
  await page.addInitScript(prepare, SEED);
  let [taps, logged] = [0, 0];
  const walk = async (ready, count) => {
    await page.locator(ready).first().waitFor();
    await page.evaluate((count) => window.walk(count), count);
    assert.equal(await page.locator(".failure").count(), 0, `${page.url()}, seed ${SEED}`);
    taps += count;
  };

  for (const { id } of await describeAll()) {
    await page.goto(`${site.url}#/s/${id}/house`);
    await walk("#workshop h1", 12);
    await page.goto(`${site.url}#/s/${id}`);
    await walk("#app .dock", 25);
    await page.goto(`${site.url}#/s/${id}/explore`);
    await walk("#workshop svg", 5);

    await page.goto(`${site.url}#/games/new/${id}`);
    await page.getByRole("dialog").getByRole("button", { name: /^Add 1/ }).dispatchEvent("click");
    for (let half = 0; half < 2; half += 1) {
      await walk(".game", 45);
      const before = await battleReport(page);
      await page.reload();
      await page.locator(".game").waitFor();
      assert.equal(await battleReport(page), before, `${id}, seed ${SEED}`);
      await page.keyboard.press("Escape");
      logged += before.split("\n").length;
    }
  }
  t.diagnostic(`${taps} taps, and ${logged} lines of battle reports compared`);
  assert(logged > 1000, "the walk played too little to prove anything");
});
