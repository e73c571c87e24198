// A short game in every system, on the narrowest screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { describeAll, layoutFaults } from "./support/systems.js";

const { site, phone } = await setUp();
const systems = await describeAll();

/** Runs in the page: presses the first element that a selector finds with these words, and lets it draw. */
async function press([selector, words = ""]) {
  const found = [...document.querySelectorAll(selector)].find((element) => element.textContent.includes(words));
  found?.click();
  await new Promise((resolve) => setTimeout(resolve));
  return Boolean(found);
}

test("every system adds units, takes every action alone and together, and ends a turn, at 320 px", async (t) => {
  const page = await phone(t, undefined, { viewport: { width: 320, height: 640 }, reducedMotion: "reduce" });
  for (const { id, actions } of systems) {
    const tap = async (...target) => assert(await page.evaluate(press, target), `${id}: no ${target.join(" ")}`);
    const fits = async () => assert.deepEqual(await layoutFaults(page), [], id);
    await page.goto(`${site.url}#/games/new/${id}`);
    await page.getByRole("dialog").waitFor();
    await fits();
    // A British fleet is offered no test, so Test several would have nobody to list.
    if (id === "fleet-manoeuvre") await tap(".panel .chip", "French");
    await tap(".panel .numbers .chip", "3");
    await tap(".panel .primary");
    await tap(".panel .dock .button", "Done");

    for (const { label } of Object.values(actions)) {
      if (!(await page.evaluate(press, [`.of-side .face[aria-label^="${label}:"]`]))) {
        await tap(".unit .face");
        await tap(".panel .tab", "Unit");
        await tap('.panel :is(.tab, [aria-label="Other tests"] .button)', label);
      }
      await tap(".panel .roll");
      assert.match(await page.locator(".turn-bar .button").first().textContent(), /^Undo .+, .+: /, `${id}: ${label}`);
      await fits();
      await tap(".turn-bar .button", "Undo");
    }

    // Its one test is only for those who have something to rally from.
    for (let place = 1; id === "two-by-two" && place <= 3; place += 1) {
      await tap(`.unit:nth-child(${place}) .face`);
      await tap(".panel .slots button", "Pinned");
      await tap(".panel .dock .button", "Done");
    }
    await tap(".turn-bar .button", "Test several");
    while (await page.evaluate(press, ['.members .tick[aria-pressed="false"]']));
    await fits();
    await tap(".panel .roll");
    assert.equal(await page.locator(".news .fold li", { hasText: /^[^:]+ [123]: / }).count(), 3, id);

    for (let phase = 0; phase < 12 && !/ 2/.test(await page.locator(".end small").textContent()); phase += 1) {
      await tap(".turn-bar .end");
      await page.evaluate(press, [".panel .primary"]);
    }
    assert.match(await page.locator(".end small").textContent(), / 2/, id);
  }
});
