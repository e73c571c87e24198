// A player at the builder. Picking from a list counts as two taps.
import { player } from "./player.js";

/** @param {import("playwright-core").Page} page */
export function author(page) {
  const me = player(page);
  const group = (name) => page.locator(".builder-forms").getByRole("group", { name, exact: true });
  const control = (label, within) => (within ? group(within) : page.locator(".builder-forms")).getByLabel(label, { exact: true }).last();
  return Object.assign(me, {
    group,

    step: (name) => me.tap(page.getByRole("navigation", { name: "Steps" }).getByRole("link", { name, exact: true })),

    /** Types in a box, which is tapped first unless it has the focus. */
    async name(label, words, within) {
      const box = control(label, within);
      if (!(await box.evaluate((box) => box === document.activeElement))) await me.tap(box);
      await box.fill(words);
    },

    async choose(label, option, within) {
      await control(label, within).selectOption({ label: option });
      me.taps += 2;
    },

    /** Gives real dice, one face at a time. */
    throws: (...faces) => me.tap("Enter dice", ...faces.map((face) => page.locator(".dock").getByRole("button", { name: String(face), exact: true }))),
  });
}
