// Building a game on forms, and playing what only a built game has: kept dice, a bag and a commander's orders.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { author } from "./support/author.js";
import { clubPlayer } from "./support/club-game.js";
import { fillStorage, paste, savePack, see, shareLink, TUTORIAL } from "./support/club.js";

const { site, phone } = await setUp();

async function startingFrom(t, starter, options) {
  const page = await phone(t, `${site.url}#/build`, { reducedMotion: "reduce", ...options });
  const me = author(page);
  await me.tap(new RegExp(`^${starter}`));
  await page.getByLabel("Name of the game").waitFor();
  return { page, me };
}

test("a search that finds nothing leads to a game of one's own, in 40 taps", async (t) => {
  const page = await phone(t, site.url, { reducedMotion: "reduce" });
  const me = author(page);
  await page.getByRole("searchbox").fill("zzzz");
  await me.tap(page.getByRole("link", { name: "Not here? Build it yourself" }));
  await page.getByRole("heading", { name: "Build your own game" }).waitFor();
  await assertAccessible(page);

  const taps = await me.counting(async () => {
    await me.tap(/^A table of results/);
    await me.name("Name of the game", "Pins and Needles");
    await me.step("Units");
    await me.name("Name of the state", "Down", "State 1");
    await me.pick("Lasts at most", "The turn", me.group("State 1"));
    await me.tap(/^Add grades/, /^Add a tally/);
    await me.name("Name", "Pins", "Tally 1");
    await me.step("Number needed");
    await me.pick("The number needed is", "By Grade");
    await me.tap("Raise Raw", "Raise Raw", "Raise Regular", "Raise Regular", "Raise Veteran", "Raise Veteran");
    await me.pick("To pass, throw", "At or under it");
    await me.step("Modifiers");
    await me.choose("Add a modifier", "For each: Pins");
    await me.choose("Add a modifier", "When ticked");
    await me.name("Name", "Officer near", "Modifier 2");
    await me.step("Results");
    await me.choose("Add an effect", "Pins −1", "Result 1");
    await me.tap(await me.button("Remove it", me.group("Anything higher")));
    await me.step("Special throws");
    await me.choose("Add a special throw", "A double 6");
    await me.choose("Result", "A result of its own");
    await me.name("Name of the result", "Routs");
    await me.choose("Add an effect", "Is now Routed");
    await me.tap("Save as my system");
  });
  t.diagnostic(`${taps} taps`);
  assert(taps <= 40, `${taps} taps`);
  const saved = await page.getByText("Saved, and in your list").boundingBox();
  const preview = await page.getByRole("region", { name: "Preview" }).boundingBox();
  assert(saved.y > 0 && saved.y + saved.height < preview.y, "the page has scrolled away from the news of the save");
  await assertAccessible(page);

  await page.goto(`${site.url}#/s/pins-and-needles/sheet`);
  for (const words of ["Officer near", "Pins −1.", "Is now Down.", "A double 6", "Lasts until the turn ends."]) await see(page, words);

  await page.goto(`${site.url}#/games/new/pins-and-needles`);
  await me.panel.waitFor();
  await me.pick("How many", "2");
  await me.tap(/^Add 2/, "Done", "Pins up: Unit 1", "Pins up: Unit 1");
  await me.open("Unit 1", /^Officer near/);
  await me.panel.getByText("2D6, need 8 or less").waitFor();
  await me.throws(4, 4);
  assert.equal(await me.tally("Unit 1"), "1");
  await me.open("Unit 1");
  await me.throws(5, 4);
  await me.open("Unit 2");
  await me.throws(6, 6);
  assert.deepEqual([await me.standing("Unit 1"), await me.standing("Unit 2")], ["Down", "Routed"]);
  await me.tap(/^End turn/);
  assert.deepEqual([await me.standing("Unit 1"), await me.standing("Unit 2")], ["", "Routed"]);
});

test("the odds follow each change, and dropped and re-thrown dice are drawn as such", async (t) => {
  const { page, me } = await startingFrom(t, "2D6 against a rating");
  const preview = page.getByRole("region", { name: "Preview" });
  await preview.getByText("72%").first().waitFor();
  await me.step("Dice");
  await me.choose("How many", "3");
  await me.choose("Keep", "The lowest two");
  await preview.getByText("3D6, keep the lowest two, need 8 or less").waitFor();
  await preview.getByText("89%").first().waitFor();
  await me.choose("Re-throw, once", "6");
  await me.step("Special throws");
  await me.choose("Add a special throw", "A double 1");
  await me.tap("Try the form");
  await me.throws(6, 2, 5, 3);
  await preview.getByRole("img", { name: "Dice: 6 (thrown again), 2, 5 (dropped), 3" }).waitFor();
  assert.equal(await preview.locator(".die:is(.void, .dropped)").count(), 2);
  await assertAccessible(page);
});

test("a fault is shown at its box, stops the save, and is kept through a reload", async (t) => {
  const { page, me } = await startingFrom(t, "Opposed throw", { viewport: { width: 320, height: 568 } });
  await page.addStyleTag({ content: "html { font-size: 150% }" });
  await me.step("Units");
  await me.tap(/^Add a state, such as/);
  await me.group("State 1").getByText("Give it a name.").waitFor();
  await assertAccessible(page);
  await me.step("Game");
  await me.tap("Save as my system");
  await see(page, "Not saved: mend the faults first.");
  await me.reload();
  await me.tap(page.getByRole("link", { name: "Units, State 1, Name of the state: Give it a name." }));
  await me.name("Name of the state", "Blown");
  await me.tap("Save as my system");
  await see(page, "Saved, and in your list");
});

test("the builder asks before it drops comments, keeps what it has no form for, and can undo", async (t) => {
  const { page, me } = await startingFrom(t, "Count the successes");
  await me.tap(page.getByRole("link", { name: "Edit the text" }));
  const box = page.getByLabel("The pack, in TOML");
  const text = `# Ours\n${await box.inputValue()}\n[sections.rain]\nlabel = "Rain"\ntext = "No fire."\n`;
  await paste(page, text);
  await me.tap("Open it in the builder");
  await see(page, "This pack’s text has comments.");
  await me.tap("Go on, and drop them");
  await me.name("Name of the game", "Wet");
  await me.tap(page.getByRole("link", { name: "Edit the text" }));
  assert.match(await box.inputValue(), /^format = 1.*name = "Wet".*No fire\./s);

  await page.goBack();
  await me.pick("Who acts next", "Drawn from a bag");
  await me.tap("Undo");
  await page.getByLabel("Name of the bag").waitFor({ state: "detached" });
});

test("with storage full, the builder says that the game is not kept", async (t) => {
  const page = await phone(t);
  await fillStorage(page);
  await page.goto(`${site.url}#/build`);
  const me = author(page);
  await me.tap(/^Draw a card/);
  await me.name("Name of the game", "Cards");
  await page.getByRole("heading", { name: /Build: .?Cards/ }).waitFor();
  await see(page, "This browser won’t store that");
});

test("a built game goes to another phone, where its bag empties and is refilled", async (t) => {
  const { page: first, me: builder } = await startingFrom(t, "Dice from a bag");
  await builder.name("Name of the game", "Bagatelle");
  await builder.tap("Save as my system");
  const page = await phone(t, await shareLink(first), { reducedMotion: "reduce" });
  const me = author(page);
  await page.getByRole("heading", { name: "Bagatelle" }).first().waitFor();
  await me.tap(/^Add/);
  await page.goto(`${site.url}#/games/new/bagatelle`);
  await me.panel.waitFor();
  await me.pick("How many", "2");
  await me.tap(/^Add 2/);
  await me.pick("Side", /^Blue/);
  await me.pick("How many", "1");
  await me.tap(/^Add 1/, "Done");

  const bag = page.locator(".bag-bar");
  await bag.getByText("Left: Red 2, Blue 1").waitFor();
  const drawn = [];
  for (let draw = 0; draw < 3; draw += 1) {
    await me.tap("Draw a die");
    drawn.push(await bag.locator("b").textContent());
  }
  assert.deepEqual(drawn.sort(), ["Blue acts next", "Red acts next", "Red acts next"]);
  await me.reload();
  await bag.getByText("Empty. End the turn to refill it").waitFor();
  await assertAccessible(page);
  await me.tap(/^End turn/);
  await bag.getByText("Left: Red 2, Blue 1").waitFor();
});

test("a failed order stops its commander, and a brigade that has lost half takes one test", async (t) => {
  const { page, me } = await startingFrom(t, "Orders by margin");
  await me.name("Name of the game", "Orders");
  await me.step("Tests");
  await me.choose("Add a test", "A table of results");
  await page.getByRole("navigation", { name: "Tests" }).locator("[aria-current=page]", { hasText: "Morale test" }).waitFor();
  await me.pick("Taken by", "A whole formation, with one throw");
  await me.step("When it is due");
  await me.choose("Add an occasion", "Half of its formation is lost");
  await me.tap("Save as my system");
  await see(page, "Saved, and in your list");

  const units = ["Foot", "Horse", "Guns", "Rifles"].map((name) => `Red,Brigade,Picton,${name}`);
  await clubPlayer(page).start(`${site.url}#/games/new/orders`, ["Side,Formation,Commander,Unit", ...units].join("\n"));
  await me.open("Foot", /No move$/);
  await me.open("Horse");
  await me.panel.getByText(/Picton.? can’t give this order\. .?Out of orders/).waitFor();
  await me.tap("Close");

  for (const name of ["Foot", "Horse"]) await me.openUnit(name, /^Routed/, "Close");
  await me.open("Guns", /Fails$/);
  assert.deepEqual([await me.standing("Guns"), await me.standing("Rifles")], ["Shaken", "Shaken"]);
});

test("a throw that several units share asks for its second chance", async (t) => {
  const page = await phone(t, undefined, { reducedMotion: "reduce" });
  const shared = TUTORIAL.replace("target = 4", 'target = 4\nshared_throw = true\nsecond_chance.flag = { on = "still_rattled", text = "The flag" }');
  await savePack(page, site, shared);
  const me = clubPlayer(page);
  await me.start(`${site.url}#/games/new/lantern-watch`, "name\nNorth\nSouth");
  await me.tap("Test several", "Rally", "All", "2");
  await me.panel.getByText("So far: 2. The flag: a second chance, 1D6:").waitFor();
  await me.tap("5");
  await me.news.getByText("Rallies (2)").waitFor();
});

test("each screen's help opens on its page of the manual, whose links stay in the app", async (t) => {
  const page = await phone(t, undefined, { viewport: { width: 320, height: 568 } });
  for (const [route, title] of [
    ["build", "Tutorial: a game of your own"],
    ["editor", "The pack format"],
    ["games", "Playing a game"],
    ["s/fubar/house", "House rules, your own systems and sharing"],
    ["s/fubar/explore", "Odds"],
    ["embed", "Embedding"],
  ]) {
    await page.goto(`${site.url}#/${route}`);
    await page.getByRole("link", { name: "How this works" }).press("Enter");
    await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    await assertAccessible(page);
  }
  await page.getByRole("link", { name: "All help" }).click();
  await page.getByRole("link", { name: /^Tutorial/ }).click();
  await page.getByRole("link", { name: "expressions" }).click();
  await page.waitForFunction(() => document.activeElement.textContent === "Expressions");
});
