// What the tests of one game on several phones do again and again.
import { readFileSync } from "node:fs";
import { player } from "./player.js";

export const WATERLOO = readFileSync(new URL("../../fixtures/rosters/nhwc-48.csv", import.meta.url), "utf8");
/** The same sides, formations and names, for any system. */
export const NAMES_ONLY = WATERLOO.replace(/^((?:[^,\n]*,){2}[^,\n]*),.*$/gm, "$1");

/** A player at a page, with the ways to share a game and to take one in. */
export function clubPlayer(page, name) {
  const me = Object.assign(player(page), {
    page,

    async start(address, roster) {
      await page.goto(address);
      await me.panel.waitFor();
      await me.tap("From a spreadsheet");
      await me.panel.locator("textarea").fill(roster);
      await me.tap(/^Add \d+/);
      await page.locator(".unit").first().waitFor();
    },

    /** Gives the player's name, if the screen is asking for it. */
    async giveName() {
      const box = page.getByLabel("Your name");
      if ((await box.count()) && !(await box.inputValue())) await box.fill(name).then(() => box.blur());
    },

    /** Opens the panel, and taps these there. */
    async openShare(...targets) {
      await me.tap("Share");
      await page.getByLabel("Link", { exact: true }).waitFor();
      await me.giveName();
      await me.tap(...targets);
    },

    async link(...targets) {
      await me.openShare(...targets);
      const link = await page.getByLabel("Link", { exact: true }).inputValue();
      await me.tap("Done");
      return link;
    },

    /** On the page that offers a game. */
    async accept(button) {
      await page.getByRole("button", { name: button, exact: true }).waitFor();
      await me.giveName();
      await me.tap(button);
      await page.locator(".game").waitFor();
    },

    async join(link) {
      await page.goto(link);
      await me.accept("Join");
      await me.tap("Done");
    },

    async merge(link) {
      await page.goto(link);
      await me.accept("Merge");
    },

    /** The words on every counter of the side on show, and the turn. */
    async board() {
      return [...(await page.locator(".counter").allTextContents()), await me.clock()];
    },
  });
  return me;
}
