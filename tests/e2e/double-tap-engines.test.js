// A double tap is one tap, except on a stepper, in the other browser engines too.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { By } from "selenium-webdriver";
import { serve } from "./support/server.js";
import { ENGINES, startBrowser } from "./support/webdriver.js";

const site = await serve();
after(() => site.close());

/**
 * Runs in the page. A driver's own clicks come too far apart on a busy machine, and it has no finger. So both clicks are
 * made at once, and then sent as Safari sends them: always by "mouse", and counted only if a mouse made them.
 */
async function tapTwice(control, pointerType, done) {
  const { x, y, width, height } = control.getBoundingClientRect();
  const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
  const counts = pointerType === "mouse" ? [1, 2] : [1, 1];
  for (const click of counts.map((detail) => new PointerEvent("click", { ...place, pointerType: "mouse", detail }))) {
    const target = document.elementFromPoint(place.clientX, place.clientY);
    target.dispatchEvent(new PointerEvent("pointerdown", { ...place, pointerType }));
    target.dispatchEvent(click);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  done();
}

for (const { name, skip } of ENGINES.filter((engine) => engine.name !== "chromium")) {
  test(`${name}: a double tap rolls once, presses nothing behind, and counts twice on a stepper`, { skip }, async (t) => {
    const driver = await startBrowser(t, name);
    const find = (selector) => driver.findElement(By.css(selector));
    const button = (words) => driver.findElement(By.xpath(`//button[normalize-space()="${words}" or @aria-label="${words}"]`));
    const count = (selector) => driver.executeScript("return document.querySelectorAll(arguments[0]).length", selector);

    // In a wide window the full app takes the first load's place unasked, which would replace a button that has been found.
    await driver.get(`${site.url}#/games`);
    await find("#workshop h1");

    for (const by of ["mouse", "touch"]) {
      /** After a pause, so that its first half is never the second of the one before. */
      const doubleTap = async (found) => {
        const control = await found;
        await driver.executeScript("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", control);
        await driver.sleep(450);
        await driver.executeAsyncScript(tapTwice, control, by);
      };

      await driver.get(`${site.url}#/s/${by === "mouse" ? "pike-and-shot" : "galley-squadrons"}/morale`);
      await doubleTap(button("Roll"));
      await find(".result");
      assert.equal(await count(".log li"), 1, by);
      const address = await driver.getCurrentUrl();
      await doubleTap(button("Next unit"));
      assert.deepEqual([await count(".result"), await count(".log li"), await driver.getCurrentUrl()], [0, 1, address], by);

      await driver.executeScript("localStorage.clear()");
      await driver.get(`${site.url}#/games/new/pike-and-shot`);
      await doubleTap(find(".panel[open] .primary"));
      await doubleTap(button("Done"));
      assert.deepEqual([await count(".unit"), await count(".panel[open]")], [1, 0], by);
      await doubleTap(button("Casualty markers up: Foot 1"));
      assert.equal(await find(".tally-count").getText(), "2", by);
    }
  });
}
