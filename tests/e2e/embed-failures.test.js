// An embed never hangs without a message, and "Try again" can succeed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ASSETS, nextBuild } from "./support/builds.js";
import { setUp } from "./support/chromium.js";
import { tap } from "./support/club.js";
import { clubPage, ownServer } from "./support/hosts.js";

const { phone } = await setUp();
const MISSING = { allowErrors: /Failed to load resource/ };
const script = (app) => `<script type="module" src="${app.url}embed.js"></script>`;
const withoutVersion = (path, response) => path.includes(ASSETS) && response.writeHead(404).end();

const WAYS = {
  frame: {
    html: (app) => `<iframe title="Rules" src="${app.url}embed.html?system=pike-and-shot" height="480"></iframe>`,
    inside: (page) => page.frameLocator("iframe"),
  },
  element: { html: (app) => `${script(app)}<steady-rules system="pike-and-shot"></steady-rules>`, inside: (page) => page },
};

for (const [way, { html, inside }] of Object.entries(WAYS)) {
  test(`the ${way} says that its version's files are missing, and “Try again” finds the next version`, async (t) => {
    const app = await ownServer({ cors: true, intercept: withoutVersion });
    const embed = inside(await phone(t, await clubPage(html(app)), MISSING));
    await embed.getByText("Steady could not start").waitFor();
    const rename = (files, assets) => (files[`${assets}packs/pike-and-shot.json`] = files[`${assets}packs.json`]);
    Object.assign(app.options, nextBuild("pike-and-shot", "Second edition", rename));
    await tap(embed, "Try again");
    await embed.getByRole("heading", { name: "Second edition" }).waitFor();
    await tap(embed, "Roll");
    await embed.getByRole("button", { name: "Next unit" }).waitFor();
  });
}

const SILENCES = {
  "a pack= address that never answers": ["ours.toml", () => true],
  "a pack= address that stops half-way": ["ours.toml", (response) => response.writeHead(200).write("id = ") || true],
  "a wasm that never comes": ["widget.wasm", () => true],
};

for (const [silence, [file, answer]] of Object.entries(SILENCES)) {
  test(`${silence} ends in a message`, async (t) => {
    const app = await ownServer({ cors: true, intercept: (path, response) => path.endsWith(file) && answer(response) });
    const page = await phone(t, undefined, MISSING);
    await page.clock.install();
    const asked = page.waitForRequest(new RegExp(file));
    await page.goto(await clubPage(`${script(app)}<steady-rules pack="${app.url}ours.toml"></steady-rules>`));
    await asked;
    while (await page.getByRole("alert").isHidden()) await page.clock.fastForward(1000);
    assert.match(await page.getByRole("alert").innerText(), /There was no answer from http.* for 15 seconds/);
  });
}

test("embed.html runs where the host's policy refuses its own script", async (t) => {
  const app = await ownServer({ headers: { "Content-Security-Policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" } });
  const page = await phone(t, `${app.url}embed.html?system=pike-and-shot`, { allowErrors: /inline script/ });
  await tap(page, "Roll");
  await page.getByRole("button", { name: "Next unit" }).waitFor();
});
