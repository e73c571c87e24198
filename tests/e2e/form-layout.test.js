// A form fits a phone's screen, and has its rule beside it on a wide one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { ownServer } from "./support/hosts.js";
import { illegible } from "./support/legibility.js";
import { describeAll, layoutFaults, visit } from "./support/systems.js";

const { site, phone } = await setUp();
const LAPTOP = { viewport: { width: 1366, height: 900 }, hasTouch: false };
const TABLET = { viewport: { width: 1024, height: 768 } };
const NHWC = "#/s/nhwc";
/** The room that a form must leave above the bar, in pixels, since phones' fonts differ. */
const MARGIN = 8;

const button = (page, name) => page.getByRole("button", { name });
const rule = (page) => page.locator(".rule .sheet");
const places = (page) =>
  page.locator(".masthead a, .tab, .controls button, .dock button").evaluateAll((controls) =>
    controls.map((control) => `${control.textContent} ${JSON.stringify(control.getBoundingClientRect())}`),
  );

/** Opens a form on a first visit, with the full app held back until `release` is called. */
async function beforeFullApp(t, screen) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const slow = await ownServer({ intercept: (path) => path.endsWith("workshop.wasm") && held });
  const page = await phone(t, slow.url + NHWC, screen);
  await page.locator(".roll").waitFor();
  return { page, release };
}

test("every system's opening form fits 390×720 above the bar, with whole words and targets of 44 px", async (t) => {
  const page = await phone(t, site.url, { viewport: { width: 390, height: 720 } });
  await page.getByRole("searchbox").waitFor();
  const faults = [];
  for (const { id, name } of await describeAll()) {
    await visit(page, `#/s/${id}`, `${name}: `);
    const room = await page.evaluate(() => {
      const edges = (selector) => document.querySelector(selector).getBoundingClientRect();
      const feet = [...document.querySelectorAll(".tabs, .slot")].map((part) => part.getBoundingClientRect().bottom);
      return Math.floor(edges(".dock").top - Math.max(...feet) - scrollY);
    });
    if (room < MARGIN) faults.push(`${id}: ${MARGIN - room} px too tall`);
    faults.push(...[...(await layoutFaults(page)), ...(await illegible(page.locator("main")))].map((fault) => `${id}: ${fault}`));
  }
  assert.deepEqual(faults, []);
});

for (const [name, screen] of [["a laptop", LAPTOP], ["a tablet on its side", TABLET]]) {
  test(`on ${name} the rule comes by itself, beside the form, and nothing moves or loses the focus`, async (t) => {
    const { page, release } = await beforeFullApp(t, screen);
    await button(page, /^Night/).press("Enter");
    const before = await places(page);
    release();
    await rule(page).getByRole("rowheader", { name: "Night" }).first().waitFor();
    await page.locator(".tick[aria-pressed=true]:focus", { hasText: "Night" }).waitFor();
    assert.deepEqual(await places(page), before);

    const [controls, bar, beside] = await Promise.all([".controls", ".dock", ".rule"].map((part) => page.locator(part).boundingBox()));
    assert(controls.x + controls.width <= bar.x && bar.x + bar.width <= beside.x);
    assert(controls.y + controls.height <= screen.viewport.height, "the whole form is in view");
    await assertAccessible(page);
  });
}

test("More opens without moving the row that it is in", async (t) => {
  const page = await phone(t, site.url + NHWC, { viewport: { width: 390, height: 720 } });
  const more = page.getByRole("group", { name: "Quality" }).locator(".more");
  const before = await more.boundingBox();
  await more.click();
  await page.locator(".pad").waitFor();
  assert.deepEqual(await more.boundingBox(), before);
});

test("the rule waits for a result to be closed, and for a press to end", async (t) => {
  const { page, release } = await beforeFullApp(t, LAPTOP);
  await button(page, "Roll").click();
  const result = await page.locator(".result").innerText();
  release();
  await page.getByText("The rule is ready").waitFor();
  assert.equal(await page.locator(".result").innerText(), result);

  await button(page, /^Night/).hover();
  await page.mouse.down();
  await button(page, "Close the result").dispatchEvent("click");
  // Long enough for a hand-over, were it not waiting.
  await page.waitForTimeout(600);
  await page.mouse.up();
  await rule(page).waitFor();
  assert.equal(await button(page, /^Night/).getAttribute("aria-pressed"), "true");
});

test("a search is not lost to a full app that nothing is waiting for, which then serves the sheet", async (t) => {
  const { page, release } = await beforeFullApp(t, LAPTOP);
  await button(page, "Roll").click();
  release();
  await page.getByText("The rule is ready").waitFor();
  await page.getByRole("link", { name: "Systems" }).click();
  await page.getByRole("searchbox").fill("zuge");
  await page.waitForTimeout(600);
  assert.equal(await page.getByRole("searchbox").inputValue(), "zuge");

  await visit(page, `${NHWC}/sheet`, ": sheet");
  await page.locator(".sheet .boxes").waitFor();
});

test("if the full app can't be had, the form works and the rule's place says so", async (t) => {
  const broken = await ownServer({ intercept: (path, response) => path.endsWith("workshop.wasm") && response.destroy() });
  const page = await phone(t, broken.url + NHWC, { ...LAPTOP, allowErrors: /Failed to load resource/ });
  await page.locator(".rule").getByText("The rules didn’t load").waitFor();
  await button(page, "Roll").click();
  await button(page, "Next unit").click();
  broken.options.intercept = undefined;
  await button(page, "Try again").click();
  await rule(page).waitFor();
});
