// Finding a system in the words that its players use.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { TUTORIAL, savePack, saveTopic } from "./support/club.js";

const { site, phone } = await setUp();

test("a search lists the systems of a period, by any of its names, the best first", async (t) => {
  const page = await phone(t, site.url);
  const wwii = ["Micro Armour: The Game – WWII", "FUBAR", "Half-strength morale", "Stand Quality checks"];
  for (const [words, count, names] of [
    ["Vikings", "1 system", ["Ravenfeast"]],
    ["WWII", "4 systems", wwii],
    ["shieldwall", "1 system", ["Ravenfeast"]],
    ["westerns", "2 systems", ["Ruthless", "The Rules With No Name"]],
    ["first world war", "Nothing matches “first world war”", []],
    ["galleys", "1 system", ["Galley squadrons"]],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await page.getByRole("status").getByText(count).waitFor();
    assert.deepEqual(await page.locator(".systems a b").allTextContents(), names, words);
  }
  await page.getByRole("link", { name: /Galley squadrons.*Its name: Galley/ }).click();
  await page.getByRole("heading", { name: "Galley squadrons" }).waitFor();
});

const card = (page, name) => page.locator(".systems a", { has: page.locator("b").getByText(name, { exact: true }) }).last();
const linesOf = (page, name) => card(page, name).locator("small, cite").allTextContents();

test("a result says what matched, and marks the words", async (t) => {
  const page = await phone(t, site.url);
  for (const [words, name, said, marked] of [
    ["vikings", "Ravenfeast", /^Its subject: Viking/, /^Viking/],
    ["without quarter", "Pike and shot morale", /^Its likely title: Victory Without Quarter/, /^Without Quarter$/],
    ["canister", "Kriegsspiel", /^In its rules: /, /^canister/i],
  ]) {
    await page.getByRole("searchbox").fill(words);
    assert.match(await card(page, name).locator("span").textContent(), said);
    assert.match((await card(page, name).locator("mark").allTextContents()).join(" "), marked);
  }
  await assertAccessible(page);
});

test("each card says whose game it is, and whether it is ready to play", async (t) => {
  const page = await phone(t, site.url);
  const needsNumbers = "Needs your rulebook’s numbers";
  await card(page, "Ravenfeast").waitFor();
  assert.deepEqual(await linesOf(page, "Ravenfeast"), ["Ready", "Ravenfeast, Al Halden"]);
  assert.deepEqual(await linesOf(page, "Half-strength morale"), [needsNumbers, "Likely from Hail of Fire"]);
  assert.deepEqual(await linesOf(page, "Column reserves"), ["Ready", "Source unknown"]);
  assert.deepEqual(await linesOf(page, "Hits and Break, version 4.4"), [needsNumbers, "Source unknown"]);
  await assertAccessible(page);

  await card(page, "Hits and Break, version 4.4").click();
  await page.getByRole("link", { name: "House rules", exact: true }).click();
  await page.locator("a", { has: page.locator(".badge.example") }).first().click();
  await saveTopic(page, "These are right");
  await savePack(page, site, TUTORIAL);
  await page.goto(site.url);
  await card(page, "Ravenfeast").waitFor();
  assert.deepEqual(await linesOf(page, "Hits and Break, version 4.4"), ["Ready", "Source unknown"]);
  assert.equal(await page.getByText("Your own system", { exact: true }).count(), 1);
});
