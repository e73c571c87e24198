import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PACKS, exposeHost } from "./support/builds.js";
import { assertAccessible, setUp } from "./support/chromium.js";
import { clubPage, ownServer } from "./support/hosts.js";

const { site, phone } = await setUp({ cors: true });
const MORALE = `<steady-rules system="pike-and-shot" action="morale"></steady-rules>`;
const OTHER = PACKS.find((pack) => pack.id !== "pike-and-shot");
const script = (app) => `<script type="module" src="${app.url}embed.js"></script>`;
const rollButton = (scope) => scope.getByRole("button", { name: "Roll", exact: true });
const fullApp = (scope) => scope.getByRole("link", { name: "Open the full app" });

/** Rolls, and gives the event that reaches the document. */
async function roll(page, scope = page) {
  await page.evaluate(() => {
    window.result = undefined;
    document.addEventListener("steady-result", ({ detail, bubbles, composed }) => {
      window.result = { detail, bubbles, composed };
    });
  });
  // On a quick machine, this would be the second half of a double tap on the roll before.
  await page.waitForTimeout(450);
  await rollButton(scope).click();
  return (await page.waitForFunction(() => window.result)).jsonValue();
}

test("a roll fires steady-result, and the host page is left alone", async (t) => {
  const url = await clubPage(`<p style="height: 900px"></p>${script(site)}${MORALE}<p style="height: 900px"></p>`);
  const page = await phone(t, `${url}#news`);
  const host = () =>
    page.evaluate(async () => ({
      url: location.href,
      title: document.title,
      history: history.length,
      scroll: scrollY,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      stored: localStorage.length + sessionStorage.length + (await caches.keys()).length,
      workers: (await navigator.serviceWorker.getRegistrations()).length,
    }));
  await rollButton(page).waitFor();
  const untouched = { url: `${url}#news`, title: "Our club", history: 2, scroll: 0, sheets: 0, stored: 0, workers: 0 };
  assert.deepEqual(await host(), untouched);

  await rollButton(page).evaluate((button) => button.scrollIntoView({ block: "center" }));
  const { scroll } = await host();
  const { detail, bubbles, composed } = await roll(page);
  assert(bubbles && composed);
  assert(["pass", "shaken"].includes(detail.outcome), detail.outcome);
  assert.equal(detail.dice.length, 2);
  assert.deepEqual(await host(), { ...untouched, scroll });
  await assertAccessible(page);
});

test("several elements share one download, and each has its own form", async (t) => {
  const app = await ownServer({ cors: true });
  const veteran = MORALE.replace(">", ` inputs="grade=veteran">`);
  const page = await phone(t, await clubPage(script(app) + MORALE + script(app) + veteran));
  const [first, second] = [0, 1].map((n) => page.locator("steady-rules").nth(n));
  await roll(page, first);
  assert.equal(await second.getByRole("button", { name: "Next unit" }).count(), 0);
  assert.match(await fullApp(second).getAttribute("href"), /#\/s\/pike-and-shot\/morale\?.*grade=veteran/);
  assert.equal(app.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  await assertAccessible(page);
});

test("attributes can change, and the element can be moved, removed and put back", async (t) => {
  const page = await phone(t, await clubPage(script(site) + MORALE));
  const element = await page.locator("steady-rules").elementHandle();
  const set = (attributes) =>
    element.evaluate((element, attributes) => {
      for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    }, attributes);
  const background = () => page.locator(".steady").evaluate((box) => getComputedStyle(box).backgroundColor);

  await roll(page);
  const light = await background();
  await set({ theme: "dark" });
  await element.evaluate((element) => element.parentNode.prepend(element));
  assert.notEqual(await background(), light);
  assert(await page.getByRole("button", { name: "Next unit" }).isVisible(), "the result outlasts both");

  await set({ system: "no-such-game" });
  await page.getByText("no-such-game").waitFor();
  await set({ system: OTHER.id, action: "", view: "sheet" });
  await page.getByRole("heading", { name: OTHER.name }).first().waitFor();

  await element.evaluate((element) => element.remove());
  assert.equal(await element.evaluate((element) => element.shadowRoot.textContent), "");
  await set({ system: "pike-and-shot", action: "morale", view: "form" });
  await element.evaluate((element) => document.body.append(element));
  assert((await roll(page)).detail.outcome);
});

test("hostile CSS changes nothing inside, and the custom properties do", async (t) => {
  const hostile = `<style>
    * { font: italic 40px/3 cursive !important; color: lime !important; text-transform: uppercase !important;
        letter-spacing: 9px !important; text-align: right !important; white-space: pre !important;
        direction: rtl !important; --ink: lime; --paper: lime; --accent: lime }
    steady-rules { display: inline !important }
    button, table, label, a, p, .steady, .button { display: none !important }
  </style>`;
  const look = async (css) => {
    const page = await phone(t, await clubPage(css + script(site) + MORALE));
    await rollButton(page).waitFor();
    return page.locator("steady-rules").evaluate(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll("*")].map((node) => {
        const { width, height } = node.getBoundingClientRect();
        const { font, color, backgroundColor, textAlign, textTransform, direction } = getComputedStyle(node);
        return [Math.round(width), Math.round(height), font, color, backgroundColor, textAlign, textTransform, direction].join();
      }),
    );
  };
  assert.deepEqual(await look(hostile), await look(""));

  const colours = { accent: 1, "on-accent": 2, background: 3, surface: 4, text: 5 };
  const custom = Object.entries(colours).map(([name, n]) => `--steady-${name}: rgb(${n}, 0, 0);`);
  const restyled = String(await look(`<style>main { ${custom.join("")} --steady-font: fantasy }</style>`));
  for (const [name, n] of Object.entries(colours)) assert(restyled.includes(`rgb(${n}, 0, 0)`), name);
  assert(restyled.includes("fantasy"));
});

test("it runs under the least policy, with the wrong wasm type", async (t) => {
  const app = await ownServer({ cors: true, types: { ".wasm": "text/plain" } });
  const policy = `default-src 'none'; script-src ${app.origin} 'wasm-unsafe-eval'; connect-src ${app.origin}`;
  const html = script(app) + MORALE + MORALE.replace(">", ` view="sheet">`);
  const page = await phone(t, await clubPage(html, { headers: { "Content-Security-Policy": policy } }));
  assert((await rollButton(page).boundingBox()).height >= 44);
  assert((await roll(page)).detail.outcome);
});

const OBSTACLES = {
  "a policy that forbids wasm": [/needs 'wasm-unsafe-eval'/, (app) => `script-src ${app.origin}`],
  "a policy that forbids fetching": [/connect-src/, () => "connect-src 'none'"],
  "no CORS header on the wasm": [/Access-Control-Allow-Origin/, undefined, (r) => r.removeHeader("Access-Control-Allow-Origin")],
  "a missing wasm": [/error 404/, undefined, (r) => r.writeHead(404).end()],
  "a web page in place of the wasm": [/sent a web page/, undefined, (r) => r.writeHead(200, { "Content-Type": "text/html" }).end()],
  "a wasm that is cut short": [/did not arrive whole/, undefined, (r) => r.end("\0as")],
};

for (const [obstacle, [message, policy, answer]] of Object.entries(OBSTACLES)) {
  test(`with ${obstacle}, it says why and links to the plain sheet`, async (t) => {
    const app = await ownServer({ cors: true, intercept: (path, r) => path.endsWith(".wasm") && answer?.(r) });
    const headers = policy && { "Content-Security-Policy": policy(app) };
    const url = await clubPage(script(app) + MORALE, { headers });
    const page = await phone(t, url, { allowErrors: /Content Security Policy|CORS|Failed to load resource/ });
    assert.match(await page.getByRole("alert").innerText(), message);
    const sheet = await page.getByRole("link", { name: "Read the plain sheet" }).getAttribute("href");
    assert.equal(sheet, `${app.url}sheets/pike-and-shot.html`);
    await assertAccessible(page);

    if (policy) return;
    app.options.intercept = undefined;
    await page.getByRole("button", { name: "Try again" }).click();
    await rollButton(page).waitFor();
  });
}

test("a panic shows in each box, and Reload restarts them without reloading the host", async (t) => {
  const app = await ownServer({ cors: true, files: exposeHost() });
  const page = await phone(t, await clubPage(script(app) + MORALE + MORALE), { allowErrors: /out of cheese/ });
  await rollButton(page).nth(1).waitFor();
  await page.evaluate(() => (window.crashed = window.steadyHost).panic("out of cheese"));
  assert.equal(await page.getByText("out of cheese").count(), 2);

  await page.getByRole("button", { name: "Reload" }).first().click();
  await roll(page, page.locator("steady-rules").nth(1));
  assert(await page.evaluate(() => window.crashed && window.crashed !== window.steadyHost));
});

test("pack= shows a club's own system, and refuses a bad file with the reason", async (t) => {
  const original = await readFile(new URL("../../rules/pike-and-shot.toml", import.meta.url), "utf8");
  const toml = original.replace('"pike-and-shot"', '"our-game"').replace(/^name = .*/m, 'name = "Our Game"');
  const files = { "ours.toml": toml, "bad.toml": "id = ", "huge.toml": "#".repeat(1_000_001) };
  const cookies = [];
  const intercept = (path, response) => void (path.endsWith(".toml") && cookies.push(response.req.headers.cookie));
  const html = `${script(site)}<script>document.cookie = "member=1"</script><steady-rules pack="ours.toml"></steady-rules>`;
  const page = await phone(t, await clubPage(html, { files, intercept }), { allowErrors: /404/ });
  await page.getByRole("heading", { name: "Our Game" }).waitFor();
  assert((await roll(page)).detail.outcome);

  for (const [pack, message] of [
    ["bad.toml", /line 1/i],
    ["huge.toml", /larger than the limit/],
    ["gone.toml", /error 404/],
    ["data:,x", /must be an http\(s\) address/],
  ]) {
    await page.locator("steady-rules").evaluate((element, pack) => element.setAttribute("pack", pack), pack);
    await page.getByRole("alert").getByText(message).waitFor();
  }
  assert.deepEqual(cookies, Array(4).fill(undefined));
});

test("the manual's styling example can be read in both themes", async (t) => {
  const [, css] = /```css\n(.*?)```/s.exec(await readFile(new URL("../../docs/embedding.md", import.meta.url), "utf8"));
  const page = await phone(t, await clubPage(`<style>${css}</style>${script(site)}${MORALE}`));
  await rollButton(page).waitFor();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await assertAccessible(page);
  }
});
