// What a player types, corrects or removes in a game is never lost, or lost unnoticed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();

async function start(t, system, type, count) {
  const page = await phone(t, `${site.url}#/games/new/${system}`, { reducedMotion: "reduce" });
  const me = player(page);
  await me.panel.waitFor();
  await me.add(type, count);
  await me.tap("Done");
  return { page, me };
}

/** Another tab on the same game. */
async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.locator(".unit").first().waitFor();
  return other;
}

test("a typed name outlasts Back, Escape, a reload, a hidden page and leaving the game", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", "Foot", 1);
  const game = page.url();
  const type = (label, text) => me.panel.getByLabel(label, { exact: true }).fill(text);
  await me.openUnit("Foot 1", "Correct or rename");
  await type("Name", "Bluecoats");
  await page.goBack();
  await me.panel.waitFor({ state: "hidden" });
  await me.counter("Bluecoats").waitFor();

  await me.openUnit("Bluecoats", "Correct or rename", "New formation");
  await type("Name of the formation", "Vanguard");
  await page.keyboard.press("Escape");
  await me.panel.waitFor({ state: "hidden" });
  await me.heading("Vanguard").waitFor();

  await me.tap("Game");
  await type("Name of the game", "Edgehill");
  await me.reload();
  assert.equal(await page.locator("h1").textContent(), "Edgehill");

  await me.tap("Game");
  await type("Side 1", "King");
  // Another tab's news redraws the panel, and must leave the typing alone.
  await page.evaluate(() => dispatchEvent(new Event("storage")));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  await me.panel.getByRole("button", { name: "Remove the side King and its 1 unit" }).waitFor();
  await type("Side 2", "Parliament");
  await page.goto(`${site.url}#/games`);
  await page.goto(game);
  await page.locator(".sides").waitFor();
  assert.deepEqual(await page.locator(".sides b").allTextContents(), ["King", "Parliament"]);
});

test("a correction on a test's form is the unit's at once, alone or among several", async (t) => {
  const { me } = await start(t, "pike-and-shot", "Foot", 2);
  const hints = () => me.panel.locator(".members .label").allTextContents();
  await me.tap("Morale test: Foot 1", me.panel.getByText("Correct Foot 1"), /^Raw/, "Close", "Test several", "All");
  assert.deepEqual(await hints(), ["Foot 1 Need 8+: 42%", "Foot 2 Need 7+: 58%"]);
  await me.tap("Own modifiers: Foot 2", /^Veteran/, "Test not to pursue");
  await me.reload();
  await me.tap("Test several", "All");
  assert.deepEqual(await hints(), ["Foot 1 Need 8+: 42%", "Foot 2 Need 6+: 72%"]);
});

test("a test that is left opens again with its ticks, until the game moves on", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", "Foot", 1);
  const isTicked = async () => (await me.button(/^Unsupported/)).getAttribute("aria-pressed");
  await me.tap("Morale test: Foot 1", /^Unsupported/, "Test not to pursue", "Morale test");
  await page.goBack();
  await me.panel.waitFor({ state: "hidden" });
  await me.tap("Morale test: Foot 1");
  assert.equal(await isTicked(), "true");
  await me.tap("Close", /^End turn/, "Morale test: Foot 1");
  assert.equal(await isTicked(), "false");
});

test("a removal says what went and offers Undo", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", "Foot", 2);
  await me.tap("Game", "Remove the side Red and its 2 units");
  await me.panel.getByText("Removed the side Red and its 2 units.").waitFor();
  await assertAccessible(page);
  await me.tap("Undo", "Done");
  await me.showSide("Red");
  await me.openUnit("Foot 2", "Correct or rename", "Remove");
  await me.news.getByText("Removed Foot 2.").waitFor();
  await me.tap("Undo", "Casualty markers up: Foot 1", "Morale test: Foot 1", "Dismiss Morale test: Foot 1");
  await me.panel.getByText("Morale test is no longer due for Foot 1.").waitFor();
  await me.tap("Undo");
  assert.deepEqual([await me.names(), await me.due()], [["Foot 1", "Foot 2"], ["Foot 1"]]);
});

test("a run of quick taps on Undo takes back as many moves", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", "Foot", 1);
  const markers = page.locator(".tally-count");
  for (let count = 0; count < 5; count += 1) await page.getByRole("button", { name: "Casualty markers up: Foot 1" }).tap();
  await me.tap(/^Undo/);
  const { x, y } = await (await me.button(/^Undo/)).boundingBox();
  const devtools = await page.context().newCDPSession(page);
  // The touches carry their own times, a quarter of a second apart and well after the last.
  const first = Date.now() / 1000 + 1;
  for (const timestamp of [first, first + 0.25, first + 0.5]) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 20, y: y + 20 }], timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  await markers.getByText("1", { exact: true }).waitFor();
});

test("a result that changes an enemy asks who, even after a reload", async (t) => {
  const { page, me } = await start(t, "kriegsspiel", "Battalion", 1);
  await me.showSide("Blue");
  await me.tap("Add units");
  await me.add("Squadron", 2);
  await me.tap("Done");
  await me.showSide("Red");
  await me.tap("Test several", "Battalion 1");
  await me.panel.getByRole("group", { name: "Against", exact: true }).waitFor();
  await me.pick("Battalion 1", "Enemy T");
  await me.tap("Record as marked");
  await me.reload();
  await assertAccessible(page);
  await me.pick("Battalion 1: Enemy T. Against whom?", "Squadron 2");
  assert.doesNotMatch(await me.news.textContent(), /Against whom/);
  await me.showSide("Blue");
  assert.equal(await me.standing("Squadron 1"), "");
  assert.match(await me.standing("Squadron 2"), /^Can't defend: 5/);
});

test("taps that storage refused are merged with another tab's, and an erased game stays erased", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", "Foot", 2);
  const markers = (tab) => tab.locator(".tally-count").allTextContents();
  const other = await secondTab(page);
  const you = player(other);
  await page.evaluate(() => {
    const store = Storage.prototype.setItem;
    window.isFull = true;
    Storage.prototype.setItem = function (key, text) {
      if (window.isFull) throw new DOMException("", "QuotaExceededError");
      store.call(this, key, text);
    };
  });
  await me.tap("Casualty markers up: Foot 1");
  await you.tap("Casualty markers up: Foot 2");
  await me.counter("Foot 2").locator(".tally-count").getByText("1").waitFor();
  await page.getByRole("alert").getByText("Not saved").waitFor();
  await page.evaluate(() => (window.isFull = false));
  await me.tap("Casualty markers up: Foot 1");
  await me.reload();
  assert.deepEqual([await markers(page), await markers(other)], [["2", "1"], ["2", "1"]]);

  await page.goto(`${site.url}#/games`);
  const title = await other.locator("h1").textContent();
  await me.tap(`Delete: ${title}`, page.getByText("Deleted games"), `Erase: ${title}`, `Erase for good: ${title}`);
  await other.getByText("erased in another tab").waitFor();
  await other.reload();
  await other.getByRole("heading", { name: "This game can’t be opened" }).waitFor();
});

test("a house rule that is unreadable, or no longer fits, gives a notice in a game", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", "Foot", 1);
  const unfit = '{"format":1,"changes":{"actions.morale.target":{"was":5,"now":8}}}';
  for (const [stored, notice] of [[unfit, /house rules.* in force/], [unfit.slice(0, 30), /not in force.*damaged/]]) {
    await page.evaluate((text) => localStorage.setItem("steady:house:pike-and-shot", text), stored);
    await me.reload();
    assert.match(await page.locator(".game .notice").textContent(), notice);
  }
});

test("a panel that opens by itself adds nothing to the history until it is tapped", async (t) => {
  const page = await phone(t, `${site.url}#/games/new/pike-and-shot`);
  const me = player(page);
  await me.panel.waitFor();
  const entries = await page.evaluate(() => history.length);
  await me.pick("How many", "2");
  assert.equal(await page.evaluate(() => history.length), entries + 1);
  await page.goBack();
  await me.panel.waitFor({ state: "hidden" });
  await page.getByText("Red has no units yet").waitFor();
});

test("a right-to-left name leaves the words and numbers beside it in order", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", "Foot", 1);
  /** Asserts that these parts of an element's text are drawn from left to right. */
  async function assertInOrder(element, parts) {
    const lefts = await element.evaluate((element, parts) => {
      const text = element.firstChild;
      return parts.map((part) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(part));
        range.setEnd(text, text.data.indexOf(part) + part.length);
        return range.getBoundingClientRect().left;
      });
    }, parts);
    assert.deepEqual(lefts, lefts.toSorted((a, b) => a - b), parts.join(" "));
  }
  await me.openUnit("Foot 1", "Correct or rename");
  await me.panel.getByLabel("Name", { exact: true }).fill("פרשים");
  await me.tap("Close", "Game");
  await me.panel.getByLabel("Side 1").fill("אדום");
  await me.tap("Done", "Add units");
  await assertInOrder(me.panel.locator(".chip").first(), ["אדום", "1"]);
  await me.tap("Done", page.locator(".unit .face"), "Roll");
  await me.tap("Log");
  assert.match(await me.panel.locator(".game-log li").first().textContent(), /^\u2068פרשים\u2069, Morale test/);
  assert.doesNotMatch(await page.evaluate(() => Object.values(localStorage).join()), /\u2068/);
});
