// A unit's panel: its casualties, its last situation, and the players' own markers, tallies and notes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();

async function start(t, system, type) {
  const page = await phone(t, `${site.url}#/games/new/${system}`, { viewport: { width: 390, height: 720 } });
  const me = player(page);
  await me.panel.waitFor();
  await me.add(type, 2);
  await me.tap("Done");
  return { page, me, standing: () => me.panel.locator(".standing").textContent() };
}

const isPressed = async (me, name) => (await (await me.button(name)).getAttribute("aria-pressed")) === "true";

test("a casualty offers its test and moves nothing, and the last ticks come back at one tap", async (t) => {
  const { page, me, standing } = await start(t, "pike-and-shot", "Foot");
  await me.open("Foot 1");
  assert.equal(await standing(), "In good order");
  const controls = ["Casualty markers up: Foot 1", "Acted", /^Unsupported/, "Roll"];
  const places = () => Promise.all(controls.map(async (name) => (await me.button(name)).boundingBox()));
  const before = await places();
  await me.tap("Casualty markers up: Foot 1");
  assert.match(await me.panel.locator(".owed").textContent(), /^Morale test due: Taking a casualty marker/);
  assert.deepEqual(await places(), before);

  await me.tap("Acted", /^Unsupported/, /Shaken$/);
  await me.open("Foot 1");
  assert.match(await standing(), /^Shaken: one die fewer.*Morale test: Shaken$/);
  assert.equal(await isPressed(me, "Acted"), true);

  await me.tap("Close", /^End turn/);
  await me.reload();
  await me.open("Foot 1");
  assert.doesNotMatch(await standing(), /Morale test/);
  assert.deepEqual([await isPressed(me, "Acted"), await isPressed(me, /^Unsupported/)], [false, false]);
  await me.tap("As last time: Unsupported");
  assert.match(await me.panel.locator(".headline").textContent(), /need 10\+/);
  await me.tap("Unit", "In square", "Morale test");
  assert.equal(await isPressed(me, /^Unsupported/), true);
  await assertAccessible(page);
});

test("a marker and a tally are typed once, and a note outlasts a reload in mid-word", async (t) => {
  const { page, me, standing } = await start(t, "nhwc", "Infantry");
  await me.openUnit("Infantry 1", "New marker");
  const name = me.panel.getByLabel("Name of the new marker");
  await name.fill("x".repeat(41));
  await name.press("Enter");
  assert.match(await me.panel.getByRole("status").textContent(), /40 characters at most, and this one has 41/);
  assert.equal(await name.inputValue(), "x".repeat(41));
  await name.fill("Skirmishing");
  await name.press("Enter");
  await me.tap("New tally", "Add “Casualties”", "Casualties +10: Infantry 1", "In reserve", "Rename or drop");
  await assertAccessible(page);
  await me.panel.getByLabel("Note", { exact: true }).fill("Holds the ford.\nArrives la");
  await me.reload();

  assert.equal(await me.counting(() => me.open("Infantry 2", "Skirmishing")), 2);
  await me.tap("Casualties up: Infantry 2", "Close");
  assert.deepEqual([await me.tally("Infantry 1"), await me.tally("Infantry 2")], ["10", "1"]);

  await me.openUnit("Infantry 1", "Rename or drop");
  assert.match(await standing(), /^In reserve.*Skirmishing/);
  assert.equal(await me.panel.getByLabel("Note", { exact: true }).inputValue(), "Holds the ford.\nArrives la");
  await me.panel.getByLabel("Name of the marker").fill("Extended");
  await me.panel.getByLabel("Name of the marker").press("Enter");
  assert.match(await standing(), /Extended/);
  await me.pick("Extended", "Drop");
  assert.doesNotMatch(await standing(), /Extended/);
  await me.tap(/^Undo/);
  assert.match(await standing(), /Extended/);
});

test("the sides share a tally that their units do not have", async (t) => {
  const { me } = await start(t, "kriegsspiel", "Battalion");
  await me.tap("Game", me.panel.getByText(/^Red: /), "New tally", "Add “Victory points”", "Victory points down: Red");
  assert.match(await me.panel.locator("summary", { hasText: "Red: " }).textContent(), /Victory points.*1/);
  assert.match(await me.panel.locator("summary", { hasText: "Blue: " }).textContent(), /Victory points.*0/);
  await me.tap("Close");
  await me.openUnit("Battalion 1");
  assert.doesNotMatch(await me.panel.textContent(), /Victory points/);
});
