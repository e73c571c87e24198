import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { firstRollFiles } from "../../scripts/size.js";
import { ASSETS, PACKS, exposeHost } from "./support/builds.js";
import { assertAccessible, setUp } from "./support/chromium.js";
import { ownServer } from "./support/hosts.js";
import { DIST } from "./support/server.js";

const { site, phone } = await setUp();
const FORM = "#/s/pike-and-shot/morale";
const rollButton = (page) => page.getByRole("button", { name: "Roll", exact: true });
const sheetsLink = (page) => page.getByRole("link", { name: "Read the plain sheets" });

test("the first roll needs only the files that the size check counts, each fetched once", async (t) => {
  const counted = firstRollFiles(DIST, "pike-and-shot").map((file) => `/club/steady/${file.replace("index.html", "")}`);
  // Any other file never arrives.
  const strict = await ownServer({ intercept: (path) => !counted.includes(path) });
  const page = await phone(t);
  const origins = new Set();
  page.on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(strict.url + FORM, { waitUntil: "commit" });
  await rollButton(page).click();
  await page.getByRole("button", { name: "Next unit" }).waitFor();

  assert.deepEqual(strict.requests, [...new Set(strict.requests)]);
  assert(!strict.requests.some((path) => path.includes("workshop")));
  assert.deepEqual([...origins], [strict.origin]);
});

test("the app runs at the top of a host, with a strict policy and the wrong wasm type", async (t) => {
  const { url } = await ownServer({
    folder: "/",
    types: { ".wasm": "application/octet-stream" },
    headers: { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" },
  });
  // The splash's few rules are refused, and so is the page's own script, which then comes from a file.
  const page = await phone(t, url + FORM, { allowErrors: /inline (style|script)/ });
  await rollButton(page).click();
  assert((await page.getByRole("button", { name: "Next unit" }).boundingBox()).height >= 44);
});

test("with no JavaScript, the page says so and leads to the plain sheets", async (t) => {
  const page = await phone(t, site.url, { javaScriptEnabled: false });
  assert.match(await page.locator("main").innerText(), /Rolling needs JavaScript/);
  assert(await page.getByText("too old").isHidden());
  await sheetsLink(page).click();
  await page.getByRole("link", { name: PACKS[0].name }).first().waitFor();
});

for (const [browser, cripple, message] of [
  ["with no WebAssembly", () => delete window.WebAssembly, /needs WebAssembly/],
  ["that is too old", () => delete Document.prototype.adoptedStyleSheets, /too old.*Safari 16\.4/],
]) {
  test(`a browser ${browser} gets a message and the plain sheets`, async (t) => {
    const page = await phone(t);
    await page.addInitScript(cripple);
    await page.goto(site.url);
    assert.match(await page.getByRole("alert").innerText(), message);
    assert(await sheetsLink(page).isVisible());
    await assertAccessible(page);
  });
}

test("a failed download is named, and Reload recovers", async (t) => {
  const broken = await ownServer({
    intercept: (path, response) => path.endsWith("app.wasm") && response.writeHead(500).end(),
  });
  const page = await phone(t, broken.url + FORM, { allowErrors: /Failed to load resource/ });
  assert.match(await page.getByRole("alert").innerText(), /error 500 in place of .*app\.wasm/);
  broken.options.intercept = undefined;
  await page.getByRole("button", { name: "Reload" }).click();
  await rollButton(page).waitFor();
});

for (const file of ["workshop.js", "workshop.wasm"]) {
  test(`when ${file} fails to load, it can be tried again`, async (t) => {
    const broken = await ownServer({ intercept: (path, response) => path.endsWith(file) && response.destroy() });
    const page = await phone(t, `${broken.url}#/embed`, { allowErrors: /Failed to load resource/ });
    await page.getByText("This page could not load").waitFor();
    broken.options.intercept = undefined;
    await page.getByRole("button", { name: "Try again" }).click();
    await page.locator("#workshop h1").waitFor();

    await page.evaluate((form) => (location.hash = form), FORM);
    await rollButton(page).waitFor();
    assert.equal(await page.locator("#workshop *").count(), 0);
  });
}

test("a panic shows a message, a Reload button and a way to the start", async (t) => {
  const { url } = await ownServer({ files: exposeHost() });
  const page = await phone(t, url + FORM, { allowErrors: /out of cheese/ });
  const panic = async () => {
    await rollButton(page).waitFor();
    await page.evaluate(() => window.steadyHost.panic("<b>out of cheese</b>"));
    assert.match(await page.getByRole("alert").innerText(), /Something went wrong.*<b>out of cheese<\/b>/s);
  };
  await panic();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Reload" }).click();
  await panic();
  await page.getByRole("link", { name: "Go to the start" }).click();
  await page.getByRole("searchbox").waitFor();
});

test("index.html opened from disk leads to the version that runs there", async (t) => {
  const page = await phone(t, pathToFileURL(join(DIST, "index.html")).href, { allowErrors: /CORS|Failed to load/ });
  await page.getByRole("link", { name: "Open the one-file version" }).click();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("pike-and-shot");
  await rollButton(page).waitFor();
});

test("steady.js draws nothing, loads once, and loads again after a failure", async (t) => {
  const broken = await ownServer({
    files: { "blank.html": "<!doctype html><title>Blank</title>" },
    intercept: (path, response) => path.endsWith(".wasm") && response.writeHead(404).end(),
  });
  const page = await phone(t, `${broken.url}blank.html`, { allowErrors: /Failed to load resource/ });
  const count = () => page.evaluate(async () => (await (await import("./steady.js")).load()).systems().length);
  await assert.rejects(count, /error 404 in place of .*widget\.wasm/);
  broken.options.intercept = undefined;
  assert.equal(await count(), PACKS.length);
  await count();

  assert.equal(broken.requests.filter((path) => path.endsWith(`${ASSETS}widget.wasm`)).length, 2);
  const traces = await page.evaluate(() => [document.body.innerHTML, document.adoptedStyleSheets.length, localStorage.length]);
  assert.deepEqual(traces, ["", 0, 0]);
});

test("steady.js runs in Node", async () => {
  const steady = await (await import(pathToFileURL(join(DIST, "steady.js")))).load();
  const test = { system: "pike-and-shot", action: "morale", inputs: { grade: "veteran" } };
  assert.deepEqual(steady.odds(test), { pass: "13/18", shaken: "5/18" });
  assert.throws(() => steady.describe(7), /id must be a string, not number/);
});

test("on a first visit the rules in print wait for the full app, which takes over where the player was", async (t) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const slow = await ownServer({ intercept: (path) => path.endsWith("workshop.wasm") && held });
  const page = await phone(t, slow.url + FORM);
  await page.getByRole("button", { name: /^Unsupported/ }).click();
  const need = await page.locator(".need").textContent();
  await page.getByText("The rule in full").press("Enter");
  const plainSheet = page.getByRole("link", { name: "Read the plain sheet" });
  assert.equal(await plainSheet.getAttribute("href"), "sheets/pike-and-shot.html");
  await assertAccessible(page);

  release();
  await page.locator(".fold .sheet").getByText("Unsupported").waitFor();
  assert.deepEqual([await page.locator(".need").textContent(), await plainSheet.count()], [need, 0]);
});

test("no wasm file names the folders of the machine that built it", () => {
  for (const name of ["app", "widget", "workshop"]) {
    const wasm = readFileSync(join(DIST, ASSETS, `${name}.wasm`), "latin1");
    assert.match(wasm, /yew-[\d.]+\/src\//, `${name}.wasm should still say where in a library a fault lies`);
    for (const folder of ["/registry/src/", process.cwd()]) assert(!wasm.includes(folder), `${name}.wasm names ${folder}`);
  }
});
