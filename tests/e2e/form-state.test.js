// A form keeps its state, and has one source for each value.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { openTopic, savePack, saveTopic, see, storedChanges } from "./support/club.js";
import { clubPage } from "./support/hosts.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp();
const at = (route) => `${site.url}#/s/${route}`;

async function open(t, route) {
  const page = await phone(t, at(route), { reducedMotion: "reduce" });
  await page.locator(".need").waitFor();
  return { page, me: player(page) };
}

/** Opens the form of a pack of the player's own, whose one action has these further lines. */
async function openOwn(t, action, query = "") {
  const page = await phone(t, undefined, { reducedMotion: "reduce" });
  const pack = `format = 1
    id = "own"
    name = "Our own"
    [actions.test]
    label = "Test"
    bands = { fail = -1, pass = "up" }
    outcomes.pass = { label = "Passes", text = "It stands.", tone = "good" }
    outcomes.fail = { label = "Fails", text = "It runs.", tone = "bad" }
    ${action}`;
  await savePack(page, site, pack);
  await page.goto(at(`own/test${query}`));
  await page.locator(".bar").waitFor();
  return { page, me: player(page) };
}

async function startGame(t, system) {
  const page = await phone(t, `${site.url}#/games/new/${system}`, { reducedMotion: "reduce" });
  await page.getByRole("dialog").waitFor();
  return { page, me: player(page) };
}

const need = (page) => page.locator(".need").textContent();
const notes = (page) => page.locator(".dock-note").allTextContents();
const link = (page, name) => page.getByRole("link", { name, exact: true });
const row = (page, name) => page.getByRole("group", { name, exact: true });
const chip = (page, name, value) => row(page, name).locator(".chip", { has: page.getByText(value, { exact: true }) });
const picked = (page, name) => row(page, name).locator("[aria-pressed=true] > span").first().textContent();
const isTicked = async (page, name) => (await page.getByRole("button", { name }).getAttribute("aria-pressed")) === "true";

/** Taps a tab, and waits until it is the current one. */
async function goTo(page, me, name) {
  await me.tap(link(page, name));
  await link(page, name).and(page.locator("[aria-current=page]")).waitFor();
}

test("the deck and the earlier results outlast the sheet, Back and a reload", async (t) => {
  const { page, me } = await open(t, "courage-cards");
  const shown = async () => [await need(page), await page.locator(".log li").allTextContents()];
  await me.tap("Draw", "Draw", "Draw", "Draw", "Draw");
  const [deck, results] = await shown();
  assert.match(deck, /^1 card of 31/);
  assert.equal(results.length, 5);

  await goTo(page, me, "Sheet");
  await page.goBack();
  assert.deepEqual(await shown(), [deck, results]);
  await page.reload();
  assert.deepEqual(await shown(), [deck, results]);

  await me.tap("Reshuffle the deck");
  await page.reload();
  assert.match(await need(page), /^1 card of 36/);
});

test("another test's tab is for the same unit, and so is Back", async (t) => {
  const { page, me } = await open(t, "tercios");
  const unit = async () => [await picked(page, "Discipline"), await picked(page, "Wear")];
  await me.tap(chip(page, "Discipline", "5"), chip(page, "Wear", "2"));
  await goTo(page, me, "Break Check");
  assert.deepEqual(await unit(), ["5", "2"]);
  await me.tap(chip(page, "Wear", "6"));
  await page.reload();
  assert.deepEqual(await unit(), ["5", "6"]);
  await page.goBack();
  await row(page, "Net change to Discipline").waitFor();
  assert.deepEqual(await unit(), ["5", "6"]);
});

test("Night outlasts a reload, on its own test's tab or another's", async (t) => {
  const { page, me } = await open(t, "nhwc/morale");
  await me.tap(/^Night/);
  await page.reload();
  assert(await isTicked(page, /^Night/));
  for (const tab of ["Promotion", "Sheet"]) {
    await goTo(page, me, tab);
    await page.reload();
    await goTo(page, me, "Morale check");
    assert(await isTicked(page, /^Night/), tab);
  }

  const secondWindow = await page.context().newPage();
  await secondWindow.goto(page.url());
  assert(await isTicked(secondWindow, /^Night/));
});

test("Night outlasts a change of test in an embed", async (t) => {
  const frame = `<iframe title="Morale" src="${site.url}embed.html?system=nhwc" width="340" height="640"></iframe>`;
  const embed = (await phone(t, await clubPage(frame))).frameLocator("iframe");
  for (const name of [/^Night/, "Promotion", "Sheet", "Morale check"]) {
    await embed.getByRole("button", { name, exact: true }).press("Enter");
  }
  assert(await isTicked(embed, /^Night/));
});

test("a tap that makes a house rule says so, and Back shows the rule as it is then", async (t) => {
  const { page, me } = await open(t, "half-strength");
  await me.tap(chip(page, "Number needed", "5"));
  assert.deepEqual(await notes(page), ["Number needed: 5. This is kept with your house rules."]);
  assert.match(await need(page), /need 5\+/);

  await me.tap(link(page, "House rules"));
  await openTopic(page, "Morale Check: Number needed");
  await page.locator("main form input").first().fill("3");
  await saveTopic(page);
  while (page.url().includes("/house")) await page.goBack();
  assert.match(await need(page), /need 3\+/);
  assert.deepEqual([await picked(page, "Number needed"), await notes(page)], ["3", []]);
});

test("a link that changes a house value is followed and pointed out, and stores nothing", async (t) => {
  const { page } = await open(t, "galley-squadrons/morale?morale_needed=9");
  const notice = ["Needed to pass morale: 9 on this form, where the rules have 6."];
  assert.match(await need(page), /need 9\+/);
  assert.deepEqual(await notes(page), notice);
  await page.reload();
  assert.match(await need(page), /need 9\+/);
  assert.deepEqual(await notes(page), notice);
  assert.equal(await storedChanges(page, "galley-squadrons"), undefined);

  await page.goto(at("galley-squadrons/morale"));
  await see(page, "need 6+");
  assert.deepEqual(await notes(page), []);
});

test("the form can be cleared once its result is closed", async (t) => {
  const { page, me } = await open(t, "nhwc/morale");
  const shown = async () => [await need(page), await page.locator(".controls [aria-pressed=true]").allTextContents()];
  const fresh = await shown();
  await me.tap(/^Night/, /^In a supported/, "Roll", "Close the result");
  assert.notDeepEqual(await shown(), fresh);
  await me.tap("Clear the form");
  assert.deepEqual(await shown(), fresh);
  await page.reload();
  assert.deepEqual(await shown(), fresh);
});

test("a unit that has halted is not charging when it is tested again", async (t) => {
  const { page, me } = await open(t, "legion-control/control?grade=d");
  await me.tap(/^Charging/);
  assert(await isTicked(page, /^Charging/));
  await me.tap(page.locator(".real button").first());
  assert.equal(await page.locator(".result h2").textContent(), "Halts");
  await me.tap("Same unit again");
  assert(!(await isTicked(page, /^Charging/)));
});

for (const [route, state] of [
  ["pike-and-shot/morale?status=routed", "Routed"],
  ["star-frontiers/morale?figures=9&figures_lost=9", "Destroyed"],
]) {
  test(`a unit that is ${state} is tested only at the player's word`, async (t) => {
    const { page, me } = await open(t, route);
    assert.equal(await need(page), "Out of play");
    await see(page, new RegExp(`^${state}: this \\w+ takes no more tests`));
    assert.deepEqual(await page.locator(".throws button").allTextContents(), ["Test it anyway"]);
    await me.tap("Test it anyway", page.locator(".roll"));
    assert(await page.locator(".result").isVisible());
  });
}

test("every value of a choice after the roll is within reach", async (t) => {
  const { page, me } = await openOwn(
    t,
    `target = 20
    inputs.points = { label = "Points", max = 20, timing = "after" }
    lines.dice = { throw = "1d6" }
    lines.spent = { add = "points" }`,
  );
  await me.pick("Record your own throw", "2");
  assert.deepEqual(await row(page, "Points").getByRole("button").allTextContents(), ["18: Passes", "19: Passes", "20: Passes"]);
  await me.tap("20: Passes");
  assert.equal(await page.locator(".result h2").textContent(), "Passes");
});

test("a test whose odds are too much work can still be rolled", async (t) => {
  const action = `target = 105
    inputs.figures = { label = "Figures", max = 100, default = 10 }
    lines.dice = { throw = "d100", count = "figures" }`;
  const { page, me } = await openOwn(t, action, "?figures=100");
  assert.equal(await need(page), "No odds");
  await me.tap("Roll");
  assert.equal(await page.locator(".result h2").textContent(), "Passes");
});

test("flags count their causes, and go when a death is taken back or the side has fled", async (t) => {
  const { me } = await startGame(t, "ruthless");
  const flags = async (name) => (await me.counter(name).locator(".test-due").allTextContents()).map((words) => words.split(":")[0]);
  await me.pick("How many", "4");
  await me.tap("Add 4 × Character", "Done");
  for (const name of ["Character 1", "Character 2"]) await me.openUnit(name, "Dead", "Done");
  assert.deepEqual(await flags("Character 4"), ["Toughness test due 2 times"]);
  await me.tap(/^Undo/);
  assert.deepEqual(await flags("Character 4"), ["Toughness test due"]);
  await me.openUnit("Character 1", row(me.panel, "Health").getByRole("button").first());
  assert.deepEqual(await flags("Character 4"), []);

  await me.tap("Dead", "Done", /^End phase/);
  assert.deepEqual(await flags("Character 4"), ["Toughness test due"]);
  await me.tap("Side check: Red", /Flees$/);
  assert.equal(await me.news.locator("h2").textContent(), "Flees");
  assert.deepEqual(await me.due(), []);
});

test("a result that takes a unit from under canister leaves no such test due", async (t) => {
  const { page, me } = await startGame(t, "kriegsspiel");
  await me.add("Battalion", 1);
  await me.tap("Done");
  await me.open("Battalion 1", "Canister", /Stands$/, /^End turn/, me.panel.locator(".chip"), /^On to Zug/);
  assert.match(await me.counter("Battalion 1").textContent(), /Canister due/);
  await me.open("Battalion 1", "Close combat", /\d G$/);
  await me.news.locator(".result").waitFor();
  assert.deepEqual([await page.getByRole("button", { name: "Next: Canister" }).count(), await me.due()], [0, []]);
});
