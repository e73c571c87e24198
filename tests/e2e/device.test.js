import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { LAUNCH, assertAccessible, setUp } from "./support/chromium.js";

const { site, phone } = await setUp();
const awake = (page) => page.getByRole("switch", { name: "Keep the screen awake" });

test("Chromium finds the app installable, and its icons are the sizes that they claim", async (t) => {
  const profile = await mkdtemp(join(tmpdir(), "steady-"));
  const context = await chromium.launchPersistentContext(profile, LAUNCH);
  t.after(() => context.close().then(() => rm(profile, { recursive: true })));
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByText("Ready offline").waitFor();

  const devtools = await context.newCDPSession(page);
  assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
  const { errors, data, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  assert.equal(manifest.startUrl, site.url);

  const { icons } = JSON.parse(data);
  assert(icons.some((icon) => icon.purpose === "maskable"));
  icons.push({ src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" });
  for (const { src, sizes } of icons) {
    const drawn = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    assert.equal(drawn, sizes, src);
  }
});

test("the install offer says why, gives the iPhone's steps, and uses the browser's prompt", async (t) => {
  const page = await phone(t, site.url);
  await page.getByText("Install Steady").click();
  await page.getByText("Safari may clear a site’s data after a week").waitFor();
  await page.getByText("Tap “Add to Home Screen”").waitFor();

  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await assertAccessible(page);
  await page.getByRole("button", { name: "Install now" }).click();
  assert(await page.evaluate(() => window.prompted));
});

test("the installed app reopens on its last screen, and takes links and files", async (t) => {
  const page = await phone(t);
  await page.context().addInitScript(() => (navigator.standalone = true));
  await page.goto(site.url);
  assert.equal(await page.locator("#device").getByRole("link", { name: "Paste a link or open a file" }).getAttribute("href"), "#/open");
  assert.equal(await page.getByText("Install Steady").count(), 0);

  await page.goto(`${site.url}#/s/pike-and-shot/morale?grade=veteran`);
  await page.getByRole("button", { name: "Roll", exact: true }).waitFor();
  await page.goto("about:blank");
  await page.goto(site.url);
  await page.getByRole("button", { name: "Roll", exact: true }).waitFor();
  assert.match(page.url(), /#\/s\/pike-and-shot\/morale\?.*grade=veteran/);
  // The first screen rewrites its address a moment later, which would pass for the way back.
  await page.waitForFunction(() => history.state);
  await page.goBack();
  assert.equal(page.url(), `${site.url}#/`);

  await page.goto("about:blank");
  await page.goto(`${site.url}#/s/pike-and-shot/sheet`);
  await page.getByRole("table").first().waitFor();
});

/** Runs in the page: a wake lock that, like a phone's, is dropped when the page is hidden. */
function fakeWakeLock() {
  const locks = [];
  window.held = () => locks.filter((lock) => !lock.released).length;
  window.leaveAndReturn = () => {
    locks.forEach((lock) => lock.release());
    document.dispatchEvent(new Event("visibilitychange"));
  };
  navigator.wakeLock.request = async () => {
    if (window.batterySaver) throw new DOMException("Denied", "NotAllowedError");
    const lock = { released: false, release: async () => (lock.released = true) };
    locks.push(lock);
    return lock;
  };
}

test("the screen is kept awake, again on return, and after a reload", async (t) => {
  const page = await phone(t);
  const held = (count) => page.waitForFunction((count) => window.held() === count, count);
  await page.addInitScript(fakeWakeLock);
  await page.goto(site.url);
  await awake(page).check();
  await held(1);
  await page.evaluate(() => window.leaveAndReturn());
  await held(1);
  await page.reload();
  await held(1);
  await awake(page).uncheck();
  await held(0);

  await page.evaluate(() => (window.batterySaver = true));
  await awake(page).check();
  await page.getByText("The screen can’t be kept awake just now").waitFor();
});

test("a browser with no wake lock says so", async (t) => {
  const page = await phone(t);
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await page.goto(site.url);
  await page.getByText("This browser can’t keep the screen awake").waitFor();
  assert(await awake(page).isDisabled());
});

test("an installed app says that it can't keep the screen awake before iOS 18.4", async (t) => {
  for (const [version, isDisabled] of [["17_6", true], ["18_3_1", true], ["18_4", false]]) {
    const page = await phone(t, undefined, { userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X)` });
    await page.addInitScript(() => (navigator.standalone = true));
    await page.goto(site.url);
    assert.equal(await awake(page).isDisabled(), isDisabled, version);
    assert.equal(await page.getByText("Before iOS 18.4").isVisible(), isDisabled, version);
  }
});

test("Firefox, which prompts, is asked for lasting storage only by a button that says why", async (t) => {
  const page = await phone(t, undefined, { userAgent: "Mozilla/5.0 (Android 14; Mobile) Gecko/140.0 Firefox/140.0" });
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await page.goto(`${site.url}#/games/new/pike-and-shot`);
  await page.waitForURL((url) => !url.hash.includes("/new/"));
  assert.equal(await page.evaluate(() => window.asked), undefined);

  await page.goto(`${site.url}#/`);
  await page.getByText("Keep my games safe").click();
  await page.getByText("short of room may clear").waitFor();
  await page.getByRole("button", { name: "Ask the browser" }).click();
  await page.getByText("This browser will keep Steady’s data").waitFor();
});
