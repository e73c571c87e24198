// Setting up an army of nested formations by taps, testing one, and reorganising it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();

async function start(t, system) {
  const page = await phone(t, `${site.url}#/games/new/${system}`, { reducedMotion: "reduce" });
  const me = player(page);
  await me.panel.waitFor();
  return { page, me };
}

const title = (me) => me.panel.getByRole("heading", { level: 2 }).first().textContent();
const members = (me) => me.panel.locator(".formation-members button").allTextContents();
const picked = (me) => me.panel.locator(".members .tick[aria-pressed=true] .label > span").allTextContents();

test("a corps is set up with no keyboard, and its troops are tested under their own leaders", async (t) => {
  const { page, me } = await start(t, "nhwc");
  const add = () => me.tap("Add 2 × Infantry");
  await me.pick("How many", "2");
  await me.tap("New formation", "Corps", "Give each new formation a commander");
  await me.pick("Within I Corps", "New formation");
  await me.pick("Within 1st Division", "New formation");
  await assertAccessible(page);
  await add();
  await me.pick("Within 1st Division", "New formation");
  await add();
  await me.pick("Within I Corps", "New formation");
  await me.pick("Within 2nd Division", "New formation");
  await add();
  await me.tap("Done");

  await me.openFormation("1st Division");
  assert.deepEqual(await members(me), ["Leader 2 Commander", "1st Brigade 2 in good order", "2nd Brigade 2 in good order"]);
  await me.tap("Test all: Morale check");
  assert.equal(await title(me), "1st Division: Morale check");
  assert.deepEqual(await picked(me), ["1st Brigade", "Infantry 1", "Infantry 2", "2nd Brigade", "Infantry 3", "Infantry 4"]);
  await me.tap("1st Brigade", "Show the rest of the side", /^3rd Brigade/);
  assert.deepEqual((await picked(me)).filter((name) => name.startsWith("Infantry")), [3, 4, 5, 6].map((number) => `Infantry ${number}`));
  await assertAccessible(page);

  await me.tap("Close");
  await me.open("Infantry 3");
  const leaders = me.panel.getByRole("group", { name: /stacked with it$/ }).first();
  assert.deepEqual(await leaders.getByRole("button", { pressed: false }).allTextContents(), [
    "Leader 4 2nd Brigade",
    "Leader 2 1st Division",
    "Leader 1 I Corps",
  ]);
  await leaders.getByRole("combobox").selectOption({ label: "Leader 3" });
  assert.equal(await leaders.locator("option:checked").textContent(), "Leader 3");
  await assertAccessible(page);
});

test("a formation gets a named commander, a new name and other units, and is disbanded", async (t) => {
  const { page, me } = await start(t, "pike-and-shot");
  const type = async (label, text) => {
    await me.panel.getByLabel(label).fill(text);
    await page.keyboard.press("Enter");
  };
  await me.add("Horse", 2);
  await me.tap("New formation");
  await me.add("Foot", 2);
  await me.tap("Done");

  await me.openFormation("Group 1", "Add a commander");
  await type("Commander’s name", "Astley");
  await me.tap(me.panel.getByText("Move units in or out"), "Horse 1", "Horse 2", "Move them in", "Foot 2", "Take them out");
  await me.tap(me.panel.getByText("Rename, move or disband"));
  await type("Name of the formation", "Left, or “Van”/rear");
  await assertAccessible(page);
  assert.equal(await title(me), "Left, or “Van”/rear");
  const troops = ["Horse 1", "Horse 2", "Foot 1"];
  assert.deepEqual(await members(me), ["Astley Commander", ...troops.map((name) => `${name} In good order`)]);
  assert.equal(await me.panel.locator(".formation-summary p").textContent(), "3 in good order");

  await me.tap("Disband it, keeping its units");
  await me.reload();
  assert.equal(await page.locator(".formation-name").count(), 0);
  assert.deepEqual((await me.names()).toSorted(), ["Astley", "Foot 1", "Foot 2", "Horse 1", "Horse 2"]);
});
