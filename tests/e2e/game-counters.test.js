// The whole battle at a glance: what fits on a screen, what stays in view, folding, and "Mine".
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { NAMES_ONLY, WATERLOO } from "./support/club-game.js";
import { isInView } from "./support/legibility.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();
const PHONE = { width: 390, height: 720 };

async function start(t, system, roster, viewport = PHONE) {
  const page = await phone(t, `${site.url}#/games/new/${system}`, { viewport, reducedMotion: "reduce" });
  const me = player(page);
  await me.panel.waitFor();
  await me.tap("From a spreadsheet");
  await me.panel.locator("textarea").fill(roster);
  await me.tap(/^Add \d+/);
  await page.locator(".unit").first().waitFor();
  await me.reload();
  return { page, me };
}

/** The names of the units and formations that are wholly on the screen, uncovered, and not cut short. */
function inView(page) {
  return page.locator(".counter").evaluateAll((counters) => {
    const isWhole = (counter) => {
      const { top, bottom, left, right } = counter.getBoundingClientRect();
      const name = counter.querySelector(".counter-name");
      const isCut = name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 3;
      return !isCut && [top + 1, bottom - 1].every((y) => counter.contains(document.elementFromPoint((left + right) / 2, y)));
    };
    return counters.filter(isWhole).map((counter) => counter.querySelector(".counter-name").textContent);
  });
}

const scrollers = (page) =>
  page.locator("html, .counters").evaluateAll((all) => all.filter((part) => part.scrollHeight > part.clientHeight).length);
const places = (page) => page.locator(".counter").evaluateAll((all) => all.map((counter) => counter.getBoundingClientRect().toJSON()));

for (const [system, roster] of [["nhwc", WATERLOO], ["kriegsspiel", NAMES_ONLY], ["ruthless", NAMES_ONLY]]) {
  test(`${system}: a side of 24 in four formations is on one phone screen`, async (t) => {
    const { page } = await start(t, system, roster);
    const shown = await inView(page);
    assert.equal(shown.filter((name) => name !== "French").length, 28);
    assert.deepEqual([shown.at(-1), await scrollers(page)], ["Guard 12-pounders", 0]);
  });
}

test("a casualty is one tap and a test two, and neither moves a counter or needs a scroll", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", NAMES_ONLY);
  const before = await places(page);
  await me.tap("Casualty markers up: 2/4e Ligne", "Casualty markers up: 7e Hussards");
  assert.deepEqual([await me.tally("2/4e Ligne"), await me.due()], ["1", ["2/4e Ligne", "7e Hussards"]]);
  assert(await isInView(await me.button("Morale test due for 2 units: test all")));
  assert.deepEqual([(await inView(page)).length, await scrollers(page)], [28, 0]);

  await me.open("2/4e Ligne", /Shaken$/);
  await me.open("2/4e Ligne", /Routs$/);
  assert.deepEqual(await places(page), before);
  assert.match(await me.heading("2nd Division").textContent(), /1 gone/);
  assert.match(await page.locator(".sides [aria-pressed=true]").textContent(), /^French 2 due 1 gone$/);
  await assertAccessible(page);
});

test("a corner counts down where the tally is of what is left", async (t) => {
  const { me } = await start(t, "strength-points", "name\nFusiliers");
  await me.tap("Current SP down: Fusiliers");
  assert.equal(await me.tally("Fusiliers"), "5");
});

test("a result leaves the roster by itself, and stays on its counter until the turn ends", async (t) => {
  const { page, me } = await start(t, "nhwc", WATERLOO);
  const pattern = (name) => me.counter(name).evaluate((counter) => getComputedStyle(counter).backgroundImage);
  await me.open("1/55e Ligne", "Acted", /Passes$/);
  await me.open("2/54e Ligne", /Fails$/);
  await me.news.locator(".passing").evaluate((news) => news.getAnimations({ subtree: true }).forEach((timer) => timer.finish()));
  await me.news.getByText("Won't stand").waitFor({ state: "hidden" });
  assert.equal((await inView(page)).length, 28);
  await me.tap("Result");
  assert(await isInView(me.news.getByText("Won't stand")));

  await me.reload();
  assert.deepEqual(await page.locator(".turn-result").allTextContents(), ["Fails", "Passes"]);
  assert.notEqual(await pattern("2/54e Ligne"), await pattern("1/55e Ligne"));
  assert.equal(await me.counter("1/55e Ligne").getByRole("img", { name: "Has acted" }).count(), 1);
  await me.tap(/^End turn/);
  assert.equal(await page.locator(".turn-result").or(page.getByRole("img", { name: "Has acted" })).count(), 0);
  assert.equal(await pattern("2/54e Ligne"), "none");
});

test("a laptop or a tablet on its side shows 48, with the test beside them", async (t) => {
  const { page, me } = await start(t, "nhwc", WATERLOO, { width: 1366, height: 900 });
  await me.open("Scots Greys");
  for (const [width, height] of [[1366, 900], [1180, 820], [1024, 768]]) {
    await page.setViewportSize({ width, height });
    assert.deepEqual([(await inView(page)).length, await scrollers(page)], [56, 0], `${width}×${height}`);
    assert(await isInView(await me.button("Roll")));
  }
  await assertAccessible(page);
  await me.open("2/4e Ligne");
  assert.equal(await me.panel.locator("#panel-title").textContent(), "2/4e Ligne: Morale check");
  await me.tap(/Fails$/, "Test several: Anglo-Allied");
  assert.match(await me.panel.textContent(), /Coldstream Guards/);
  await page.keyboard.press("Escape");
  await me.panel.waitFor({ state: "hidden" });
});

test("a long roster keeps its place and the keyboard's focus while a panel covers it", async (t) => {
  const names = Array.from({ length: 120 }, (_, place) => `Regiment ${place + 1}`);
  const { page, me } = await start(t, "pike-and-shot", names.join("\n"));
  await me.counter("Regiment 100").locator(".face").focus();
  const before = await places(page);
  await page.keyboard.press("Enter");
  await me.tap("Close");
  assert.deepEqual([await places(page), await page.locator(":focus").getAttribute("title")], [before, "Regiment 100"]);
});

test("the sides and the turn stay in view at the end of 200 units", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", ["name", ...Array.from({ length: 200 }, (_, at) => `No. ${at + 1}`)].join("\n"));
  await me.tap("Casualty markers up: No. 200");
  for (const part of [me.counter("No. 200"), page.locator(".sides"), page.locator(".end"), page.getByRole("link", { name: "Games" })]) {
    assert(await isInView(part));
  }
  await me.tap(page.getByRole("link", { name: "Games" }));
  await page.locator(".masthead").waitFor();
});

test("folds, Mine and the side on show outlast a reload, and are no move of the game", async (t) => {
  const { page, me } = await start(t, "pike-and-shot", NAMES_ONLY);
  await me.showSide("Anglo-Allied");
  await me.tap("Casualty markers up: Scots Greys", "Fold Union Brigade");
  assert.match(await me.heading("Union Brigade").textContent(), /1 due/);
  await me.tap("Mine", /^Union Brigade/, /^Bijlandt/);
  await assertAccessible(page);
  await me.tap("Done");
  await me.reload();
  const mine = ["Gen. van Bijlandt", "27th Jagers", "7th Belgian Line", "5th Militia", "7th Militia"];
  assert.deepEqual(await inView(page), ["Bijlandt's Brigade", ...mine, "Union Brigade"]);
  assert.match(await (await me.button(/^Undo/)).textContent(), /Scots Greys/);
  await me.tap("Mine", "Unfold Union Brigade");
  assert.equal((await me.names()).length, 24);
  await me.tap("Mine");
  assert.equal((await me.names()).length, 10);
});
