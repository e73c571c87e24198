// A drop-down list shows the option that was picked, in each browser engine.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { By, until } from "selenium-webdriver";
import { serve } from "./support/server.js";
import { ENGINES, startBrowser } from "./support/webdriver.js";

const site = await serve();
after(() => site.close());

/** The list that has this label. */
const list = (driver, label) => driver.findElement(By.xpath(`//label[span="${label}"]/select`));
const pick = (driver, label, option) => list(driver, label).findElement(By.xpath(`option[.="${option}"]`)).click();
const shown = (driver, label) => driver.executeScript("return arguments[0].selectedOptions[0].text", list(driver, label));

/** The other screens that have lists: a chart's cells, a deck's cards, result bands and the editor's "Start from". */
const SCREENS = ["s/hoplite-andreia/house/charts.melee", "s/courage-cards/house/decks.resolution", "s/pike-and-shot/house/actions.morale.bands", "editor"];

/** Picks the last option of the first list in which that is not yet picked, and gives the list and the option's words. */
async function pickAnother(driver) {
  const lists = await driver.findElements(By.css("main select"));
  const untouched = await driver.executeScript(
    "return arguments[0].find((list) => list.selectedIndex !== list.length - 1)",
    lists,
  );
  const option = await untouched.findElement(By.css("option:last-child"));
  const words = await option.getAttribute("textContent");
  await option.click();
  return [untouched, words];
}

for (const { name, skip } of ENGINES) {
  test(`${name}: every screen's lists show what was picked`, { skip }, async (t) => {
    const driver = await startBrowser(t, name);
    await driver.get(`${site.url}#/s/pike-and-shot/explore`);
    await pick(driver, "Vary", "Brigadier attached");
    await pick(driver, "Show", "Status");
    await driver.wait(until.urlMatches(/brigadier.*\/status$/), 10_000);
    assert.deepEqual([await shown(driver, "Vary"), await shown(driver, "Show")], ["Brigadier attached", "Status"]);

    await driver.get(`${site.url}#/embed?system=fubar`);
    await pick(driver, "System", "Kriegsspiel");
    await driver.findElement(By.css('iframe[src*="system=kriegsspiel"]'));
    assert.equal(await shown(driver, "System"), "Kriegsspiel");

    for (const route of SCREENS) {
      await driver.get("about:blank");
      await driver.get(`${site.url}#/${route}`);
      const [list, words] = await pickAnother(driver);
      await driver.executeAsyncScript("setTimeout(arguments[0], 100)");
      assert.equal(await driver.executeScript("return arguments[0].selectedOptions[0].text", list), words, route);
    }
  });
}
