// A game's panels, history, save and links in each browser engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { By, until } from "selenium-webdriver";
import { serve } from "./support/server.js";
import { ENGINES, startBrowser } from "./support/webdriver.js";

const site = await serve();
after(() => site.close());

for (const { name, skip } of ENGINES.filter((engine) => engine.name !== "chromium")) {
  test(`${name}: a test is taken, Back closes its panel, and a reload loses nothing`, { skip }, async (t) => {
    const driver = await startBrowser(t, name);
    const find = (selector) => driver.findElement(By.css(selector));
    /** With a pause, so that it is never the second half of a double tap. */
    const click = (selector) => driver.sleep(450).then(() => find(selector).click());
    await driver.get(`${site.url}#/games/new/pike-and-shot`);
    for (const selector of [".panel[open] .primary", '[aria-label="Close"]', ".unit .face", '.panel[open] .answer[data-tone="bad"]']) {
      await click(selector);
    }
    assert.equal(await find(".news h2").getText(), "Shaken");

    await click(".unit .face");
    const panel = await find(".panel[open]");
    await driver.executeScript("history.back()");
    await driver.wait(until.elementIsNotVisible(panel), 10_000);
    await driver.navigate().refresh();
    assert.equal(await find(".states b").getText(), "Shaken");
  });
}

const LINKS = readFileSync(new URL("../fixtures/saves/2-links.txt", import.meta.url), "utf8").trim().split("\n");

for (const { name, skip } of ENGINES) {
  test(`${name}: a game that was shared from elsewhere is joined, merged and shared on`, { skip }, async (t) => {
    const driver = await startBrowser(t, name);
    const find = (selector) => driver.findElement(By.css(selector));
    const click = (selector) => driver.sleep(450).then(() => find(selector).click());
    for (const token of LINKS) {
      await driver.get(`${site.url}#/share/${token}`);
      await click(".shared-game .primary");
      await find(".game .unit");
    }
    assert.equal(await find(".game .outcome .said").getText(), "Merged 50 actions from Ann.");
    await driver.sleep(450).then(() => driver.findElement(By.xpath("//button[.='Share']")).click());
    await driver.get(await find("#share-link").getAttribute("value"));
    assert.equal(await find(".shared-game .primary").getText(), "Open the game");
  });
}
