// Plays by touch, as a player would, and counts the taps.
import { readFile } from "node:fs/promises";

/** The app takes a second tap this soon and this near for half of a double tap. */
const DOUBLE_TAP = { milliseconds: 420, pixels: 32 };

/** @param {import("playwright-core").Page} page */
export function player(page) {
  let last = { x: -99, y: -99, time: 0 };
  const me = {
    taps: 0,
    panel: page.getByRole("dialog"),
    news: page.locator(".game > .aside .outcome"),

    /** A button in the open panel, or else on the page. */
    async button(name, within) {
      const scope = within ?? ((await me.panel.count()) ? me.panel : page);
      return scope.getByRole("button", { name, exact: true }).first();
    },

    /** Taps each in turn: a button's name, or a locator. */
    async tap(...targets) {
      for (const target of targets) {
        const button = typeof target === "string" || target instanceof RegExp ? await me.button(target) : target;
        await button.evaluate((element) => element.closest(".dock") ?? element.scrollIntoViewIfNeeded());
        const { x, y, width, height } = await button.boundingBox();
        const at = { x: x + width / 2, y: y + height / 2 };
        if (Math.max(Math.abs(at.x - last.x), Math.abs(at.y - last.y)) < DOUBLE_TAP.pixels) {
          await page.waitForTimeout(Math.max(0, last.time + DOUBLE_TAP.milliseconds - Date.now()));
        }
        await button.tap();
        // After a long render Yew goes on in a timer, and a tap waits for that. No player could reload sooner.
        await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
        last = { ...at, time: Date.now() };
        me.taps += 1;
      }
    },

    /** Taps a value in a labelled row of values. */
    pick: (group, name, within = page) =>
      me.tap(within.getByRole("group", { name: group, exact: true }).last().getByRole("button", { name, exact: true })),

    /** How many taps `play` takes. */
    async counting(play) {
      const before = me.taps;
      await play();
      return me.taps - before;
    },

    /** In the panel that adds units. */
    async add(type, count) {
      await me.pick("Type", type);
      await me.pick("How many", String(count));
      await me.tap(`Add ${count} × ${type}`);
    },

    /** The counter of a unit, or of a side that takes tests. */
    counter: (name) => page.locator(".counter", { has: page.locator(".unit-name").getByText(name, { exact: true }) }),
    /** A formation's heading. */
    heading: (name) => page.locator(".counter", { has: page.locator(".formation-name").getByText(name, { exact: true }) }),
    /** What a counter says of its unit's states. */
    standing: (name) => me.counter(name).evaluate((counter) => counter.querySelector(".states")?.textContent ?? ""),
    /** The number in a counter's corner. */
    tally: (name) => me.counter(name).locator(".tally-count").textContent(),
    /** The names on the counters, in their order. */
    names: () => page.locator(".unit .unit-name").allTextContents(),
    /** The names of those that have a test due. */
    due: () => page.locator(".counter", { has: page.locator(".test-due") }).locator(".unit-name").allTextContents(),

    /** Taps a counter, and then these in its panel. */
    open: (name, ...targets) => me.tap(me.counter(name).locator(".face"), ...targets),

    /** Opens a unit's own states, tallies and marks, and then taps these there. */
    async openUnit(name, ...targets) {
      await me.open(name);
      const tab = me.panel.getByRole("button", { name: "Unit", exact: true, pressed: false });
      if (await tab.count()) await me.tap(tab.first());
      await me.tap(...targets);
    },

    /** Opens a formation's panel, and then taps these there. */
    openFormation: (name, ...targets) => me.tap(me.heading(name).locator(".face"), ...targets),

    /** Turns to a side, on a screen that shows one at a time. */
    showSide: (name) => me.tap(page.locator(".sides button", { has: page.getByText(name, { exact: true }) })),

    clock: () => page.locator(".turn-bar .end small").textContent(),

    async reload() {
      await page.reload();
      await page.locator("#workshop h1").waitFor();
    },

    /** The text of the file that a button offers. */
    async download(button) {
      const [file] = await Promise.all([page.waitForEvent("download"), me.tap(button)]);
      return readFile(await file.path(), "utf8");
    },
  };
  return me;
}
