// A form shows only values that somebody gave, and only the modifiers that its controls bring.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { see } from "./support/club.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();

const open = (t, route) => phone(t, `${site.url}#/s/${route}`, { reducedMotion: "reduce" });
const pressed = (page, name) => page.getByRole("group", { name }).getByRole("button", { pressed: true });

test("a change starts from the rating that was picked, and a control shows its own modifier", async (t) => {
  const page = await open(t, "nhwc/leader_improvement?factor=1");
  await page.getByRole("button", { name: /Improves$/ }).tap();
  assert.match(await page.locator(".facts p").first().textContent(), /: F \(1\) → E \(2\)$/);

  await page.goto(`${site.url}#/s/nhwc/morale?quality=3&stacked_leader=5`);
  assert.equal(await pressed(page, /corps commander/).textContent(), "None");
  assert.equal(await pressed(page, /stacked/).textContent(), "B (5)−3");
  assert.equal(await page.getByRole("group", { name: /^Quality/ }).locator(".worth").count(), 0);
});

test("the buttons for real dice count what the sheet counts, and say what is thrown again", async (t) => {
  const page = await open(t, "two-lowest-dice/morale");
  await page.getByRole("button", { name: "One fails Shaken" }).tap();
  assert.equal(await page.locator(".facts").textContent(), "Status: Shaken");

  await page.goto(`${site.url}#/s/kriegsspiel/close_combat?die=2`);
  assert.equal(await page.locator(".bar .throw-note").textContent(), "Blank on 6: throw again.");
});

test("a blank cell of a chart is asked for, on the form and in the explorer", async (t) => {
  const page = await phone(t);
  await page.addInitScript(() => {
    const changes = { "charts.morale.cells.a": { now: { a: 4 } } };
    localStorage.setItem("steady:house:two-lowest-dice", JSON.stringify({ format: 1, changes }));
  });
  await page.goto(`${site.url}#/s/two-lowest-dice/morale`);
  await see(page, "Morale number: 4, from the chart");
  const me = player(page);
  async function assertAsks() {
    await see(page, "Pick “Morale number”");
    assert.deepEqual([await pressed(page, "Morale number").count(), await page.locator(".throws").count()], [0, 0]);
  }
  await me.pick("Hits", "1");
  await assertAsks();
  await assertAccessible(page);
  await me.pick("Morale number", "7");
  await see(page, "49%");
  await me.pick("Hits", "2");
  await assertAsks();

  await page.goto(`${site.url}#/s/two-lowest-dice/explore/morale/hits?hits=1&morale_number=7`);
  await see(page, /^No odds where the chart is blank: 2, 3, /);
  await page.goto(`${site.url}#/s/two-lowest-dice/explore/morale?hits=2`);
  await see(page, /^These odds need “Morale number”/);
});

test("an address from a house rule that has gone opens on the rest of its values", async (t) => {
  const page = await open(t, "pike-and-shot/morale?house_in_mud=true&unsupported=true");
  await see(page, "a house rule that is not in force here");
  await see(page, "need 8+");
  await page.waitForURL(/morale\?unsupported=true$/);
});
