import assert from "node:assert/strict";
import { copyFile, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible, setUp } from "./support/chromium.js";
import { clubPage, ownServer } from "./support/hosts.js";
import { DIST } from "./support/server.js";

// This server sends no CORS headers.
const { site, phone } = await setUp();
const QUERY = "?system=pike-and-shot&action=morale";
const iframe = (src, more = "") => `<iframe title="Rules" src="${src}" width="330" height="480" ${more}></iframe>`;
const rollButton = (scope) => scope.getByRole("button", { name: "Roll", exact: true });

async function roll(scope) {
  await rollButton(scope).click();
  await scope.getByRole("button", { name: "Next unit" }).waitFor();
}

test("an iframe works at a fixed height, and “Open the full app” carries its form over", async (t) => {
  const page = await phone(t, await clubPage(iframe(`${site.url}embed.html${QUERY}&grade=veteran`)));
  const frame = page.frameLocator("iframe");
  const [button, box] = [await rollButton(frame).boundingBox(), await page.locator("iframe").boundingBox()];
  assert(button.y + button.height <= box.y + box.height, "Roll is in view without scrolling");

  const link = frame.getByRole("link", { name: "Open the full app" });
  const before = await link.getAttribute("href");
  await frame.getByRole("button", { name: "Unsupported" }).click();
  const after = await link.getAttribute("href");
  assert.notEqual(after, before);
  await roll(frame);

  const [app] = await Promise.all([page.waitForEvent("popup"), link.click()]);
  await app.getByRole("button", { name: "Unsupported", pressed: true }).waitFor();
  assert(app.url().startsWith(`${site.url}#/s/pike-and-shot/morale?`));
  assert.match(app.url(), /grade=veteran/);
});

for (const theme of ["light", "dark"]) {
  test(`embed.html takes its options from the hash too, and is accessible in ${theme}`, async (t) => {
    const colorScheme = theme === "dark" ? "light" : "dark";
    const page = await phone(t, `${site.url}embed.html?theme=${theme}#system=pike-and-shot&view=sheet`, { colorScheme });
    await page.getByRole("table").first().waitFor();
    const red = await page.locator(".embed").evaluate((box) => getComputedStyle(box).backgroundColor.match(/\d+/)[0]);
    assert.equal(red < 128, theme === "dark");
    await assertAccessible(page);
    await page.evaluate(() => (location.hash = "system=pike-and-shot&action=morale"));
    await roll(page);
    await assertAccessible(page);
  });
}

test("resize.js fits each frame to its content, even when added late, and passes results on once", async (t) => {
  const html = iframe(`${site.url}embed.html${QUERY}`) + iframe(`${site.url}embed.html${QUERY}&view=sheet`);
  const page = await phone(t, await clubPage(html + iframe("about:blank")));
  const frames = page.frames().slice(1, 3);
  await rollButton(frames[0]).waitFor();
  await frames[1].getByRole("table").first().waitFor();
  await page.evaluate(() => {
    window.results = [];
    document.addEventListener("steady-result", (event) => window.results.push(event.detail));
  });
  await page.addScriptTag({ url: `${site.url}resize.js` });
  await page.addScriptTag({ url: `${site.url}resize.js` });

  const fits = (frame) =>
    frame.waitForFunction(() => Math.abs(document.querySelector("main").offsetHeight - innerHeight) <= 1, null, { polling: 50 });
  await Promise.all(frames.map(fits));
  await page.frames()[3].evaluate(() => parent.postMessage({ type: "steady-height", height: 5 }, "*"));
  await roll(frames[0]);
  await fits(frames[0]);
  await page.waitForFunction(() => window.results.length);
  assert.deepEqual(await page.evaluate(() => window.results.map((result) => result.dice.length)), [2]);
  assert.equal(await page.locator("iframe").nth(2).evaluate((frame) => frame.clientHeight), 480);
});

test("embed.html runs in a sandbox, where storage is blocked, when the host sends CORS headers", async (t) => {
  const app = await ownServer({ cors: true });
  const page = await phone(t, await clubPage(iframe(`${app.url}embed.html${QUERY}`, `sandbox="allow-scripts"`)), {
    serviceWorkers: "allow",
  });
  await roll(page.frameLocator("iframe"));
  await assert.rejects(page.frames()[1].evaluate(() => localStorage.length), /SecurityError|sandboxed/);
  assert(!app.requests.some((path) => /standalone|sw\.js/.test(path)));
});

test("in a sandbox with no CORS headers, standalone.html runs, and embed.html hands over to it", async (t) => {
  const app = await ownServer();
  const sandboxed = (file) => clubPage(iframe(app.url + file + QUERY, `sandbox="allow-scripts"`));
  const page = await phone(t, await sandboxed("standalone.html"), { serviceWorkers: "allow" });
  await roll(page.frameLocator("iframe"));
  assert.deepEqual(app.requests, ["/club/steady/standalone.html"]);

  const other = await phone(t, await sandboxed("embed.html"), { serviceWorkers: "allow", allowErrors: /CORS|Failed to load/ });
  await roll(other.frameLocator("iframe"));
  assert.equal(other.frames()[1].url(), `${app.url}standalone.html${QUERY}`);
});

test("standalone.html runs alone from disk, and offers every system", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "steady-"));
  t.after(() => rm(folder, { recursive: true }));
  await copyFile(join(DIST, "standalone.html"), join(folder, "rules.html"));
  const { href } = pathToFileURL(join(folder, "rules.html"));

  const page = await phone(t, href + QUERY);
  await roll(page);
  assert.equal(await page.getByText("Open the full app").count(), 0);
  await page.goto(href);
  await page.getByRole("combobox", { name: "Rules" }).selectOption("pike-and-shot");
  await roll(page);
  await assertAccessible(page);
});

test("a bad address gets a message in the frame", async (t) => {
  const page = await phone(t);
  for (const [query, culprit] of [
    ["?system=<i>chess</i>", "<i>chess</i>"],
    ["?system=pike-and-shot&action=dance", "dance"],
    [`${QUERY}&grade=wizard`, "wizard"],
    ["#rules=nonsense", "Steady could not start"],
  ]) {
    await page.goto(`${site.url}embed.html${query}`);
    await page.getByText(culprit).first().waitFor();
  }
});

test("tracking parameters change nothing, and a misspelt input is still reported", async (t) => {
  const page = await phone(t, `${site.url}embed.html?system=fubar`);
  await rollButton(page).waitFor();
  const plain = await page.locator("main").innerText();
  await page.goto(`${site.url}embed.html?system=fubar&mc_cid=a&igshid=c&s=20`);
  await rollButton(page).waitFor();
  assert.equal(await page.locator("main").innerText(), plain);

  await page.goto(`${site.url}embed.html${QUERY}&igshid=c&garde=raw`);
  assert.match(await page.getByRole("alert").innerText(), /"garde"\. Did you mean "grade"/);
});

test("in a frame that grows to fit, Roll stays under the finger and the result is in view", async (t) => {
  const html = `${iframe(`${site.url}embed.html${QUERY}`)}<script src="${site.url}resize.js"></script>`;
  const page = await phone(t, await clubPage(html));
  const frame = page.frameLocator("iframe");
  await rollButton(frame).waitFor();
  const fits = () => page.frames()[1].waitForFunction(() => Math.abs(document.querySelector("main").offsetHeight - innerHeight) <= 1);
  await fits();
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const { y } = await rollButton(frame).boundingBox();
  await roll(frame);
  await fits();
  while (Math.abs((await rollButton(frame).boundingBox()).y - y) > 2) await page.waitForTimeout(50);
  assert((await frame.locator(".result").boundingBox()).y >= 0);
});
