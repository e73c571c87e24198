// The battle report: commenting during play and afterwards, saying who won, and taking it away as text or on paper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();

/** A game in its second turn, in whose first Foot 1 was shaken. */
async function played(t) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await phone(t, `${site.url}#/games/new/pike-and-shot`, { permissions, reducedMotion: "reduce" });
  const me = player(page);
  await me.panel.waitFor();
  await me.add("Foot", 3);
  await me.tap("Done", "Morale test: Foot 1", /Shaken$/, /^End turn/);
  return { page, me };
}

async function openReport(page, me) {
  if (!(await me.panel.count())) await me.tap("Log");
  await me.tap(page.getByRole("link", { name: "Battle report" }));
  await page.locator(".battle-report").waitFor();
}

const turn = (page, number) => page.locator("section", { has: page.getByRole("heading", { name: `Turn ${number}` }) });
const comments = (page, number) => turn(page, number).locator("blockquote").allTextContents();

test("a report tells the game, with a comment from play and the winner, as a page, as text and on paper", async (t) => {
  const { page, me } = await played(t);
  await me.tap("Log", "Comment on Turn 2");
  await page.getByLabel("Your comment on Turn 2").fill("<b>Rain</b> at last.");
  await me.tap("Done");
  assert.match(await page.locator(".game-log li").first().textContent(), /^Comment on Turn 2.*<b>Rain<\/b> at last/);

  await openReport(page, me);
  assert.match(await turn(page, 1).textContent(), /Red: Foot 1 was shaken \(Morale test\)\./);
  assert.deepEqual(await comments(page, 2), ["<b>Rain</b> at last."]);
  await page.getByRole("img", { name: /^Red, Units in good order.*: 3, 2, 2$/ }).waitFor();
  assert.equal(await page.locator(".winner").textContent(), "Undecided.");

  await me.tap(page.getByText("Say who won"));
  await page.getByLabel("How it was decided").fill("Red ran out of daylight.");
  await me.pick("The winner", "Blue");
  await me.tap(page.getByText("The figures"));
  await page.getByRole("row", { name: /^1 2 in good order, 1 shaken/ }).waitFor();
  await assertAccessible(page);
  await me.reload();
  assert.equal(await page.locator(".winner").textContent(), "Victory for Blue.");

  await me.tap("Copy as text");
  await page.getByText(/^Copied\./).waitFor();
  const text = await me.download("Save as a file");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
  assert.match(text, /Victory for Blue\.\nRed ran out of daylight\.\n[^]*\nTurn 1: Red 2, Blue 0\n[^]*\nTURN 2\n> <b>Rain/);

  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("main :is(button, a, summary):visible").count(), 0);
  assert.equal(await page.locator("blockquote:visible, svg.chart:visible").count(), 3);
});

test("comments are added under any turn, changed, removed and put back, and outlast a reload and Back", async (t) => {
  const { page, me } = await played(t);
  await openReport(page, me);
  const box = page.getByLabel("Your comment on Turn 1");
  await me.tap("Comment on Turn 1");
  await page.keyboard.type("First");
  await assertAccessible(page);
  await me.tap("Done", "Comment on Turn 1");
  await box.fill("Second");
  await me.reload();
  assert.deepEqual(await comments(page, 1), ["First", "Second"]);

  await me.tap("Edit");
  await box.fill("First, on reflection");
  await me.tap("Remove");
  assert.deepEqual(await comments(page, 1), ["Second"]);
  await me.tap("Put it back", "Comment on Turn 1");
  await box.fill("Third");
  await page.goBack();
  await page.locator("main.game").waitFor();
  await openReport(page, me);
  assert.deepEqual(await comments(page, 1), ["First, on reflection", "Second", "Third"]);
});
