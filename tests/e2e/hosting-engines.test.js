// Offline use and each way of embedding, in Firefox and WebKit. The other files cover Chromium in depth.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nextBuild } from "./support/builds.js";
import { clubPage, ownServer } from "./support/hosts.js";
import { ENGINES, startBrowser } from "./support/webdriver.js";

const QUERY = "?system=pike-and-shot&action=morale";
const button = (name) => ({ xpath: `//button[normalize-space()="${name}"]` });

async function roll(driver) {
  await driver.findElement(button("Roll")).click();
  await driver.findElement(button("Next unit"));
}

for (const { name, skip } of ENGINES.filter((engine) => engine.name !== "chromium")) {
  test(`${name} works offline, and updates on a tap`, { skip }, async (t) => {
    const site = await ownServer();
    const driver = await startBrowser(t, name);
    await driver.get(`${site.url}#/s/pike-and-shot/morale`);
    await driver.findElement({ css: ".offline.ready" });
    assert.equal(site.requests.filter((path) => path.endsWith("app.wasm")).length, 1);

    site.options.files = { "sw.js": " " };
    const update = "navigator.serviceWorker.ready.then((found) => found.update()).then(() => 'taken', () => 'refused')";
    assert.equal(await driver.executeAsyncScript(`${update}.then(arguments[0])`), "refused");

    Object.assign(site.options, nextBuild("pike-and-shot", "Second edition"));
    await driver.executeScript("dispatchEvent(new Event('online'))");
    const offer = await driver.findElement(button("Update now"));
    await site.close();
    await driver.findElement({ css: ".update-offer:not([inert])" });
    await offer.click();
    // WebKit's driver fails whatever it is asked during the reload.
    const text = () => driver.executeScript("return document.body.innerText").catch(() => "");
    await driver.wait(async () => (await text()).includes("Second edition"), 30_000);
    await roll(driver);
    await driver.findElement({ css: ".offline.ready" });
  });

  test(`${name} runs the element under the least policy, and both frames`, { skip }, async (t) => {
    const open = await ownServer({ cors: true, types: { ".wasm": "text/plain" } });
    const closed = await ownServer();
    const driver = await startBrowser(t, name);

    const policy = `default-src 'none'; script-src ${open.origin} 'wasm-unsafe-eval'; connect-src ${open.origin}`;
    const element = `<script type="module" src="${open.url}embed.js"></script>
      <steady-rules system="pike-and-shot" action="morale"></steady-rules>`;
    await driver.get(await clubPage(element, { headers: { "Content-Security-Policy": policy } }));
    const { height, dice } = await driver.executeAsyncScript((done) => {
      const poll = setInterval(() => {
        const buttons = document.querySelector("steady-rules").shadowRoot?.querySelectorAll("button") ?? [];
        const roll = [...buttons].find((button) => button.textContent.trim() === "Roll");
        if (!roll) return;
        clearInterval(poll);
        const height = roll.offsetHeight;
        document.addEventListener("steady-result", (event) => done({ height, dice: event.detail.dice }));
        roll.click();
      }, 50);
    });
    assert(height >= 44, "the styles apply");
    assert.equal(dice.length, 2);

    for (const [file, sandbox] of [["embed.html", ""], ["standalone.html", `sandbox="allow-scripts"`]]) {
      await driver.get(await clubPage(`<iframe src="${closed.url}${file}${QUERY}" width="360" height="480" ${sandbox}></iframe>`));
      await driver.switchTo().frame(0);
      await roll(driver);
    }
  });
}
