// House rules never change or lapse in silence.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { openTopic, paste, savePack, saveTopic, see, setAmount, storedChanges, tap } from "./support/club.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();
const at = (system, page) => `${site.url}#/s/${system}/${page}`;
const pack = (whose) => readFile(new URL(`../fixtures/packs/replace-at-full-${whose}.toml`, import.meta.url), "utf8");
const [MINE, THEIRS] = await Promise.all([pack("mine"), pack("theirs")]);

const store = (page, system, changes) =>
  page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`steady:house:${system}`, JSON.stringify({ format: 1, changes })],
  );

async function receive(page, text) {
  await page.goto(`${site.url}#/open`);
  const file = { name: "rules.toml", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.getByLabel("Or a file", { exact: true }).setInputFiles(file);
  await page.waitForURL(/#\/share\//);
}

/** Uses up all the room that the browser has for this site, under the key "ballast". */
const useUpRoom = (page) =>
  page.evaluate(() => {
    let ballast = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("ballast", ballast + "x".repeat(size));
        ballast += "x".repeat(size);
      } catch {
        // That much does not fit, so half as much is tried.
      }
    }
  });

const listed = (page, heading) => page.locator("section", { hasText: heading }).getByRole("listitem").allInnerTexts();

test("replacing my version in full storage says so and loses nothing, and can be undone once there is room", async (t) => {
  const page = await phone(t);
  page.on("dialog", (dialog) => dialog.accept());
  const replace = async () => {
    await receive(page, THEIRS);
    await page.getByText("Or replace mine").click();
    await tap(page, "Replace my version");
  };
  const assertMine = async () => {
    await page.goto(`${site.url}#/editor/lantern-watch`);
    await page.reload();
    assert.equal(await page.getByLabel("The pack, in TOML").inputValue(), MINE);
  };
  await savePack(page, site, MINE);
  await useUpRoom(page);
  await replace();
  await see(page, "won’t store that");
  await assertMine();

  await page.evaluate(() => localStorage.removeItem("ballast"));
  await replace();
  await see(page, "33%");
  await assertAccessible(page);
  await tap(page, "Undo");
  await see(page, "Undone. Your rules are as they were.");
  await assertMine();
});

test("a house rule made in full storage is called unsaved until there is room, and is then stored", async (t) => {
  const page = await phone(t, site.url);
  await useUpRoom(page);
  await setAmount(page, site, "Unsupported", "-2");
  await page.getByRole("link", { name: "See the sheet" }).click();
  await page.goBack();
  await see(page, "won’t store that");

  await page.evaluate(() => localStorage.removeItem("ballast"));
  // A second click in the same place, this soon, would be half of a double tap.
  await page.getByRole("link", { name: "See the sheet" }).press("Enter");
  await see(page, "Unsupported: now −2");
  await page.goBack();
  await page.reload();
  await see(page, "Unsupported: now −2");
  assert.doesNotMatch(await page.locator("main").innerText(), /won’t store/);
});

test("saving a changed pack lists the house rules that it would stop, and asks", async (t) => {
  const page = await phone(t);
  await savePack(page, site, MINE);
  await store(page, "lantern-watch", { "actions.rally.target": { was: 4, now: 3 } });
  await paste(page, THEIRS);
  await tap(page, "Save as my system");
  await see(page, "these house rules would stop");
  assert.deepEqual(await listed(page, "would stop"), ["Rally, the number needed: now 3, was 4."]);
  await assertAccessible(page);
  await tap(page, "Save anyway");
  await see(page, "One of your house rules is no longer in force.");
});

test("a chart is replaced whole, in each player's own names, and a set of bands is removed whole", async (t) => {
  const page = await phone(t, site.url);
  await store(page, "two-lowest-dice", {
    "fields.troop_type.options.a": { was: "Type 1", now: "Guard" },
    "charts.morale.cells.a": { now: { a: 9, h: 4 } },
  });
  const theirs = `"charts.morale.column_from.h" = { was = 7, now = 12 }`;
  await receive(page, `house_rules = 1\nsystem = "two-lowest-dice"\n[changes]\n${theirs}`);
  await see(page, "Morale numbers, start of column 8: now 12, was 7.");
  assert.deepEqual(await listed(page, "Yours that would be replaced"), [
    "Morale numbers, Guard: filled in, Hits 0: 9; Hits 7+: 4.",
  ]);

  await store(page, "pike-and-shot", { "actions.morale.bands.shaken": { was: -1, now: 1 } });
  const bands = `was = { shaken = -1, pass = "up" }, now = { rout = -4, shaken = -1, pass = "up" }`;
  await receive(page, `house_rules = 1\nsystem = "pike-and-shot"\n[changes]\n"actions.morale.bands" = { ${bands} }`);
  await tap(page, "Add to my house rules");
  await see(page, "58%");
  await page.goto(at("pike-and-shot", "house"));
  await see(page, "3 or less Routs · 4–6 Shaken · 7+ Passes");
  await page.getByRole("button", { name: /^Remove: / }).click();
  assert.equal(await storedChanges(page, "pike-and-shot"), undefined);
});

test("a pool of other dice still counts its successes, and dice that settle a test are flagged", async (t) => {
  const page = await phone(t, at("skirmish-courage", "house"));
  await openTopic(page, "Dice");
  await page.getByLabel("Dice").fill("d10");
  await saveTopic(page);
  await page.goto(at("skirmish-courage", "courage"));
  await see(page, "4D10");
  await see(page, "34%");

  await page.goto(at("pike-and-shot", "house"));
  await openTopic(page, "Dice");
  await page.getByLabel("Dice").fill("1d6");
  await saveTopic(page);
  assert.match(await page.locator(".notice:focus").innerText(), /no throw gives “Passes”/);
  await assertAccessible(page);
  await tap(page, "Undo");
  assert.equal(await page.getByText("no throw gives").count(), 0);
});

test("a new modifier says whether it helps, and a box that takes a minus has the keyboard for it", async (t) => {
  const page = await phone(t, at("pike-and-shot", "house"));
  await openTopic(page, "Add a modifier");
  await see(page, "+1 to the total thrown makes the test easier: 58% to pass becomes 72%");
  await page.getByLabel("Added to").selectOption("The number needed");
  await see(page, "+1 to the number needed makes the test harder: 58% to pass becomes 42%");

  await savePack(
    page,
    site,
    `${MINE}\n[inputs]\nshift = { label = "Shift", min = -3, max = 3 }\n` +
      `[charts.shifts]\nlabel = "Shifts"\nsupplies = "shift"\nrows = "nerve"\ncolumns = "nerve"\n` +
      `[actions.rally.lines.shift]\nadd = "shift"\n`,
  );
  await page.goto(at("lantern-watch", "house"));
  await openTopic(page, "Shifts");
  const cell = page.getByRole("group", { name: "Nerve: Calm" }).getByLabel("Rattled");
  assert.equal(await cell.getAttribute("inputmode"), null);
  await cell.fill("-2");
  await saveTopic(page);
  await see(page, "Shifts, Calm: filled in, Rattled: −2.");
});

test("the roster and the form follow house rules that are already stored", async (t) => {
  const page = await phone(t, site.url);
  await store(page, "pike-and-shot", {
    "lines.factors.shaken.add": { was: -1, now: -2 },
    "lines.factors.casualties.label": { was: "Casualty marker", now: "Loss counter" },
    "lines.factors.grade.off": { now: true },
  });
  await page.goto(at("pike-and-shot", "morale"));
  await see(page, "Loss counter");
  assert.equal(await page.getByRole("group", { name: "Grade" }).count(), 0);

  const me = player(page);
  await page.goto(`${site.url}#/games/new/pike-and-shot`);
  await me.panel.waitFor();
  await me.add("Foot", 1);
  await me.tap("Done", "Loss counter up: Foot 1", "Morale test: Foot 1", /Shaken$/);
  assert.match(await me.standing("Foot 1"), /−2 to morale/);
});
