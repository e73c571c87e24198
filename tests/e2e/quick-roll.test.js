// Finding a system and rolling, with no game set up.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { visit } from "./support/systems.js";

const { site, phone } = await setUp();
const PIKE = `${site.url}#/s/pike-and-shot/morale`;
const tap = (page, name) => page.getByRole("button", { name }).first().click();
const need = (page) => page.locator(".need").textContent();

test("search finds a system by its name, its period or a word of its rules", async (t) => {
  const page = await phone(t, site.url);
  for (const [words, id] of [
    ["Lily Livered", "ruthless"],
    ["canister", "kriegsspiel"],
    ["zuge", "kriegsspiel"],
    ["RAVEN", "ravenfeast"],
    ["victory without quarter", "pike-and-shot"],
    ["old west", "rules-with-no-name"],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await page.getByText(/^\d+ systems?$/).waitFor();
    assert.equal(await page.locator(`.systems a[href="#/s/${id}"]`).count(), 1, words);
    assert((await page.locator(".systems a").count()) < 6, words);
  }
  await page.getByRole("searchbox").fill("<img src=x>");
  await page.getByText("Nothing matches “<img src=x>”").waitFor();
});

test("a first roll fetches one pack, and one that fails to come can be tried again", async (t) => {
  const page = await phone(t, undefined, { allowErrors: /Failed to load resource/ });
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().replace(/.*\/v\/\w+\//, "")));
  await page.route("**/packs/*.json", (route) => route.abort(), { times: 1 });
  await page.goto(site.url);
  await page.getByRole("link", { name: /^Pike and shot/ }).click();
  await page.getByRole("alert").getByText("Check your connection").waitFor();
  await tap(page, "Try again");
  await tap(page, "Roll");
  const heavy = new Set(fetched.filter((name) => /\.(json|wasm)$/.test(name)));
  assert.deepEqual([...heavy].sort(), ["app.wasm", "packs/pike-and-shot.json"]);
});

test("the open test's tab keeps its ticks, and the explorer opens on them", async (t) => {
  const page = await phone(t, PIKE);
  await tap(page, /^Veteran/);
  const veterans = await need(page);
  await page.getByRole("link", { name: "Morale test" }).click();
  await page.waitForURL(/grade=veteran/);
  assert.equal(await need(page), veterans);
  assert.match(await page.getByRole("link", { name: "Explore the odds" }).getAttribute("href"), /grade=veteran/);

  await page.evaluate(() => (location.hash = "#/s/pike-and-shot/morale"));
  await page.getByRole("button", { name: /^Veteran/, pressed: false }).waitFor();
  assert.notEqual(await need(page), veterans);
});

test("pinned and recent systems come first, and a period narrows the list", async (t) => {
  const page = await phone(t, PIKE);
  await tap(page, "Pin to the home page");
  await visit(page, "#/s/fubar", "FUBAR");
  await page.getByRole("link", { name: "Systems" }).click();
  await page.reload();
  await tap(page, "Naval");
  assert.deepEqual(await page.locator(".shelf h2").allTextContents(), ["Pinned", "Recent", "Naval"]);
  const firsts = await page.locator(".shelf li:first-child a").evaluateAll((links) => links.map((link) => link.hash));
  assert.deepEqual(firsts.slice(0, 2), ["#/s/pike-and-shot", "#/s/fubar"]);
});

test("the address holds the form, and Back leaves it in one step", async (t) => {
  const page = await phone(t, site.url);
  await page.getByRole("link", { name: /^Pike and shot/ }).click();
  await tap(page, "Veteran");
  await tap(page, "More");
  await page.getByRole("group", { name: "Tens" }).getByRole("button", { name: "10" }).click();
  await page.getByRole("group", { name: "Units" }).getByRole("button", { name: "2" }).click();
  await page.waitForURL(`${PIKE}?grade=veteran&casualty_markers=12`);
  await page.reload();
  assert.equal(await need(page), "2D6, no throw will do: 0% to pass");
  await page.getByRole("link", { name: "Sheet", exact: true }).click();
  await page.locator(".sheet").waitFor();
  await page.goBack();
  assert.equal(await need(page), "2D6, no throw will do: 0% to pass");
  await page.goBack();
  await page.getByRole("searchbox").waitFor();
});

test("a rout leads on to its distance, for the same unit", async (t) => {
  const page = await phone(t, `${PIKE}?arm=horse&status=shaken`);
  await tap(page, "7 or less Routs");
  await tap(page, "Next: Rout distance");
  await page.getByRole("button", { name: "17", exact: true }).click();
  await page.getByText("Inches: 17").waitFor();
});

test("an opposed throw can be entered die by die", async (t) => {
  const page = await phone(t, `${site.url}#/s/star-frontiers/close_combat`);
  await tap(page, "Enter dice");
  for (const face of ["6", "6", "6", "3"]) await page.locator(".real").getByRole("button", { name: face }).click();
  assert.equal(await page.locator(".result h2").textContent(), "Big win");
});

test("a granted re-roll is offered after a failure", async (t) => {
  const page = await phone(t, `${site.url}#/s/divisional-reroll/command`);
  await page.locator(".real").getByRole("button", { name: "1", exact: true }).click();
  await page.locator(".result").getByRole("button", { name: "6", exact: true }).first().click();
  await page.getByRole("img", { name: "Dice: 1, 6" }).waitFor();
});

test("what lasts is asked once, and no unit inherits another's ticks", async (t) => {
  const page = await phone(t, `${site.url}#/s/nhwc/morale`);
  await tap(page, /^Night/);
  await tap(page, /^Detached/);
  await tap(page, /^In a supported/);
  await page.waitForURL(/morale\?night=true&supported=true$/);
  await tap(page, "Roll");
  await tap(page, "Next unit");
  await page.getByRole("link", { name: "Promotion" }).click();
  await page.getByRole("link", { name: "Morale check" }).click();
  await page.waitForURL(/morale\?night=true$/);
});

test("an example is marked by the odds until the player replaces it, which is kept", async (t) => {
  const page = await phone(t, `${site.url}#/s/half-strength`);
  await page.locator(".bar .mark").getByText("Example", { exact: true }).click();
  assert(await page.locator(".bar .mark-note").first().isVisible());
  await page.locator(".set", { hasText: "Your rulebook" }).getByRole("button", { name: /^5/ }).click();
  await page.goto(`${site.url}#/s/half-strength`);
  await page.reload();
  assert.match(await need(page), /need 5\+: 33%/);
  // The die is an example of its own.
  assert.deepEqual(await page.locator(".bar .badge").allTextContents(), ["Yours", "Example"]);
});

test("real dice lead once that is chosen", async (t) => {
  const page = await phone(t, PIKE);
  await tap(page, "need 7+");
  assert.deepEqual(await page.locator(".odds-bars b").allTextContents(), ["58%", "42%"]);
  await tap(page, "Put my own dice first");
  await page.reload();
  await page.locator(".throws").waitFor();
  assert.deepEqual(await page.locator(".throws button").allTextContents(), ["7+ Passes", "6 or less Shaken", "Roll"]);
});

test("a double tap rolls once", async (t) => {
  const page = await phone(t, PIKE);
  await page.getByRole("button", { name: "Roll" }).dblclick();
  await page.locator(".result").waitFor();
  assert.equal(await page.locator(".log li").count(), 1);
});

test("the keyboard alone can tick, roll and go on", async (t) => {
  const page = await phone(t, PIKE);
  await page.getByRole("button", { name: "Unsupported" }).press("Space");
  await page.getByRole("button", { name: "Roll" }).press("Enter");
  await page.getByRole("status").getByRole("button", { name: "Next unit" }).press("Enter");
  await page.waitForFunction(() => document.activeElement.textContent === "Roll");
  assert.equal(await need(page), "2D6, need 7+: 58% to pass");
});

test("dice tumble only for those who want motion", async (t) => {
  for (const [reducedMotion, animation] of [["reduce", "none"], ["no-preference", "steady-tumble"]]) {
    const page = await phone(t, PIKE, { reducedMotion });
    await tap(page, "Roll");
    assert.equal(await page.locator(".die").first().evaluate((die) => getComputedStyle(die).animationName), animation);
  }
});

test("a bad address gets a plain message and a way on", async (t) => {
  const page = await phone(t, `${PIKE}?grade=elite&casualty_markers=%ZZ&unsupported=true`);
  await page.getByText('"grade" must be one of raw, trained, veteran, not "elite"').waitFor();
  assert.match(await need(page), /need 8\+/);
  for (const [hash, title] of [["#/s/pike-and-shoot", "No such system"], ["#/%E0%A4%A", "No such page"]]) {
    await visit(page, hash, title);
    await page.getByRole("alert").waitFor();
    await page.getByRole("link", { name: "See all systems" }).waitFor();
  }
});
