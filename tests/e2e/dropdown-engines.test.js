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

for (const { name, skip } of ENGINES) {
  test(`${name}: the explorer's lists and the embed page's show what was picked`, { skip }, async (t) => {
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
  });
}
