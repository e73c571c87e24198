import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { fillStorage, openTopic, saveTopic, see, setAmount, shownIn, storedChanges, tap } from "./support/club.js";

const { site, phone } = await setUp();
const at = (system, page) => `${site.url}#/s/${system}/${page}`;
const UNSUPPORTED = "lines.factors.unsupported.add";

test("a changed modifier reaches the form, the odds and the sheet, and resets", async (t) => {
  const page = await phone(t);
  await setAmount(page, site, "Unsupported", "-2");
  assert.match(await page.locator(":focus").innerText(), /Unsupported\s*House rule\s*−2/);
  await assertAccessible(page);

  await page.goto(at("pike-and-shot", "morale?unsupported=true"));
  await page.reload();
  await see(page, "28%");
  await page.goto(at("pike-and-shot", "sheet"));
  await see(page, "Unsupported: now −2, was −1.");

  await page.goto(at("pike-and-shot", "house"));
  await openTopic(page, "Unsupported");
  await saveTopic(page, "Reset to the original");
  assert.equal(await storedChanges(page, "pike-and-shot"), undefined);
  await tap(page, "Undo");
  await see(page, "Unsupported: now −2");
  await page.getByText("Reset to the original").click();
  await tap(page, "Reset everything");
  assert.equal(await storedChanges(page, "pike-and-shot"), undefined);
});

test("a modifier can be switched off, and another added", async (t) => {
  const page = await phone(t, at("pike-and-shot", "house"));
  await openTopic(page, "Unsupported");
  await tap(page, "Switched off");
  await saveTopic(page);
  await openTopic(page, "Add a modifier");
  await page.getByLabel("Name").pressSequentially("Colours flying");
  await tap(page, "Raise Amount");
  await assertAccessible(page);
  await saveTopic(page);

  await page.goto(at("pike-and-shot", "morale"));
  await page.getByRole("button", { name: /Colours flying/ }).click();
  await see(page, "83%");
  assert.equal(await page.getByRole("button", { name: /Unsupported/ }).count(), 0);
});

test("bands show the sheet's numbers, and two results can change places", async (t) => {
  const page = await phone(t, at("pike-and-shot", "house"));
  await openTopic(page, "Result bands");
  assert.equal(await page.getByLabel("Up to", { exact: true }).inputValue(), "6");
  const chosen = () => page.locator("select").evaluateAll((lists) => lists.map((list) => list.selectedOptions[0].text));
  await page.getByLabel("Result").first().selectOption("Passes");
  assert.deepEqual(await chosen(), ["Passes", "Shaken"]);
  await page.getByLabel("Result").last().selectOption("Passes");
  assert.deepEqual(await chosen(), ["Shaken", "Passes"]);
  await page.getByLabel("Up to", { exact: true }).fill("8");
  await page.keyboard.press("Enter");
  await see(page, "8 or less Shaken · 9+ Passes");
});

test("a half-filled chart outlasts a reload, and once saved is yours and supplies the number", async (t) => {
  const page = await phone(t, at("two-lowest-dice", "house"), { viewport: { width: 320, height: 640 } });
  await openTopic(page, "Morale test: Morale numbers");
  await page.getByLabel("Row 1", { exact: true }).fill("Guard");
  await tap(page, "Add a row");
  assert.equal(await page.locator(":focus").innerText(), "Add a row");
  const cell = page.getByRole("group", { name: "Troop type: Guard" }).getByLabel("Hits 0");
  await cell.fill("9");
  await page.reload();
  assert.equal(await cell.inputValue(), "9");
  await assertAccessible(page);
  await saveTopic(page);
  assert.match(await page.getByRole("link", { name: /^Morale test: Morale numbers/ }).innerText(), /Yours/);

  await page.goto(at("two-lowest-dice", "morale"));
  await see(page, "81%");
  await see(page, "Guard");
});

test("an example that is only confirmed reads Yours", async (t) => {
  const page = await phone(t, at("courage-cards", "house"), { colorScheme: "dark" });
  await openTopic(page, "Courage check: The deck");
  await assertAccessible(page);
  await saveTopic(page, "These are right");
  await page.locator("a", { has: page.locator(".badge.example") }).first().click();
  await saveTopic(page, "These are right");
  await page.goto(at("courage-cards", "sheet"));
  await see(page, "Yours");
  assert.equal(await page.locator(".badge.example").count(), 0);
});

test("a refused change names its cause and keeps what was typed", async (t) => {
  const page = await phone(t, at("pike-and-shot", "house"));
  await openTopic(page, "Dice");
  await page.getByLabel("Dice").fill("2d1");
  await tap(page, "Save");
  assert.match(await page.getByRole("alert").innerText(), /Dice: a die has from 2 to 100 sides/);
  assert.equal(await page.getByLabel("Dice").inputValue(), "2d1");
  assert.equal(await storedChanges(page, "pike-and-shot"), undefined);
});

test("a change that no longer fits is kept, flagged, and can be applied anyway", async (t) => {
  const page = await phone(t, site.url);
  const stored = JSON.stringify({ format: 1, changes: { [UNSUPPORTED]: { was: -3, now: -4 } } });
  await page.evaluate((stored) => localStorage.setItem("steady:house:pike-and-shot", stored), stored);
  await setAmount(page, site, "Brigadier attached", "2");
  await see(page, "Kept, but no longer in force");
  await assertAccessible(page);
  await page.getByRole("button", { name: /^Apply anyway/ }).click();
  await see(page, "Unsupported: now −4, was −1.");
});

test("saving a form keeps what another tab saved meanwhile", async (t) => {
  const page = await phone(t, at("pike-and-shot", "house"));
  await openTopic(page, "Unsupported");
  await tap(page, "Lower Amount");
  await setAmount(await page.context().newPage(), site, "Brigadier attached", "2");
  await saveTopic(page);
  assert.equal(Object.keys(await storedChanges(page, "pike-and-shot")).length, 2);
});

test("with storage full, the change holds for now and the page says so", async (t) => {
  const page = await phone(t);
  await fillStorage(page);
  await setAmount(page, site, "Unsupported", "-2");
  await see(page, "won’t store that");
  await see(page, "Unsupported: now −2");
  assert.doesNotMatch(await page.locator("main").innerText(), /\bSaved\b/);

  await openTopic(page, "Unsupported");
  await tap(page, "Lower Amount");
  await see(page, "won’t store what you enter");
});

test("a drop-down list shows the option picked, and a stepper counts both halves of a double tap", async (t) => {
  const page = await phone(t, at("pike-and-shot", "house"));
  await openTopic(page, "Add a modifier");
  const total = page.getByLabel("Added to");
  for (const option of ["The number needed", "The total thrown", "The number needed"]) {
    await total.selectOption(option);
    assert.equal(await shownIn(total), option);
  }
  await page.getByRole("button", { name: "Raise Amount" }).dblclick();
  await page.reload();
  assert.equal(await shownIn(total), "The number needed");
  assert.equal(await page.getByLabel("Amount", { exact: true }).inputValue(), "+3");
});

test("house rules that can't be read are flagged on the list and on a form", async (t) => {
  const page = await phone(t, site.url);
  await page.evaluate(() => localStorage.setItem("steady:house:pike-and-shot", "{"));
  await page.goto(at("pike-and-shot", "house"));
  await see(page, "A new change sets them aside.");
  await openTopic(page, "Unsupported");
  await see(page, "Your house rules are kept, but not in force");
});
