// Everything that a browser holds after using the first release opens whole.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { see } from "./support/club.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();
const RELEASED = JSON.parse(readFileSync(new URL("../fixtures/released/storage-1.json", import.meta.url), "utf8"));
const OWN_PACK = JSON.parse(RELEASED["steady:pack:lantern-watch"]).toml;

/** Opens a route in a browser that holds the fixture, and `more`. */
function open(t, route, more = {}) {
  const localStorage = Object.entries({ ...RELEASED, ...more }).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: site.origin, localStorage }] };
  return phone(t, `${site.url}#/${route}`, { storageState, reducedMotion: "reduce" });
}

async function openGame(t, title) {
  const page = await open(t, "games");
  await page.getByRole("link", { name: title }).tap();
  await page.locator(".unit").first().waitFor();
  assert.deepEqual(await page.getByRole("alert").allTextContents(), []);
  return { page, me: player(page) };
}

/** The labels in the game's log, the earliest first. */
async function logged(me) {
  await me.tap("Log");
  await me.panel.locator(".game-log").waitFor();
  const labels = await me.panel.locator(".game-log b").allTextContents();
  await me.tap("Close");
  return labels.reverse();
}

/** The labels of the events that are stored for a system's game. */
function storedEvents(system) {
  const save = Object.values(RELEASED).find((text) => text.includes(`"system":"${system}"`));
  return save.trim().split("\n").flatMap((record) => JSON.parse(record).label ?? []);
}

/** Asserts that `takeTest` changes how a unit stands, and that the test and its Undo each outlast a reload. */
async function assertPlaysOn(me, unit, takeTest, standing) {
  const before = await me.standing(unit);
  await takeTest();
  await me.reload();
  assert.match(await me.standing(unit), standing);
  await me.tap(/^Undo/);
  await me.reload();
  assert.equal(await me.standing(unit), before);
  assert.doesNotMatch(before, standing);
}

test("every game is listed, and opening them changes nothing that is stored", async (t) => {
  const page = await open(t, "games");
  const games = page.locator(".games a");
  await games.first().waitFor();
  assert.deepEqual((await games.allTextContents()).map((text) => text.split("Began: ")[0]).sort(), [
    "KriegsspielRed v Blue · 4 units · turn 2",
    "Micro Armour: The Game – WWIIRed v Blue · 5 units · turn 1",
    "Pike and shot moraleRed v Blue · 6 units · turn 2",
  ]);
  for (const game of await games.all()) {
    await game.press("Enter");
    await page.locator(".unit").first().waitFor();
    await page.goBack();
  }
  const stored = await page.evaluate((keys) => keys.map((key) => localStorage.getItem(key)), Object.keys(RELEASED));
  assert.deepEqual(stored, Object.values(RELEASED));
});

test("the pike and shot game keeps its flag, its undone move and the house rule, and plays on", async (t) => {
  const { me } = await openGame(t, /^Pike and shot/);
  assert.deepEqual(await me.names(), ["Foot 1", "Foot 2", "Foot 3", "Foot 4", "Horse 1", "Horse 2"]);
  assert.deepEqual(await logged(me), storedEvents("pike-and-shot"));
  assert.equal(await me.clock(), "Turn 2");
  assert.match(await me.standing("Foot 2"), /^Shaken/);
  assert.match(await me.counter("Horse 1").locator(".test-due").textContent(), /Taking a casualty marker from shooting/);
  const markers = () => Promise.all(["Foot 2", "Foot 4", "Horse 1"].map((name) => me.tally(name)));
  assert.deepEqual(await markers(), ["1", "0", "1"]);
  await me.tap("Redo Foot 4, Casualty markers: 1");
  assert.deepEqual(await markers(), ["1", "1", "1"]);

  // The house's −2 for being unsupported, with the marker's −1, makes it 10+.
  await assertPlaysOn(me, "Horse 1", () => me.tap("Morale test: Horse 1", /^Unsupported/, "9 or less Shaken"), /^Shaken/);
  assert((await me.due()).includes("Horse 1"));
});

test("the Kriegsspiel game keeps both sides and its countdowns, and plays on", async (t) => {
  const { me } = await openGame(t, /^Kriegsspiel/);
  assert.deepEqual([await me.names(), await me.clock()], [["Battalion 1", "Battalion 2"], "Zug 2"]);
  assert.deepEqual(await logged(me), storedEvents("kriegsspiel"));
  await assertPlaysOn(me, "Battalion 2", () => me.tap("Close combat: Battalion 2", "Squadron 2", /\d G$/), /^Can't defend: 3 to go/);
  await me.showSide("Blue");
  assert.deepEqual(await me.names(), ["Squadron 1", "Squadron 2"]);
  assert.equal(await me.standing("Squadron 1"), "Can't defend: 2 to goCan't attack: 5 to go");
});

test("the Micro Armour game keeps its suppressed tank, and plays on", async (t) => {
  const { me } = await openGame(t, /^Micro Armour/);
  assert.deepEqual(await me.names(), ["Tank 1", "Tank 2", "Tank 3", "Tank 4", "Tank 5"]);
  assert.deepEqual(await logged(me), storedEvents("micro-armour"));
  assert.match(await me.standing("Tank 2"), /^Suppressed/);
  await assertPlaysOn(me, "Tank 3", () => me.open("Tank 3", /Fails$/), /^Can't fire/);
});

test("the house rule is in force on the form, and listed", async (t) => {
  const page = await open(t, "s/pike-and-shot/morale?unsupported=true");
  assert.equal(await page.locator(".need").textContent(), "2D6, need 9+: 28% to pass");
  for (const place of ["sheet", "house"]) {
    await page.goto(`${site.url}#/s/pike-and-shot/${place}`);
    await see(page, "Unsupported: now −2, was −1.");
  }
});

test("the player's own pack is listed and rolls, and the editor opens on its text", async (t) => {
  const page = await open(t, "");
  await page.getByRole("link", { name: /^Lantern Watch/ }).tap();
  assert.equal(await page.locator(".need").textContent(), "1D6, need 4+: 50% to rally");
  await player(page).tap("Roll");
  assert.match(await page.locator(".result h2").textContent(), /^(Rallies|Still Rattled)$/);
  await page.goto(`${site.url}#/editor`);
  assert.equal(await page.getByLabel("The pack, in TOML").inputValue(), OWN_PACK);
});

// The fixture has no pin and no draft, so these are written as that release writes them.
test("pins and a draft are there", async (t) => {
  const draft = OWN_PACK.replace("target = 4", "target = 5");
  const page = await open(t, "", {
    "steady:pinned": "lantern-watch nhwc",
    "steady:draft:lantern-watch": JSON.stringify({ format: 1, text: draft, base: OWN_PACK }),
  });
  const pinned = page.locator(".shelf", { has: page.getByRole("heading", { name: "Pinned" }) }).getByRole("link");
  await pinned.first().waitFor();
  assert.deepEqual(await pinned.evaluateAll((links) => links.map((link) => link.hash)), ["#/s/lantern-watch", "#/s/nhwc"]);
  await page.goto(`${site.url}#/editor`);
  assert.equal(await page.getByLabel("The pack, in TOML").inputValue(), draft);
  await page.getByText(/^Your systems and drafts/).tap();
  await see(page, "Saved, with changes in draft");
});
