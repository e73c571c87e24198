import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";

const { site, phone } = await setUp();

const ROSTER = `Side,Corps,Division,Commander,Unit,Quality,Disordered,Tally: Casualties,Notes
French,III Corps,,Davout,,,,,
,,1st Division,Friant,13th Light,6,yes,3,Hold the ford
,,2nd Division,Gudin,12th Line,4,,,
Prussian,,,,Guard,5,,,`;

/** Presses by keyboard, which is never taken for half of a double tap. */
const press = (page, name, role = "button") => page.getByRole(role, { name, exact: true }).first().press("Enter");

const sheets = (page) => page.locator(".printed-roster h2").allInnerTexts();

async function previewed(t, options) {
  const page = await phone(t, `${site.url}#/games/new/nhwc`, options);
  await press(page, "From a spreadsheet");
  await page.getByLabel("Or paste the cells").fill(ROSTER);
  return page;
}

async function game(t, options) {
  const page = await previewed(t, options);
  await press(page, "Add 3 units and 3 commanders");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  return page;
}

test("the preview nests the formations under their commanders, who can be left out", async (t) => {
  const page = await previewed(t);
  const corps = page.getByLabel("Units read").getByRole("list", { name: "III Corps" });
  assert.match(await corps.innerText(), /^1st Division\s+Commander: Friant\s+13th Light[^]*Casualties: 3 · Note: Hold the ford\s+2nd Division/);
  await assertAccessible(page);
  await press(page, "Leave out commanders who have no row of their own");
  await page.getByText("Read 3 units, with 0 problems.").waitFor();
  assert.doesNotMatch(await corps.innerText(), /Friant/);
});

test("the rosters show what is ticked, and the pages picked outlast a reload", async (t) => {
  const page = await game(t, { viewport: { width: 320, height: 640 }, colorScheme: "dark" });
  await press(page, "Game");
  await press(page, "Print rosters", "link");
  const row = page.getByRole("row", { name: /13th Light/ });
  assert.match(await row.innerText(), /Quality \(Q\)\s+6[^]*Hold the ford/);
  assert.equal(await row.getByRole("img", { name: "3", exact: true }).locator(".ticked").count(), 3);
  assert.deepEqual(await sheets(page), ["French", "Prussian"]);

  await press(page, "Each formation");
  await page.getByText("Pick the formations").press("Enter");
  await press(page, "2nd Division");
  await assertAccessible(page);
  await page.reload();
  await page.getByText("Commander: Friant · Part of III Corps (Davout), French").waitFor();
  assert.deepEqual(await sheets(page), ["French", "1st Division", "Prussian"]);
});

test("a game's own page prints as its rosters, a page for each side, with no buttons", async (t) => {
  const page = await game(t);
  assert.deepEqual(await sheets(page), []);
  const pdf = await page.pdf({ format: "A4" });
  assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await sheets(page), ["French", "Prussian"]);
  assert.equal(await page.getByRole("button").count(), 0);
});
