// One game on two phones, by link and by file: joining, merging, conflicts, catching up, and what is refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { NAMES_ONLY, clubPlayer } from "./support/club-game.js";
import { fillStorage, see, setAmount, storedChanges } from "./support/club.js";

const { site, phone } = await setUp();
const HIT = (name) => `Casualty markers up: ${name}`;

async function someone(t, name, options) {
  return clubPlayer(await phone(t, undefined, { reducedMotion: "reduce", ...options }), name);
}

async function annAndBob(t, system = "pike-and-shot") {
  const [ann, bob] = [await someone(t, "Ann"), await someone(t, "Bob")];
  await ann.start(`${site.url}#/games/new/${system}`, NAMES_ONLY);
  await bob.join(await ann.link());
  return { ann, bob };
}

const stored = ({ page }) => page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

async function gamesListed({ page }) {
  await page.goto(`${site.url}#/games`);
  await page.getByRole("link", { name: "New game" }).waitFor();
  return page.locator(".games a").allTextContents();
}

test("the receiver sees what a game is before joining it, and then chooses a side", async (t) => {
  const [ann, bob] = [await someone(t, "Ann"), await someone(t, "Bob")];
  await ann.start(`${site.url}#/games/new/pike-and-shot`, NAMES_ONLY);
  await ann.openShare();
  await ann.panel.getByText("Every phone holds the whole game, both armies included.").waitFor();
  await assertAccessible(ann.page);
  await ann.tap("Done");
  const link = await ann.link();

  await bob.page.goto(link);
  for (const words of ["French v Anglo-Allied · 48 units", "Shared by Ann. It is new to this phone.", "both armies included"]) {
    await see(bob.page, words);
  }
  await assertAccessible(bob.page);
  assert.doesNotMatch(await stored(bob), /steady:game/);
  await bob.giveName();
  await bob.page.getByRole("button", { name: "Join" }).dblclick();
  await bob.panel.getByRole("heading", { name: "Which are yours?" }).waitFor();
  await bob.tap(/^Anglo-Allied/, "Done");
  assert((await bob.names()).includes("Maj-Gen. Cooke"));

  await bob.page.goto(link);
  await see(bob.page, "You have all of this already.");
  assert.equal((await gamesListed(bob)).length, 1);
});

test("a merge says what arrived, and each game shows whether it has changed since it was shared", async (t) => {
  const { ann, bob } = await annAndBob(t);
  const changed = ({ page }) => page.getByText("Changed since you last shared").count();
  assert.deepEqual([await changed(ann), await changed(bob)], [0, 0]);
  await bob.tap(HIT("2/4e Ligne"), HIT("7e Hussards"));
  await ann.tap(HIT("1/54e Ligne"));
  assert.equal(await changed(bob), 1);
  assert.match((await gamesListed(bob))[0], /Changed since you last shared/);
  await bob.page.goBack();
  const link = await bob.link();
  assert(link.length < 600, `${link.length}`);
  assert.equal(await changed(bob), 0);

  await ann.page.goto(link);
  await see(ann.page, "2 actions from Bob");
  await see(ann.page, "7e Hussards, Casualty markers: 1");
  await ann.accept("Merge");
  await ann.news.getByText("Merged 2 actions from Bob.").waitFor();
  assert.deepEqual(await Promise.all(["2/4e Ligne", "7e Hussards", "1/54e Ligne"].map(ann.tally)), ["1", "1", "1"]);

  await ann.tap(/^Undo/);
  assert.deepEqual(await Promise.all(["7e Hussards", "1/54e Ligne"].map(ann.tally)), ["1", "0"]);
  await ann.tap("Log");
  assert.deepEqual([...new Set(await ann.panel.locator(".player").allTextContents())].sort(), ["Ann", "Bob"]);
});

test("a unit that both hit is flagged with both records, and one tap settles it on every phone", async (t) => {
  const { ann, bob } = await annAndBob(t);
  for (const one of [ann, bob]) await one.tap(HIT("2/4e Ligne"));
  await ann.merge(await bob.link());
  assert.deepEqual([await ann.tally("2/4e Ligne"), await ann.counter("2/4e Ligne").locator(".in-conflict").count()], ["1", 1]);
  await ann.open("2/4e Ligne");
  for (const words of ["the same thing recorded twice, or two?", "Recorded by you", "Recorded by Bob"]) {
    await ann.panel.getByText(words).waitFor();
  }
  await assertAccessible(ann.page);
  await ann.tap("Both happened", "Done");
  await bob.merge(await ann.link());
  assert.deepEqual([await bob.tally("2/4e Ligne"), await bob.page.locator(".in-conflict, .to-settle").count()], ["2", 0]);
});

test("a unit that missed the end of a turn catches up, and is asked what that depends on", async (t) => {
  const { ann, bob } = await annAndBob(t, "kriegsspiel");
  await ann.tap(/^End turn/);
  await bob.openUnit("2/4e Ligne", "Under canister", "Done");
  await bob.merge(await ann.link());
  assert.equal(await bob.clock(), "2/4e Ligne missed the end of Zug 1");
  await bob.tap(/^Catch up/);
  await bob.panel.getByText("The canister goes on: for whom?").waitFor();
  await bob.tap("Catch up");
  assert.deepEqual([await bob.clock(), await bob.standing("2/4e Ligne")], ["Zug 2", ""]);
});

test("a link that is cut, newer, or follows on from what is not here is refused, and changes nothing", async (t) => {
  const { ann, bob } = await annAndBob(t);
  await ann.tap(HIT("2/4e Ligne"));
  const first = await ann.link("Since you last shared");
  await ann.tap(HIT("7e Hussards"));
  const second = await ann.link("Since you last shared");
  const before = await stored(bob);
  for (const [link, words] of [
    [second, /follows on from actions of .* that this phone does not have yet/],
    [first.slice(0, -20), "cut short or damaged"],
    [first.replace("/share/2", "/share/3"), "newer version of Steady"],
  ]) {
    await bob.page.goto(link);
    await see(bob.page, words);
    await see(bob.page, "Nothing of yours has changed.");
  }
  assert.equal(await stored(bob), before);
  const stranger = await phone(t, first);
  await see(stranger, /that game is not on this phone/);

  for (const link of [first, second]) await bob.merge(link);
  assert.deepEqual(await bob.board(), await ann.board());
});

test("a game's file, or its link wrapped in an email, joins or merges and never makes a second game", async (t) => {
  const [ann, bob] = [await someone(t, "Ann"), await someone(t, "Bob")];
  await ann.start(`${site.url}#/games/new/pike-and-shot`, NAMES_ONLY);
  await ann.openShare();
  const file = { name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(await ann.download("Download the file")) };
  await ann.tap("Done", HIT("2/4e Ligne"));
  for (const [route, button] of [["games", "Join"], ["open", "Open the game"]]) {
    await bob.page.goto(`${site.url}#/${route}`);
    await bob.page.locator("main [type=file]").setInputFiles(file);
    await bob.accept(button);
  }
  const wrapped = (await ann.link()).replace(/.{70}/g, "$&\n> ");
  await bob.page.goto(`${site.url}#/open`);
  await bob.page.getByLabel("A link, or a file’s text").fill(`Your turn:\n> ${wrapped}\n> See you on Tuesday`);
  await bob.tap("Open");
  await bob.accept("Merge");
  assert.deepEqual([await bob.tally("2/4e Ligne"), (await gamesListed(bob)).length], ["1", 1]);
});

test("the system's share sheet gets the link, or the file if the link is too long for a chat", async (t) => {
  const ann = await someone(t, "Ann");
  await ann.page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => void (window.sent = url ?? (await files[0].text()));
  });
  const names = Array.from({ length: 300 }, (_, place) => `Regiment ${(place * 7919 ** 2).toString(36)}`);
  for (const [system, roster, start] of [
    ["pike-and-shot", NAMES_ONLY, /^http/],
    ["kriegsspiel", names.join("\n"), /^This is a game in Steady/],
  ]) {
    await ann.start(`${site.url}#/games/new/${system}`, roster);
    await ann.openShare("Send with another app");
    const link = await ann.page.getByLabel("Link", { exact: true }).inputValue();
    await ann.page.waitForFunction((link) => window.sent?.includes(link), link);
    assert.match(await ann.page.evaluate(() => window.sent), start);
  }
});

test("a game keeps its own house rules, and a player's are offered to it when they change", async (t) => {
  const [ann, bob] = [await someone(t, "Ann"), await someone(t, "Bob")];
  const amountInGame = async (one) => {
    await one.open("2/4e Ligne");
    const words = await one.panel.getByRole("button", { name: /^Unsupported/ }).textContent();
    await one.tap("Close");
    return words.slice(-2);
  };
  await setAmount(ann.page, site, "Unsupported", "-3");
  await ann.start(`${site.url}#/games/new/pike-and-shot`, NAMES_ONLY);
  await bob.page.goto(await ann.link());
  await see(bob.page, "It comes with 1 house rule, for this game alone.");
  await bob.accept("Join");
  await bob.tap("Done");
  assert.deepEqual([await amountInGame(bob), await storedChanges(bob.page, "pike-and-shot")], ["−3", undefined]);

  const address = bob.page.url();
  await setAmount(bob.page, site, "Unsupported", "-2");
  await bob.tap("Use in this game");
  await see(bob.page, "now has these rules");
  await bob.page.goto(address);
  await ann.merge(await bob.link());
  assert.equal(await amountInGame(ann), "−2");
});

test("a game that is joined while storage is full says that it is not saved", async (t) => {
  const [ann, bob] = [await someone(t, "Ann"), await someone(t, "Bob")];
  await ann.start(`${site.url}#/games/new/pike-and-shot`, NAMES_ONLY);
  await fillStorage(bob.page);
  await bob.join(await ann.link());
  await see(bob.page, /^Not saved/);
  assert.deepEqual(await bob.board(), await ann.board());
});
