// The home page that the build has drawn, while the wasm is held back and as the app takes over.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PACKS } from "./support/builds.js";
import { assertAccessible, setUp } from "./support/chromium.js";

const { site, phone } = await setUp();

/** Opens the home page with its wasm held back, until `takeOver` is called. */
async function waitingPhone(t) {
  const page = await phone(t);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/app.wasm", (route) => released.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  await page.getByRole("heading", { name: "Will they stand?" }).waitFor();
  await page.locator(".first-frame").waitFor({ state: "detached" });
  const takeOver = async () => {
    release();
    await page.locator("#app > div > main").waitFor();
  };
  return { page, takeOver, release };
}

const places = (page) => page.locator("#app :is(a, button, input)").evaluateAll((all) => all.map((one) => [one.textContent, one.getBoundingClientRect().toJSON()]));

test("every system is listed before the wasm comes, and nothing moves when it does", async (t) => {
  const { page, takeOver } = await waitingPhone(t);
  assert.equal(await page.locator(".systems a").count(), PACKS.length);
  await assertAccessible(page);
  await page.getByRole("link", { name: /^NHWC/ }).focus();
  await page.evaluate(() => scrollTo(0, 1500));
  const before = await places(page);
  await takeOver();
  assert.deepEqual(await places(page), before);
  assert.match(await page.evaluate(() => document.activeElement.textContent), /^NHWC/);
});

test("a link that is tapped meanwhile opens its form, and Back returns to the list", async (t) => {
  const { page, takeOver } = await waitingPhone(t);
  await page.getByRole("link", { name: /^FUBAR/ }).tap();
  await page.getByText("Read the plain sheets").waitFor();
  await page.goBack();
  await page.getByRole("link", { name: /^NHWC/ }).tap();
  await takeOver();
  await page.getByRole("button", { name: "Roll", exact: true }).waitFor();
  await page.goBack();
  await page.getByRole("heading", { name: "Will they stand?" }).waitFor();
});

test("what is being typed goes on into the search", async (t) => {
  const { page, takeOver } = await waitingPhone(t);
  await page.getByRole("searchbox").tap();
  await page.keyboard.type("krspiel");
  for (let letter = 0; letter < 5; letter += 1) await page.keyboard.press("ArrowLeft");
  await takeOver();
  await page.keyboard.type("iegs");
  assert.equal(await page.getByRole("searchbox").inputValue(), "kriegsspiel");
  await page.getByRole("status").getByText("1 system").waitFor();
});

test("a period that is tapped meanwhile is the one shown, even if the finger is still down", async (t) => {
  const { page, release } = await waitingPhone(t);
  const chip = page.locator(".periods button").nth(2);
  await chip.hover();
  await page.mouse.down();
  release();
  await page.locator("#footer").waitFor();
  await page.waitForTimeout(200);
  await page.mouse.up();
  await page.waitForFunction(() => document.querySelectorAll(".shelf").length === 1);
  assert.equal(await page.locator(".shelf h2").textContent(), await chip.textContent());
});

test("a player who has been before is not shown a list that lacks their own", async (t) => {
  const page = await phone(t, `${site.url}#/s/fubar`);
  await page.getByRole("button", { name: "Roll", exact: true }).waitFor();
  await page.route("**/app.wasm", () => {});
  await page.goto("about:blank");
  await page.goto(site.url, { waitUntil: "domcontentloaded" });
  assert.deepEqual(await page.locator("h1").allTextContents(), ["Steady"]);
});
