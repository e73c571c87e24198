// A club's pack and a game whose every name is one long word or runs right to left, on each screen, at 320 px with
// the text at 200%.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { savePack, shareLink } from "./support/club.js";
import { illegible, setTextSize } from "./support/legibility.js";

const { site, phone } = await setUp();
const SOUND = await readFile(new URL("../fixtures/packs/sound.toml", import.meta.url), "utf8");
const LONG = "Panzergrenadierlehrdivisionsstabskompanie";
const HEBREW = "גדוד";

/** The pack with one of everything, with a word before each of its names and texts. */
const packWith = (word) =>
  SOUND.replace(/\b(name|label|text|source|raw|elite|0|2) = "([A-Z])/g, `$1 = "${word} $2`).replace(
    /^id = .*/m,
    `$&\nsummary = "${word}"`,
  );

/** Presses the first element that fits a selector and has these words, whatever is over it. */
const press = (page, selector, hasText) => page.locator(selector, { hasText }).first().dispatchEvent("click");

test("a long word wraps on every screen", async (t) => {
  const page = await phone(t, undefined, { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });
  await setTextSize(page, 200);
  const faults = [];
  async function look(screen, ready) {
    await page.locator(ready).first().waitFor();
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    faults.push(...(await illegible(page.locator("body"))).map((fault) => `${screen}: ${fault}`));
  }
  async function open(hash, ready) {
    await page.goto(`${site.url}#/${hash}`);
    await look(hash, ready);
  }
  async function rename(label) {
    await page.getByLabel(label, { exact: true }).fill(LONG);
    await page.getByLabel(label, { exact: true }).blur();
  }

  await savePack(page, site, packWith(LONG));
  await look("the editor", ".club-preview .sheet");
  const link = await shareLink(page);
  await look("sharing", ".club-share");
  await open("", ".systems");
  await open("s/sound/sheet", ".sheet");
  await open("s/sound/test", ".roll");
  await press(page, "button.headline");
  await look("the odds", ".odds");
  await press(page, ".roll");
  await look("a result", ".result");
  await open("s/sound/explore/test", ".chart");
  await open("embed", ".embed-code");
  await open("open", "textarea, input");
  await open("s/sound/house", ".club-topics");
  for (const href of await page.locator(".club-topics a").evaluateAll((all) => all.map((link) => link.hash))) {
    await open(href.slice(2), "main form");
  }

  await open("games/new/sound", ".panel .primary");
  await press(page, ".panel .numbers .chip", "2");
  await press(page, ".panel .primary");
  await press(page, ".panel .dock .button", "Done");
  await press(page, ".game-head button", "Game");
  await rename("Name of the game");
  await rename("Side 1");
  await look("the game's settings", ".panel .stepper");
  await press(page, ".panel-head .button");
  await press(page, ".unit .face");
  await press(page, ".panel .tab", "Unit");
  await press(page, ".panel .button", "Correct or rename");
  await press(page, ".panel .new-formation");
  await rename("Name");
  await rename("Name of the formation");
  await look("a unit's corrections", ".panel .chip");
  await press(page, ".panel-head .button");
  await look("the roster", ".formation");
  await press(page, ".unit .face");
  await look("a unit's test", ".panel .roll");
  await press(page, ".panel .roll");
  await look("a unit's result", ".news");
  await press(page, ".turn-bar .button", "Test several");
  await press(page, '.members .tick[aria-pressed="false"]');
  await look("testing several", ".members");
  await press(page, ".panel-head .button");
  await press(page, ".game-head button", "Log");
  await look("the log", ".game-log");
  await open("games", ".games");

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await page.reload();
  await look("shared rules", ".club-preview");
  assert.equal(faults.join("\n"), "");
});

test("a right-to-left label leaves the figures beside it in their order", async (t) => {
  const page = await phone(t, undefined, { viewport: { width: 1200, height: 800 } });
  const pack = SOUND.replace('"Range"', `"${HEBREW}"`).replace('"Far"', '"7 or 8"').replace('"Fail"', `"${HEBREW}"`);
  await savePack(page, site, pack.replace('"Shaken."', '"3 hits."'));

  /** The words of an element as they stand on the screen, from left to right. */
  const asSeen = (element) =>
    element.first().evaluate((element) => {
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const words = [];
      while (texts.nextNode()) {
        for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{L}\p{N}]+/gu)) {
          const range = document.createRange();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + word.length);
          words.push({ word, left: range.getBoundingClientRect().left });
        }
      }
      return words.sort((a, b) => a.left - b.left).map(({ word }) => word).join(" ");
    });

  await page.goto(`${site.url}#/s/sound/sheet`);
  assert.equal(await asSeen(page.locator(".system :is(li, td)", { hasText: "3 hits" })), `${HEBREW} 3 hits`);
  assert.equal(await asSeen(page.locator(".system .modifiers th", { hasText: HEBREW })), `${HEBREW} 7 or 8`);
});
