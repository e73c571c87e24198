// Scenarios, and the briefing and modifiers of one game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();
const BRIEFING = "The King holds the ridge.\nThe guns may not move.";

async function twoRegiments(t) {
  const page = await phone(t, `${site.url}#/games/new/pike-and-shot`, { reducedMotion: "reduce" });
  const me = player(page);
  await me.panel.waitFor();
  await me.add("Foot", 2);
  await me.tap("Done");
  return { page, me };
}

test("a game's modifier is marked as the scenario's, follows an undo, and stays out of quick rolls", async (t) => {
  const { page, me } = await twoRegiments(t);
  await me.tap("Game", "Briefing and modifiers", "Add or change a modifier", "Add a modifier");
  await me.panel.getByLabel("Name").fill("Mud");
  await me.panel.getByLabel("Amount", { exact: true }).fill("-1");
  await me.reload();
  await me.tap("Game", "Briefing and modifiers", "Add or change a modifier", /^Add a modifier\s*Not saved/);
  await me.panel.getByLabel("Applies").selectOption("Always");
  await assertAccessible(page);
  await me.tap("Save");
  await me.panel.getByText("Mud: added, −1").waitFor();
  await me.tap("Done", "Morale test: Foot 1");
  await me.panel.getByText("Mud (scenario) −1").waitFor();
  await me.tap("8+ Passes");

  const other = await page.context().newPage();
  await other.goto(`${site.url}#/s/pike-and-shot/morale`);
  await other.getByRole("button", { name: "7+ Passes" }).waitFor();
  await other.close();

  await me.tap(/^Undo/, /^Undo/, "Morale test: Foot 1");
  await (await me.button("7+ Passes")).waitFor();
});

test("a game in mid-play is saved as a scenario, whose games start afresh on their briefing", async (t) => {
  const { page, me } = await twoRegiments(t);
  await me.tap("Casualty markers up: Foot 1", "Morale test: Foot 1", /Shaken$/, /^End turn/, "Game", "Save as a scenario");
  await me.panel.getByText("Every unit starts fresh").waitFor();
  await me.panel.getByLabel("Name of the scenario").fill("Edgehill");
  await assertAccessible(page);
  await me.tap("Save the scenario");
  await me.panel.getByRole("textbox", { name: "Briefing" }).fill(BRIEFING);
  await me.tap("Done");
  assert.equal(await page.getByRole("button", { name: /^End turn|^Morale test/ }).count(), 0);

  await me.tap(/^Start a game/);
  await me.panel.getByText("Edgehill, game 1").waitFor();
  assert.equal(await me.panel.locator(".briefing").innerText(), BRIEFING);
  await me.tap("Done");
  assert.deepEqual([await me.clock(), await me.tally("Foot 1"), await me.standing("Foot 1")], ["Turn 1", "0", ""]);
  await me.tap("Casualty markers up: Foot 2", "Briefing");
  await me.panel.getByText("The King holds the ridge.").waitFor();

  await page.goto(`${site.url}#/games/new`);
  await page.getByRole("button", { name: "Start a game: Edgehill" }).tap();
  await me.panel.getByText("Edgehill, game 2").waitFor();
  assert.equal(await me.tally("Foot 2"), "0");
});
