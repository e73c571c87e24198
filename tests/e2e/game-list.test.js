// The list of games: when each was played, finding one among many, and getting back the sound part of a damaged save or file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";

const { site, phone } = await setUp();
const fixture = (name) => readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url), "utf8");
const recover = (page, title) => page.getByRole("button", { name: `Recover a copy of ${title}` });

test("the good part of a damaged save is recovered as a copy, and the save is left as it was", async (t) => {
  const damaged = JSON.parse(fixture("1-storage.json"))["game.a.0"].slice(0, -10);
  const page = await phone(t, site.url);
  await page.evaluate((text) => localStorage.setItem("steady:game.a.0", text), damaged);
  await page.goto(`${site.url}#/games`);
  await recover(page, "NHWC").waitFor();
  await assertAccessible(page);
  await recover(page, "NHWC").tap();
  await page.getByRole("heading", { name: "NHWC Napoleonic rules (copy)" }).waitFor();
  await page.goBack();
  await page.getByRole("link", { name: /^NHWC Napoleonic rules \(copy\).*2 units · turn 3/ }).waitFor();
  assert.equal(await page.evaluate(() => localStorage["steady:game.a.0"]), damaged);
});

test("the games in a file that was cut short can be recovered", async (t) => {
  const page = await phone(t, `${site.url}#/games`);
  const buffer = Buffer.from(fixture("1-file.json").slice(0, -100));
  await page.getByLabel("Import a file").setInputFiles({ name: "games.json", mimeType: "application/json", buffer });
  await page.getByText("damaged, or was cut short").waitFor();
  assert.equal(await page.locator(".games li").count(), 0);
  await recover(page, "Pike and shot").tap();
  await page.locator(".unit").first().waitFor();
});

test("the latest played comes first, each says when that was, and one of many can be found", async (t) => {
  const old = JSON.parse(fixture("1-storage.json"))["game.a.0"];
  const page = await phone(t, undefined, { timezoneId: "Europe/London" });
  const play = async (time, system) => {
    await page.clock.setFixedTime(time);
    await page.goto(`${site.url}#/games/new/${system}`);
    await page.getByRole("dialog").waitFor();
  };
  await play("2031-03-02T12:00:00Z", "fubar");
  await play("2031-03-09T23:50:00Z", "kriegsspiel");
  await play("2031-03-10T19:40:00Z", "pike-and-shot");
  await page.evaluate((text) => [..."abcdefgh"].forEach((id) => localStorage.setItem(`steady:game.${id}.0`, text)), old);
  await page.goto(`${site.url}#/games`);
  await page.getByText("Earlier games (3)").waitFor();
  const times = await page.locator(".last-played").allTextContents();
  assert.deepEqual(times.slice(0, 3), ["Last played: Today, 19:40", "Last played: Yesterday", "Last played: 2 Mar 2031"]);
  assert.match(times[3], /^Began: \d+ \w+ 20\d\d$/);
  await assertAccessible(page);

  await page.getByRole("searchbox", { name: "Find a game" }).fill("nhwc");
  await page.getByText("Found 8 games and 0 scenarios.").waitFor();
  assert.equal(await page.locator(".games li").count(), 8);
});
