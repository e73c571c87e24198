// A double tap is one tap, except on a stepper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { openTopic, storedChanges } from "./support/club.js";
import { clubPage } from "./support/hosts.js";
import { player } from "./support/player.js";

const { site, phone } = await setUp({ cors: true });
/** So short that a result covers most of the form. */
const SHORT_PHONE = { viewport: { width: 375, height: 553 }, reducedMotion: "reduce" };
const SECONDS_BETWEEN_HALVES = 0.15;

const open = (t, route) => phone(t, `${site.url}#/${route}`, SHORT_PHONE);
const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
const logged = (page) => page.locator(".log li").count();

/** What the page shows once it is drawn, where it is, and what it has stored. */
async function everything(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 100)));
  const stored = await page.evaluate(() => ({ ...localStorage }));
  return { screen: await page.locator("body").ariaSnapshot(), address: page.url(), stored };
}

/**
 * Touches the middle of a control twice, and gives `everything` after each touch. The touches carry their own times,
 * so they are a double tap however long the first takes to draw.
 */
async function touchTwice(control) {
  const page = control.page();
  await control.tap({ trial: true });
  // Long enough that no earlier tap is taken for the first half.
  await page.waitForTimeout(450);
  const { x, y, width, height } = await control.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const seen = [];
  for (const timestamp of [start, start + SECONDS_BETWEEN_HALVES]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    seen.push(await everything(page));
  }
  await page.waitForTimeout(450);
  return seen;
}

/** Double-taps a control, and asserts that the second half changes nothing. */
async function doubleTap(control) {
  const [afterFirst, afterSecond] = await touchTwice(control);
  assert.deepEqual(afterSecond, afterFirst);
}

/** Starts a game with two units of a type. */
async function game(t, system, type) {
  const page = await open(t, `games/new/${system}`);
  const me = player(page);
  await me.panel.waitFor();
  await me.add(type, 2);
  await me.tap("Done");
  return { page, me };
}

/** The labels in the game's log, the latest first. */
async function events(me) {
  await me.tap("Log");
  await me.panel.locator(".game-log").waitFor();
  return me.panel.locator(".game-log b").allTextContents();
}

test("on Roll it gives one result, and leaves the form as it was", async (t) => {
  const page = await open(t, "s/kriegsspiel/close_combat");
  await page.locator(".controls [aria-pressed=false]").first().tap();
  await page.waitForURL(/\?/);
  const form = page.url();
  await doubleTap(button(page, "Roll"));
  assert(await page.locator(".result").isVisible());
  assert.deepEqual([await logged(page), page.url()], [1, form]);
});

for (const name of ["Next unit", "Same unit again", "Close the result"]) {
  test(`on “${name}” it presses nothing behind the result`, async (t) => {
    const page = await open(t, "s/galley-squadrons/morale");
    await button(page, /Passes$/).tap();
    const wayOn = button(page, name);
    await wayOn.waitFor();
    await page.locator(".set", { hasText: "Your rulebook" }).locator(".chip").first().evaluate(
      (chip, { y }) => scrollBy(0, chip.getBoundingClientRect().y - y),
      await wayOn.boundingBox(),
    );
    await doubleTap(wayOn);
    assert.equal(await page.locator(".result").count(), 0);
    assert.match(await page.locator(".need").textContent(), /need 6\+/);
    assert.equal(await storedChanges(page, "galley-squadrons"), undefined);
  });
}

test("on a button for real dice it records one throw", async (t) => {
  const page = await open(t, "s/pike-and-shot/morale");
  await doubleTap(button(page, "7+ Passes"));
  assert.deepEqual([await page.locator(".result h2").textContent(), await logged(page)], ["Passes", 1]);

  await page.goto(`${site.url}#/s/star-frontiers/close_combat`);
  await button(page, "Enter dice").tap();
  await doubleTap(button(page.locator(".real"), "6"));
  assert.match(await page.locator(".prompt").textContent(), /^So far: 6\. /);
});

test("on an embed's Roll it gives one result", async (t) => {
  const element = `<script type="module" src="${site.url}embed.js"></script><steady-rules system="pike-and-shot"></steady-rules>`;
  const page = await phone(t, await clubPage(element), SHORT_PHONE);
  await doubleTap(button(page, "Roll"));
  assert.equal(await logged(page), 1);
});

test("on Delete it deletes one game", async (t) => {
  const page = await phone(t, undefined, SHORT_PHONE);
  for (const system of ["pike-and-shot", "nhwc", "fubar"]) {
    await page.goto(`${site.url}#/games/new/${system}`);
    await page.getByRole("dialog").waitFor();
    await page.goto(`${site.url}#/games`);
    await page.getByRole("heading", { name: "Games" }).waitFor();
  }
  const inPlay = page.getByRole("button", { name: /^Delete: / });
  for (const left of [2, 1, 0]) {
    await doubleTap(inPlay.first());
    assert.equal(await inPlay.count(), left);
  }
});

test("in a game, on Roll it takes one test, and on the result's × it opens no other", async (t) => {
  const { page, me } = await game(t, "pike-and-shot", "Foot");
  await me.tap("Morale test: Foot 1");
  await doubleTap(button(me.panel, "Roll"));
  assert.equal(await me.news.locator(".die").count(), 2);
  await doubleTap(button(page, "Close the result"));
  assert.deepEqual([await me.news.textContent(), await me.panel.count()], ["", 0]);
  const [latest, ...earlier] = await events(me);
  assert.match(latest, /^Foot 1, Morale test: /);
  assert.deepEqual(earlier, ["Add 2: Foot 1 to Foot 2", "The game begins"]);
});

test("in a game, on Apply, End turn and Undo it makes one move", async (t) => {
  const { page, me } = await game(t, "galley-squadrons", "Squadron");
  await me.open("Squadron 1", "Suffer disorder");
  await doubleTap(button(me.panel, "Apply"));
  assert.match(await me.standing("Squadron 1"), /^Disordered/);
  await doubleTap(button(page, /^Undo/));
  assert.deepEqual([await me.standing("Squadron 1"), await me.names()], ["", ["Squadron 1", "Squadron 2"]]);
  await doubleTap(button(page, /^End turn/));
  assert.match(await me.clock(), /^Turn 2/);
});

test("on the roster import's Back it adds no unit", async (t) => {
  const page = await open(t, "games/new/pike-and-shot");
  await button(page, "From a spreadsheet").tap();
  await doubleTap(button(page, "Back"));
  assert(await button(page, "Add 1 × Foot").isVisible());
  assert.equal(await page.locator(".unit").count(), 0);
});

test("on a checkbox or its label it is one tap, and two deliberate taps are two", async (t) => {
  const page = await open(t, "s/pike-and-shot/morale");
  const box = page.getByRole("switch", { name: "Keep the screen awake" });
  const label = page.locator("label.awake");
  await touchTwice(box);
  assert.equal(await box.isChecked(), true);
  await touchTwice(label);
  assert.equal(await box.isChecked(), false);
  await label.dblclick();
  assert.equal(await box.isChecked(), true);
  await page.waitForTimeout(450);
  for (const checked of [false, true]) {
    await label.click();
    assert.equal(await box.isChecked(), checked);
  }
});

test("on a counter's corner or a stepper both taps count", async (t) => {
  const { page, me } = await game(t, "pike-and-shot", "Foot");
  const markers = me.counter("Foot 1").locator(".tally-count");
  await touchTwice(button(page, "Casualty markers up: Foot 1"));
  assert.equal(await markers.textContent(), "2");
  await me.open("Foot 1");
  await touchTwice(button(page, "Casualty markers down: Foot 1"));
  assert.equal(await markers.textContent(), "0");

  await page.goto(`${site.url}#/s/pike-and-shot/house`);
  await openTopic(page, "Unsupported");
  await touchTwice(button(page, "Lower Amount"));
  assert.match(await page.getByLabel("Amount", { exact: true }).inputValue(), /^[-−]3$/);
});
