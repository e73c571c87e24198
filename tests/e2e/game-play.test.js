// Several turns of unlike systems in the game tracker, by touch, with the taps counted.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();

async function start(t, system, options) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const page = await phone(t, `${site.url}#/games/new/${system}`, { permissions, reducedMotion: "reduce", ...options });
  await page.getByRole("dialog").waitFor();
  return { page, me: player(page) };
}

const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test("pike and shot: set-up, a triggered test, a rout, undo across a reload, and the report", async (t) => {
  const { page, me } = await start(t, "pike-and-shot");
  const setUpTaps = await me.counting(async () => {
    for (const [type, count] of [["Foot", 8], ["Horse", 4], ["Artillery", 2]]) await me.add(type, count);
    await me.tap("Done");
  });
  assert.equal(setUpTaps, 10);
  assert.deepEqual((await me.names()).slice(6, 10), ["Foot 7", "Foot 8", "Horse 1", "Horse 2"]);

  await me.counter("Horse 3").evaluate((row) => row.scrollIntoView({ block: "center" }));
  const place = (await me.counter("Horse 3").boundingBox()).y;
  assert.equal(await me.counting(() => me.tap("Morale test: Horse 3", "Roll")), 2);
  assert.equal((await me.counter("Horse 3").boundingBox()).y, place);
  assert.equal(await me.news.locator(".die").count(), 2);
  await me.tap(/^Undo/);

  await me.tap("Casualty markers up: Foot 2");
  assert.match(await me.counter("Foot 2").textContent(), /Morale test due: Taking a casualty marker/);
  await me.tap(/^End turn/);
  assert.equal(await me.counting(() => me.tap("Morale test: Foot 2", "7 or less Shaken")), 2);
  assert.match(await me.standing("Foot 2"), /^Shaken: one die fewer/);
  await assertAccessible(page);

  await me.tap(/^End turn/, "Morale test: Foot 2", "8 or less Routs");
  await me.reload();
  assert.equal(await me.clock(), "Turn 3");
  await me.tap("Rout distance: Foot 2", "7");
  assert.match(await me.news.textContent(), /Inches: 7/);
  assert.deepEqual([(await me.names())[1], await page.locator(".gone .unit-name").allTextContents()], ["Foot 2", ["Foot 2"]]);

  await me.tap("Undo Foot 2, Rout distance: Flees", "Undo Foot 2, Morale test: Routs");
  await me.reload();
  assert.match(await me.standing("Foot 2"), /^Shaken/);
  await me.tap("Redo Foot 2, Morale test: Routs", "Log");
  assert.match(await me.panel.locator("del").first().textContent(), /Rout distance: Flees/);
  await assertAccessible(page);
  await me.tap("Copy the full log");
  await me.panel.getByText("Copied.").waitFor();
  assert.match(await copied(page), /\[Undone\] Horse 3, Morale test: \w+\n {2}Horse 3: \w+\. Dice \d, \d\. 2D6 \d+ against 7/);
  assert.match(await copied(page), /Foot 2: Routed; Casualty markers: 1\n/);
});

test("a correction raises no flag, one tap dismisses one, and units are renamed, moved and removed", async (t) => {
  const { page, me } = await start(t, "strength-points");
  await me.add("6 SP stand", 3);
  await me.tap("Done");
  await me.openUnit("6 SP stand 1");
  await me.pick("Current SP", "3");
  assert.deepEqual(await me.due(), ["6 SP stand 1"]);
  await assertAccessible(page);
  await me.tap("Dismiss Morale test: 6 SP stand 1", "Correct or rename", "Move down");
  await me.pick("Current SP", "2", me.panel);
  await me.panel.getByLabel("Name", { exact: true }).fill("<b>Guards</b>");
  await assertAccessible(page);
  await me.tap("Close");
  assert.deepEqual(await me.due(), []);
  assert.deepEqual(await me.names(), ["6 SP stand 2", "<b>Guards</b>", "6 SP stand 3"]);
  assert.equal(await me.tally("<b>Guards</b>"), "2");
  await me.openUnit("<b>Guards</b>", "Correct or rename", "Remove");
  assert.deepEqual(await me.names(), ["6 SP stand 2", "6 SP stand 3"]);
});

test("Kriegsspiel: close combat changes both units, and the Züge run down", async (t) => {
  const { page, me } = await start(t, "kriegsspiel");
  await me.add("Battalion", 2);
  await me.tap("Blue (0)");
  await me.add("Squadron", 2);
  await me.tap("Done");
  await me.open("Squadron 1", "Canister", /Stands$/);
  await me.showSide("Red");
  await me.tap("Close combat: Battalion 1", "Squadron 1");
  assert.equal(await (await me.button(/^Enemy under canister/)).getAttribute("aria-pressed"), "true");
  await assertAccessible(page);
  await me.tap(/Enemy G$/);
  await me.showSide("Blue");
  assert.equal(await me.standing("Squadron 1"), "Can't defend: 3 to goCan't attack: 6 to go");

  assert.equal(await me.counting(() => me.tap(/^End turn/)), 1);
  assert.match(await me.news.textContent(), /On to Zug 2.*Squadron 1: Züge until it can defend 3 → 2/);
  await me.reload();
  await me.open("Squadron 2", "Canister", /Withdraws$/, /^End turn/);
  assert.deepEqual(await me.panel.locator(".chip").allTextContents(), ["Squadron 2"]);
  await assertAccessible(page);
  await me.tap("Squadron 2", "On to Zug 3");
  assert.match(await me.counter("Squadron 2").textContent(), /Canister due/);
  await me.tap(/^End turn/, "On to Zug 4");
  assert.deepEqual([await me.standing("Squadron 1"), await me.standing("Squadron 2")], ["Can't attack: 3 to go", ""]);
});

test("Micro Armour: 25 stands fire with only the failures tapped, and a group moves on one D20", async (t) => {
  const { page, me } = await start(t, "micro-armour");
  await me.add("Tank", 25);
  await me.tap("Done");
  await me.openUnit("Tank 2", /^Suppressed/, "Done");
  const marks = (name) => me.panel.getByRole("group", { name, exact: true });
  const taps = await me.counting(async () => {
    await me.tap("Test several", "All", /^Fire\/move posture/);
    assert.deepEqual((await me.panel.locator(".members .label").allTextContents()).slice(0, 2), ["Tank 1 Need 1–11: 55%", "Tank 2 Need 1–7: 35%"]);
    await assertAccessible(page);
    for (const name of ["Tank 2", "Tank 19"]) await me.tap(marks(name).getByRole("button", { name: "Fails" }));
    await me.tap("Record as marked");
  });
  assert.equal(taps, 6);
  assert.match(await me.news.textContent(), /Fails \(2\): Tank 2, Tank 19/);
  await me.tap("Test several");
  assert.equal(await me.panel.locator(".form").evaluate((form) => form.scrollTop), 0);
  await me.reload();
  assert.match(await me.standing("Tank 19"), /^Can't fire/);
  await me.tap(/^End turn/);
  assert.equal(await me.standing("Tank 19"), "");

  await me.tap("Test several", "Roll to move", "Tank 1", "Tank 2", "Tank 3", /^Make these a/);
  await me.pick("Record your own throw", "12");
  assert.match(await me.news.textContent(), /Stays \(1\): Tank 2.*Moves \(2\): Tank 1, Tank 3/);
  await me.tap(/^End turn/);
  await me.openFormation("Group 1", /^Test all/, "Roll to move", /^Roll once for 3/);
  assert.equal(new Set((await me.news.textContent()).match(/Dice \d+/g)).size, 1);
});

test("NHWC: leaders have counters, only the nominated are assessed, and the next battle keeps what lasts", async (t) => {
  const { page, me } = await start(t, "nhwc");
  await me.add("Infantry", 3);
  await me.pick("Type", "Leader");
  await me.pick("Leadership (L)", "B (5)");
  await me.pick("How many", "1");
  await me.tap("Add 1 × Leader", "Done");
  await me.openUnit("Infantry 1", "Disordered", "Morale check", "Leader 1");
  assert.match(await me.panel.locator(".need").textContent(), /need 1–5/);
  await me.tap(/Passes$/, /^End turn/, "Test several", "Promotion", "Infantry 1", "Infantry 3");
  await me.pick("Infantry 3", "Unchanged");
  await me.tap("Record as marked", "Copy before and after");
  await me.news.getByText("Copied.").waitFor();
  assert.equal(
    await copied(page),
    "Promotion\nInfantry 1: Promoted; Quality (Q) 4 → 5; Promotions 0 → 1\nInfantry 3: Unchanged; Quality (Q) 4 → 4; Promotions 0 → 0\n",
  );
  await me.reload();
  await me.tap("Game");
  await assertAccessible(page);
  await me.tap("Next battle");
  assert.deepEqual([await me.clock(), await me.standing("Infantry 1")], ["Turn 1", "Q: 5"]);
  await me.tap("Morale check: Infantry 1");
  assert.match(await me.panel.locator(".need").textContent(), /need 1–5/);
});

test("a deck stays drawn across a reload, and undo puts the card back", async (t) => {
  const { me } = await start(t, "courage-cards");
  const open = "Courage check: Committed company 1";
  await me.tap("Add 1 × Committed company", "Done", open, "Draw", /^End turn/, open, "Draw");
  await me.reload();
  await me.tap(open);
  assert.match(await me.panel.locator(".need").textContent(), /^1 card of 34/);
  await me.tap("Close", /^Undo/, open);
  assert.match(await me.panel.locator(".need").textContent(), /^1 card of 35/);
});

test("the leader's ±1 and a granted re-roll change a result after the roll", async (t) => {
  const { page, me } = await start(t, "legion-control");
  await me.add("B grade", 1);
  await me.tap("Done", "Control test: B grade 1", /^Leader attached/);
  await me.pick("Record your own throw", "2");
  assert.match(await me.standing("B grade 1"), /Halted/);
  await page.reload();
  await me.tap("+1: Acts freely");
  assert.equal(await me.standing("B grade 1"), "");
  await me.tap(/^Undo/);
  await page.reload();
  assert.match(await me.standing("B grade 1"), /Halted/);
  assert.equal(await me.news.locator(".result").count(), 0, "a roll that is no longer the latest offers no choice");

  await page.goto(`${site.url}#/games/new/divisional-reroll`);
  await me.panel.waitFor();
  await me.tap("Add 1 × Infantry brigade", "Done", "Command roll: Infantry brigade 1");
  await me.pick("Record your own throw", "1");
  await me.pick("Army Commander grants a re-roll", "5");
  assert.equal(await me.news.locator("h2").textContent(), "Re-roll passes");
});

test("a death flags the whole side, which tests together, and the side takes its own check", async (t) => {
  const { me } = await start(t, "ruthless");
  await me.pick("How many", "3");
  await me.tap("Add 3 × Character", "Done");
  await me.openUnit("Character 1", "Dead", "Done", /^Toughness test due for 2 characters ?: test all$/);
  await me.pick("Character 3", "Lily Livered");
  await me.tap("Record as marked", /^End phase/, "Side check: Red");
  assert.match(await me.panel.locator(".need").textContent(), /need 3\+/);
});

test("a double tap rolls once, and Back closes a test and then leaves the game", async (t) => {
  const page = await phone(t, `${site.url}#/games`);
  const me = player(page);
  await me.tap(page.getByRole("link", { name: "New game" }));
  await me.tap(page.getByRole("button", { name: "Pike and shot morale" }));
  await me.panel.waitFor();
  await me.tap("Add 1 × Foot", "Done", "Morale test: Foot 1");
  // The second half lands where Undo then is.
  const { x, y } = await (await me.button("Roll")).boundingBox();
  await page.evaluate(async ([clientX, clientY]) => {
    for (const half of [1, 2]) {
      const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
      document.elementFromPoint(clientX, clientY).dispatchEvent(click);
      for (let turn = 0; turn < 10 * half; turn += 1) await null;
    }
  }, [x + 30, y + 25]);
  await me.tap("Log");
  assert.deepEqual([await page.locator(".game-log li").count(), await page.locator("del").count()], [3, 0]);

  await page.goBack();
  await me.panel.waitFor({ state: "hidden" });
  await me.tap("Morale test: Foot 1");
  await page.keyboard.press("Escape");
  await me.panel.waitFor({ state: "hidden" });
  await page.evaluate(() => history.back());
  await page.getByRole("heading", { name: "Games" }).waitFor();
});
