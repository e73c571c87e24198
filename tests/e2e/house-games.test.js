// House rules and own packs, in a game and offline.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { TUTORIAL, paste, savePack, see, setAmount, shareLink, tap } from "./support/club.js";
import { ownServer } from "./support/hosts.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();

async function startGame(page, url, system, type) {
  const me = player(page);
  await page.goto(`${url}#/games/new/${system}`);
  await me.panel.waitFor();
  await me.add(type, 1);
  await me.tap("Done");
  return me;
}

test("a game follows a new house rule, and its log keeps the result that it had", async (t) => {
  const page = await phone(t, undefined, { reducedMotion: "reduce" });
  const me = await startGame(page, site.url, "pike-and-shot", "Foot");
  const game = page.url();
  await me.tap("Casualty markers up: Foot 1", "Morale test: Foot 1", "8+ Passes", "Log");
  const log = await me.panel.textContent();
  assert.match(log, /Morale test: Passes/);

  await page.goto(site.url);
  await setAmount(page, site, "Casualty marker", "-3", "Amount for each");
  await page.goto(game);
  await me.tap("Log");
  assert.equal(await me.panel.textContent(), log);
  await page.keyboard.press("Escape");
  await me.tap("Morale test: Foot 1", "10+ Passes");
});

test("with the server stopped, a pack can be written, shared and played as a game", async (t) => {
  const host = await ownServer();
  const options = { serviceWorkers: "allow", reducedMotion: "reduce", allowErrors: /Failed to load resource|fetching the script/ };
  const page = await phone(t, host.url, options);
  await page.getByText("Ready offline").waitFor();
  await host.close();
  await page.reload();

  await savePack(page, host, TUTORIAL);
  assert.match(await shareLink(page), /#\/share\/1/);
  const me = await startGame(page, host.url, "lantern-watch", "Patrol");
  const game = page.url();
  await me.open("Patrol 1", "Alarm", /1 Rattled$/);
  assert.match(await me.standing("Patrol 1"), /^Rattled/);

  await page.goto(`${host.url}#/editor/lantern-watch`);
  await paste(page, TUTORIAL.replace('rattled = { label = "Rattled", when', 'rattled = { label = "Jumpy", when'));
  await tap(page, "Save as my system");
  await page.goto(game);
  await me.reload();
  assert.match(await me.standing("Patrol 1"), /^Jumpy/);
});

test("the open page takes a file of games", async (t) => {
  const page = await phone(t, `${site.url}#/open`);
  const buffer = readFileSync(new URL("../fixtures/saves/1-file.json", import.meta.url));
  await page.getByLabel("Or a file", { exact: true }).setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await see(page, "was added");
  await page.getByRole("link", { name: "See the games" }).click();
  await page.locator(".games a").first().waitFor();
});
