// Nothing is lost: two tabs, bad saves, full storage, deletion and files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();
const fixture = (name) => readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url), "utf8");
const STORED = JSON.parse(fixture("1-storage.json"));

async function start(page) {
  const me = player(page);
  await page.goto(`${site.url}#/games/new/pike-and-shot`);
  await me.panel.waitFor();
  await me.add("Foot", 2);
  await me.tap("Done");
  return me;
}

/** The list of games, on a phone that holds these items. */
async function holding(t, items) {
  const page = await phone(t, site.url);
  await page.evaluate((items) => Object.entries(items).forEach(([key, text]) => localStorage.setItem(`steady:${key}`, text)), items);
  await page.goto(`${site.url}#/games`);
  await page.getByRole("heading", { name: "Games" }).waitFor();
  return { page, me: player(page) };
}

const markers = (page) => page.locator(".unit .tally-count").allTextContents();
const titles = (page) => page.locator(".page > .games a b").allTextContents();
const pickFile = (page, text) =>
  page.getByLabel("Import a file").setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });

test("two tabs see each other's taps, and one that has missed them overwrites nothing", async (t) => {
  const page = await phone(t);
  const me = await start(page);
  const other = await page.context().newPage();
  await other.addInitScript(() => addEventListener("storage", (event) => window.asleep && event.stopImmediatePropagation()));
  await other.goto(page.url());
  await other.locator(".unit").first().waitFor();
  const you = player(other);
  await you.tap("Casualty markers up: Foot 2");
  await me.counter("Foot 2").locator(".test-due").waitFor();

  await other.evaluate(() => (window.asleep = true));
  await me.tap("Casualty markers up: Foot 1");
  await other.waitForFunction(() => Object.values(localStorage).join().includes("Foot 1, Casualty"));
  await you.tap("Casualty markers up: Foot 1");
  await other.getByText("changed in another tab").waitFor();
  await you.tap("Casualty markers up: Foot 1");
  await me.reload();
  assert.deepEqual([await markers(page), await markers(other)], [["2", "1"], ["2", "1"]]);
});

test("with storage full, play goes on with a notice and an export, and is saved once there is room", async (t) => {
  const page = await phone(t);
  const me = await start(page);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key += 1) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await me.tap("Casualty markers up: Foot 1");
  await page.getByRole("alert").getByText("Not saved").waitFor();
  await assertAccessible(page);
  assert.match(await me.download("Export"), /Foot 1, Casualty markers: 1/);
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await me.tap("Casualty markers up: Foot 2");
  assert.equal(await page.getByRole("alert").count(), 0);
  await me.reload();
  assert.deepEqual(await markers(page), ["1", "1"]);
});

test("with storage blocked, a game lasts as long as the page, and leaving it is questioned", async (t) => {
  const page = await phone(t);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }));
  const me = await start(page);
  await me.tap("Casualty markers up: Foot 1");
  await page.getByRole("alert").getByText("Not saved").waitFor();
  for (const name of ["Games", "Systems", "Games", /^Pike and shot.*Not saved/]) await page.getByRole("link", { name, exact: true }).tap();
  await me.counter("Foot 1").waitFor();
  assert.deepEqual(await markers(page), ["1", "0"]);
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  assert.equal((await asked).type(), "beforeunload");
  await (await asked).accept();
});

test("persistent storage is asked for when a game starts", async (t) => {
  const page = await phone(t);
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await start(page);
  assert.equal(await page.evaluate(() => window.asked), true);
});

test("saves of format 1 open, and those that can't be read are kept and offered", async (t) => {
  const bad = { "game.y.0": '{"format":3,"system":"nhwc","started":"2031-01-01"}\n', "game.z.0": STORED["game.a.0"].slice(0, 300) };
  const { page, me } = await holding(t, { ...STORED, ...bad });
  assert.equal((await titles(page)).length, 4);
  assert.match(await page.locator(".games").textContent(), /its text is damaged.*newer version of Steady/);
  await assertAccessible(page);
  assert.equal(await me.download("Download the save"), bad["game.z.0"]);
  await page.getByRole("link", { name: /^Kriegsspiel/ }).tap();
  await me.tap(page.getByRole("button", { name: /^Redo ./ }));
  await page.goto(`${site.url}#/games/y`);
  await page.getByText("newer version of Steady").waitFor();
  for (const [key, text] of Object.entries(bad)) assert.equal(await page.evaluate((key) => localStorage[`steady:${key}`], key), text);
});

test("a game whose pack is missing shows its units' data, and exports whole", async (t) => {
  const lost = Object.entries(STORED).map(([key, text]) => [key, text.replace('"pike-and-shot"', '"club-game"')]);
  const { page, me } = await holding(t, Object.fromEntries(lost));
  await page.getByRole("link", { name: /club-game/ }).tap();
  assert.match(await page.getByRole("alert").textContent(), /rules are not here.*"club-game"/);
  assert.match(await page.locator(".lines").first().textContent(), /casualty_markers: \d/);
  await assertAccessible(page);
  assert.deepEqual(JSON.parse(await me.download("Export")).games[0].slice(1), JSON.parse(fixture("1-file.json")).games[0].slice(1));
});

test("deleting a game can be undone, even after a reload, until it is erased", async (t) => {
  const { page, me } = await holding(t, STORED);
  await me.tap("Delete: Kriegsspiel");
  assert.equal((await titles(page)).length, 3);
  await me.tap("Undo");
  assert.equal((await titles(page)).length, 4);
  await me.tap("Delete: Kriegsspiel");
  await me.reload();
  await me.tap(page.getByText("Deleted games"), "Restore: Kriegsspiel", "Delete: Kriegsspiel", page.getByText("Deleted games"));
  await me.tap("Erase: Kriegsspiel", "Erase for good: Kriegsspiel");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("game.c."))), []);
});

test("everything moves to another phone as a file, house rules too, and nothing comes in twice", async (t) => {
  const house = '{"format":1,"changes":{"actions.morale.target":{"was":7,"now":8}}}';
  const first = await holding(t, { ...STORED, "house:pike-and-shot": house });
  const inFormat2 = JSON.parse(fixture("1-file.json")).games.map(([heading, ...events]) => [{ ...heading, format: 2 }, ...events]);
  const file = await first.me.download("Export everything");
  assert.deepEqual(JSON.parse(file).games, inFormat2);

  const { page } = await holding(t, {});
  await pickFile(page, file);
  await page.getByText("house rules for pike-and-shot: added").waitFor();
  await pickFile(page, file);
  await page.getByText("Kriegsspiel is here already").waitFor();
  await pickFile(page, file.slice(0, 999));
  await page.getByText("damaged, or was cut short").waitFor();
  assert.deepEqual(await titles(page), await titles(first.page));
  assert.equal(await page.evaluate(() => localStorage["steady:house:pike-and-shot"]), house);
});

test("storage holds 200 games of 40 units and 600 actions with half its room to spare, and a tap outlasts the page", async (t) => {
  const pieces = Object.entries(JSON.parse(fixture("2-storage.json"))).filter(([key]) => key.startsWith("game.long."));
  const copies = Array.from({ length: 200 }, (_, copy) => pieces.map(([key, text]) => [key.replace("long", `long${copy}`), text]));
  const { page, me } = await holding(t, { ...Object.fromEntries(copies.flat()), ballast: "x".repeat(2_600_000) });
  await me.tap(page.getByText("Earlier games"));
  await page.locator(".games a").nth(199).waitFor();
  assert.equal(await page.locator(".games a", { hasText: "40 units" }).count(), 200);
  await page.locator(".games a").first().tap();
  await me.counter("Foot 1").waitFor();
  const [address, clock] = [page.url(), await me.clock()];
  await me.tap(/^End turn/);
  const ended = await me.clock();
  await page.close();

  const next = await page.context().newPage();
  await next.goto(address);
  assert.notEqual(ended, clock);
  assert.equal(await player(next).clock(), ended);
});
