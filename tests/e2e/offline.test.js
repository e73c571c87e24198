import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ASSETS, PACKS, nextBuild, withoutInlineScript } from "./support/builds.js";
import { setUp } from "./support/chromium.js";
import { ownServer } from "./support/hosts.js";
import { player } from "./support/player.js";
import { DIST } from "./support/server.js";
import { FORM, NEXT_NAME, WITH_WORKER, lookForUpdate, ready, roll, updateButton, visitor } from "./support/updates.js";

const { phone } = await setUp();
const visit = visitor(phone);
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Waits until the origin has this many caches. */
async function cachesNumber(page, count) {
  while ((await cacheNames(page)).length !== count) await page.waitForTimeout(50);
}

test("after one visit, every system works with the server stopped", async (t) => {
  const { site, page: first } = await visit(t);
  await site.close();
  const page = await first.context().newPage();
  await first.close();

  const me = player(page);
  await page.goto(site.url + FORM);
  await me.tap("Roll");
  await page.getByRole("button", { name: "Next unit" }).waitFor();
  await ready(page);
  for (const { id, name } of PACKS) {
    await page.goto(`${site.url}#/s/${id}/sheet`);
    await page.getByRole("heading", { name }).first().waitFor();
    await page.goto(`${site.url}#/s/${id}`);
    await me.tap(/^(Roll|Draw|Apply)$/);
    await page.locator(".result").waitFor();
  }
  const outcomes = await page.evaluate(async () => {
    const steady = await (await import("./steady.js")).load();
    return steady.systems().map(({ id }) => {
      const [action] = Object.keys(steady.describe(id).actions);
      return steady.resolve({ system: id, action }).outcome;
    });
  });
  assert.equal(outcomes.filter(Boolean).length, PACKS.length);
});

test("pages that were never opened work offline too", async (t) => {
  const { site, page } = await visit(t);
  await site.close();

  await page.getByRole("link", { name: "Help" }).click();
  await page.getByRole("link", { name: /^Tutorial/ }).click();
  await page.getByRole("heading", { name: "In the builder" }).waitFor();
  await page.evaluate(() => (location.hash = "#/embed"));
  await page.frameLocator("iframe").getByRole("button", { name: "Roll", exact: true }).waitFor();
  await page.goto(`${site.url}sheets/pike-and-shot.html`);
  assert.equal(page.url(), `${site.url}#/s/pike-and-shot/sheet`);
  await page.getByRole("table").first().waitFor();
});

test("a host that drops .html from addresses works offline", async (t) => {
  const { site, page } = await visit(t, {
    files: Object.fromEntries(["embed", "offline", "sheets/offline"].map((page) => [page, readFileSync(join(DIST, `${page}.html`))])),
    types: { "": "text/html" },
    intercept: (path, response) =>
      path.endsWith(".html") && response.writeHead(308, { Location: path.replace(/(index)?\.html$/, "") }).end(),
  });
  await site.close();
  for (const address of [FORM, `index.html${FORM}`, "embed?system=pike-and-shot&action=morale"]) {
    await page.goto("about:blank");
    await page.goto(site.url + address);
    await roll(page);
  }
});

test("“Ready offline” waits until every file is saved", async (t) => {
  const site = await ownServer({
    intercept: (path, response) => path.endsWith("workshop.wasm") && response.writeHead(503).end(),
  });
  const page = await phone(t, site.url + FORM, WITH_WORKER);
  await page.getByText("Not saved for offline use yet").waitFor();
  await roll(page);

  site.options.intercept = undefined;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await ready(page);
});

test("an engine starts in a page that the worker took over after it had loaded", async (t) => {
  const { page } = await visit(t);
  const count = await page.evaluate(async () => (await (await import("./steady.js")).load()).systems().length);
  assert.equal(count, PACKS.length);
});

test("an engine starts when the worker supplies its glue but not its wasm", async (t) => {
  const glue = readFileSync(join(DIST, ASSETS, "workshop.js"));
  const { url } = await ownServer({ files: { "index.html": withoutInlineScript(), [`${ASSETS}app.js`]: glue } });
  await roll(await phone(t, url + FORM));
});

test("an engine starts when the worker supplies its wasm but not its glue", async (t) => {
  const { url } = await ownServer({ files: { [`${ASSETS}app.wasm`]: readFileSync(join(DIST, ASSETS, "workshop.wasm")) } });
  await roll(await phone(t, url + FORM));
});

test("a page from `trunk serve` removes the worker that would hide edits", async (t) => {
  const edited = readFileSync(join(DIST, "index.html"), "utf8").replace("</body>", "<script>// .well-known/trunk/ws</script>$&");
  const { site, page } = await visit(t, { files: { "edited.html": edited } });
  await page.goto(`${site.url}edited.html`);
  await page.getByText("Offline use is off").waitFor();
  assert.equal(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});

test("a cache that something else has emptied is filled again", async (t) => {
  const { site, page } = await visit(t);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await ready(page);
  await site.close();
  await page.reload();
  await roll(page);
});

test("an update is offered, leaves play alone, and is applied on a tap", { timeout: 120_000 }, async (t) => {
  const { site, page } = await visit(t);
  const [oldCache] = await cacheNames(page);
  await page.evaluate(() => localStorage.setItem("steady:kept", "yes"));
  await roll(page);

  Object.assign(site.options, nextBuild("pike-and-shot", NEXT_NAME));
  assert.equal(await lookForUpdate(page), "installed");
  await updateButton(page).waitFor();
  assert(await page.getByRole("button", { name: "Next unit" }).isVisible(), "the result is still on screen");

  await page.reload();
  await roll(page);
  assert.equal(await page.getByText(NEXT_NAME).count(), 0, "a reload is not consent");

  await site.close();
  await updateButton(page).click();
  await page.getByText(NEXT_NAME).first().waitFor();
  await ready(page);
  await roll(page);
  assert(page.url().includes(FORM));
  assert.equal(await page.evaluate(() => localStorage.getItem("steady:kept")), "yes");
  await cachesNumber(page, 1);
  assert.notDeepEqual(await cacheNames(page), [oldCache]);
});

test("a second tab plays on in its own version until it is told to update", async (t) => {
  const { site, page } = await visit(t);
  const other = await page.context().newPage();
  await other.goto(site.url + FORM);
  await ready(other);
  await roll(other);

  Object.assign(site.options, nextBuild("pike-and-shot", NEXT_NAME));
  await lookForUpdate(page);
  await updateButton(page).click();
  await page.getByText(NEXT_NAME).first().waitFor();
  await ready(page);

  assert(await other.getByRole("button", { name: "Next unit" }).isVisible());
  // The server no longer has the old version's workshop.
  await other.evaluate(() => (location.hash = "#/embed"));
  await other.locator("iframe").waitFor();
  await other.evaluate((form) => (location.hash = form), FORM);
  await updateButton(other).click();
  await other.getByText(NEXT_NAME).first().waitFor();
});

const INTERRUPTIONS = {
  "a dropped connection": (next) => ({
    intercept(path, response) {
      if (!path.endsWith("workshop.wasm")) return false;
      const wasm = next.files[`${next.assets}workshop.wasm`];
      response.writeHead(200, { "Content-Length": wasm.length }).write(wasm.subarray(0, 999), () => response.destroy());
      return true;
    },
  }),
  "a missing file": (next) => ({ files: { ...next.files, [`${next.assets}packs.json`]: undefined } }),
  "a file that is half uploaded": (next) => ({
    files: { ...next.files, [`${next.assets}workshop.wasm`]: next.files[`${next.assets}workshop.wasm`].subarray(0, 999) },
  }),
  "a page that is still the old one": (next) => ({
    files: { ...next.files, "offline.html": next.files["offline.html"].replaceAll(next.assets, ASSETS) },
  }),
};

for (const [fault, options] of Object.entries(INTERRUPTIONS)) {
  test(`an update with ${fault} leaves the old version working`, async (t) => {
    const { site, page } = await visit(t);
    const saved = await cacheNames(page);
    const next = nextBuild("pike-and-shot", NEXT_NAME);
    Object.assign(site.options, next, options(next));
    assert.equal(await lookForUpdate(page), "redundant");

    site.options.intercept = (_, response) => response.destroy();
    await page.reload();
    await roll(page);
    await ready(page);
    assert.equal(await page.getByText(NEXT_NAME).or(updateButton(page)).count(), 0);
    assert.deepEqual(await cacheNames(page), saved);

    Object.assign(site.options, next, { intercept: undefined });
    await lookForUpdate(page);
    await updateButton(page).click();
    await page.getByText(NEXT_NAME).first().waitFor();
  });
}

test("an update removes only its own copy's caches", { timeout: 120_000 }, async (t) => {
  const beta = nextBuild("pike-and-shot", "Beta edition");
  const below = Object.fromEntries(Object.entries(beta.files).map(([path, file]) => [`beta/${path}`, file]));
  const { site, page } = await visit(t, { files: below });
  await page.evaluate(() => caches.open("steady-progress-blog"));
  await page.goto(`${site.url}beta/${FORM}`);
  await ready(page);
  const [oldCache, ...others] = await cacheNames(page);
  assert.equal(others.length, 2);

  const next = nextBuild("pike-and-shot", NEXT_NAME);
  Object.assign(site.options, next, { files: { ...next.files, ...below } });
  await page.goto(site.url + FORM);
  await lookForUpdate(page);
  await updateButton(page).click();
  await page.getByText(NEXT_NAME).first().waitFor();
  await ready(page);
  await cachesNumber(page, 3);
  const after = await cacheNames(page);
  assert.deepEqual(after.slice(0, 2), others);
  assert(!after.includes(oldCache));

  await site.close();
  await page.goto(`${site.url}beta/${FORM}`);
  await page.getByText("Beta edition").first().waitFor();
});
