// The main journeys in all three engines. Embedding and offline use are in hosting-engines.test.js.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { ownServer } from "./support/hosts.js";
import { ENGINES, startBrowser } from "./support/webdriver.js";

// Firefox's and WebKit's windows won't go as narrow as a phone, so the app runs in a frame that does.
const PHONE = '<!doctype html><body style="margin:0"><iframe src="./" width="360" height="560" style="border:0"></iframe>';

for (const { name, skip } of ENGINES) {
  test(`${name}: find a system, roll, enter real dice, then play a game and reload it`, { skip }, async (t) => {
    const site = await ownServer({ files: { "phone.html": PHONE } });
    const driver = await startBrowser(t, name);
    const find = (path) => driver.findElement({ xpath: path });
    const shows = (words) => find(`//main//*[contains(normalize-space(), "${words}")]`);
    const tap = async (...labels) => {
      for (const label of labels) {
        const scope = (await driver.executeScript("return !!document.querySelector('dialog[open]')")) ? "//dialog" : "";
        const target = await find(`${scope}//*[self::button or self::a][starts-with(normalize-space(), "${label}") or @aria-label="${label}"]`);
        await driver.executeScript("arguments[0].closest('.dock') || arguments[0].scrollIntoView({ block: 'center' })", target);
        await target.click();
        // Sooner than this, a tap in the same place counts as half of a double tap.
        await driver.sleep(550);
      }
    };
    const assertSound = async () => {
      await driver.executeScript(axe.source);
      const faults = await driver.executeAsyncScript(async (done) => {
        const { violations } = await window.axe.run({ iframes: false, preload: false });
        const { scrollWidth, clientWidth } = document.documentElement;
        done([...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), ...(scrollWidth > clientWidth ? ["too wide"] : [])]);
      });
      assert.deepEqual(faults, []);
    };

    await driver.get(`${site.url}phone.html`);
    await driver.switchTo().frame(0);
    await (await find('//input[@type="search"]')).sendKeys("brigadier pike");
    await shows("1 system");
    await tap("Pike and shot", "Unsupported");
    await shows("2D6, need 8+: 42%");
    await tap("Roll");
    assert.equal((await driver.findElements({ css: ".result .die" })).length, 2);
    await tap("7 or less Shaken");
    await shows("Status: Steady → Shaken");
    await assertSound();

    await tap("Close the result", "Track a game", "3", "Add 3", "Done", "Casualty markers up: Foot 2", "Morale test: Foot 2");
    await tap("7 or less Shaken", "End turn");
    await assertSound();
    await driver.get(await driver.executeScript("return location.href"));
    await shows("Turn 2");
    await shows("Shaken: one die fewer");
    await tap("Undo", "Undo");
    await shows("Morale test due");
  });
}
