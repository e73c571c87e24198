import assert from "node:assert/strict";
import { test } from "node:test";
import { PACKS } from "./support/builds.js";
import { assertAccessible, setUp } from "./support/chromium.js";
import { scanQr } from "./support/qr.js";

const { site, phone } = await setUp();
const liveLink = (page) => page.locator(".plain-live a");

test("with no JavaScript, the index leads to every sheet, which reads as the app's does", async (t) => {
  const plain = await phone(t, `${site.url}sheets/index.html`, { javaScriptEnabled: false });
  const app = await phone(t, site.url);
  const links = await plain.locator(".plain-index li a").evaluateAll((all) => all.map((link) => link.href));
  assert.deepEqual(links.sort(), PACKS.map(({ id }) => `${site.url}sheets/${id}.html`).sort());

  for (const { id, name } of PACKS) {
    await plain.goto(`${site.url}sheets/${id}.html`);
    await app.goto(`${site.url}#/s/${id}/sheet`);
    await app.getByRole("heading", { name }).first().waitFor();
    assert((await plain.title()).includes(name));
    const text = await plain.locator(".sheet .boxes").textContent();
    assert(text.length > 200, id);
    assert.equal(text, await app.locator(".sheet .boxes").textContent(), id);
    assert((await liveLink(plain).getAttribute("href")).endsWith(`/#/s/${id}`));
  }
});

test("a printed sheet's QR code opens the live form, and needs no wasm", async (t) => {
  const page = await phone(t, undefined, { deviceScaleFactor: 3 });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(`${site.url}sheets/pike-and-shot.html`);
  await page.emulateMedia({ media: "print" });
  const address = await liveLink(page).evaluate((link) => link.href);
  assert.equal(await scanQr(page.getByRole("img", { name: "QR code" })), address);
  assert(await page.getByText(address).isVisible());
  assert(await page.getByRole("navigation").isHidden());
  assert(!requests.some((url) => url.endsWith(".wasm")));
});

test("printed with no JavaScript, a sheet that lacks its address invites nobody to go there", async (t) => {
  const page = await phone(t, `${site.url}sheets/pike-and-shot.html`, { javaScriptEnabled: false });
  assert(await liveLink(page).isVisible());
  await page.emulateMedia({ media: "print" });
  const hasAddress = (await page.locator(".plain-address").textContent()) !== "";
  assert.equal(await liveLink(page).isVisible(), hasAddress);
  assert(await page.getByRole("heading", { level: 1 }).isVisible());
});

for (const colorScheme of ["light", "dark"]) {
  test(`the plain pages are accessible at 320 px in ${colorScheme}`, async (t) => {
    const page = await phone(t, undefined, { colorScheme, viewport: { width: 320, height: 640 } });
    for (const name of ["index", "pike-and-shot"]) {
      await page.goto(`${site.url}sheets/${name}.html`);
      await assertAccessible(page);
    }
  });
}
