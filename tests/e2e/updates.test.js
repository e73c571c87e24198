// An update never costs the working app.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nextBuild } from "./support/builds.js";
import { assertAccessible, setUp } from "./support/chromium.js";
import { ownServer } from "./support/hosts.js";
import { FORM, NEXT_NAME, WITH_WORKER, lookForUpdate, ready, roll, updateButton, visitor } from "./support/updates.js";

const { phone } = await setUp();
const WITH_FAULTS = { ...WITH_WORKER, allowErrors: /Failed to load resource|fetching the script|sw\.js is empty|no start/ };
const visit = visitor(phone, WITH_FAULTS);

/** The next build, whole and with the right digests, but whose wasm is no program. */
const buildThatCannotStart = () =>
  nextBuild("pike-and-shot", "Broken edition", (files, assets) => {
    for (const name of ["app", "workshop"]) files[`${assets}${name}.wasm`] = "no start";
  });

/** Closes the only tab, and opens the app in a new one. */
async function reopen(page, url) {
  const context = page.context();
  await page.close();
  const next = await context.newPage();
  await next.goto(url);
  return next;
}

const scriptOf = (page, worker) =>
  page.evaluate(async (worker) => (await navigator.serviceWorker.ready)[worker]?.scriptURL ?? "", worker);

test("an empty or cut-short sw.js is refused, and the app still opens offline", async (t) => {
  const { site, page } = await visit(t);
  for (const script of [" ", '"use strict";', '"use strict";(()=>{var']) {
    site.options.files = { "sw.js": script };
    await assert.rejects(lookForUpdate(page), /Failed to update/);
  }
  await page.reload();
  await ready(page);
  assert.equal(await updateButton(page).count(), 0);
  await site.close();
  await roll(await reopen(page, site.url + FORM));
});

test("an empty worker.js is not offered, and a sound worker takes its place", async (t) => {
  const { site, page } = await visit(t);
  site.options.files = { "worker.js": " " };
  await lookForUpdate(page);
  while (!(await scriptOf(page, "active")).endsWith("/sw.js")) await page.waitForTimeout(100);
  assert.equal(await updateButton(page).count(), 0);
  await site.close();
  await roll(await reopen(page, site.url + FORM));
});

test("a release that can't start gives way to the one before, offline too, until there is a fix", async (t) => {
  const { site, page } = await visit(t);
  Object.assign(site.options, buildThatCannotStart());
  await lookForUpdate(page);
  site.options.intercept = (_, response) => response.destroy();
  await updateButton(page).click();
  await page.getByText("The latest version could not start").waitFor();
  await roll(page);

  Object.assign(site.options, nextBuild("pike-and-shot", NEXT_NAME), { intercept: undefined });
  await page.reload();
  await updateButton(page).click();
  await page.getByText(NEXT_NAME).first().waitFor();
  await page.getByText("Ready offline", { exact: true }).waitFor();
});

test("the page that could not start takes the fix by itself", async (t) => {
  const site = await ownServer(buildThatCannotStart());
  const page = await phone(t, site.url + FORM, WITH_FAULTS);
  await page.getByText("Steady could not start").waitFor();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  Object.assign(site.options, nextBuild("pike-and-shot", NEXT_NAME));
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByText(NEXT_NAME).first().waitFor();
  await roll(page);
});

test("the offer moves nothing, stays in view, can be put off, and asks before losing unsaved work", async (t) => {
  const { site, page } = await visit(t);
  const places = () => page.locator("#app :is(a, button)").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().y));
  const before = await places();
  Object.assign(site.options, nextBuild("pike-and-shot", NEXT_NAME));
  await lookForUpdate(page);
  await updateButton(page).click({ trial: true });
  assert.deepEqual(await places(), before);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Systems" }).click();
  await page.getByRole("searchbox").waitFor();
  await page.evaluate(() => scrollTo(0, 2000));
  assert.equal((await updateButton(page).boundingBox()).y, 0);
  await page.getByRole("button", { name: "Update later" }).click();

  await page.evaluate(() => addEventListener("beforeunload", (event) => event.preventDefault(), { once: true }));
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await updateButton(page.locator("footer")).click();
  assert.match(await asked, /updating will lose it/);
  assert.equal(await page.getByText(NEXT_NAME).count(), 0);
});

for (const file of ["pwa.js", "workshop.wasm"]) {
  test(`when ${file} can't be fetched, Steady tries again with no event to prompt it`, async (t) => {
    const site = await ownServer({ intercept: (path, response) => path.endsWith(file) && response.destroy() });
    const page = await phone(t, undefined, WITH_WORKER);
    await page.clock.install();
    await page.goto(site.url + FORM);
    await page.getByText("Steady will try again when you have a signal").waitFor();
    site.options.intercept = undefined;
    await page.clock.fastForward("01:00");
    await ready(page);
  });
}

test("offline, “Plain sheets” lists the sheets, and each one opens", async (t) => {
  const { site, page } = await visit(t);
  await site.close();
  await page.getByRole("link", { name: "Plain sheets" }).click();
  await page.getByRole("heading", { name: "Reference sheets" }).waitFor();
  await page.getByRole("link", { name: "Pike and shot morale" }).click();
  await page.getByRole("table").first().waitFor();
});
