// A club's rules in an embed: they never lapse in silence, and they follow the player to the full app.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { storedChanges, tap } from "./support/club.js";
import { clubPage } from "./support/hosts.js";

const { site, phone } = await setUp({ cors: true });
const houseRules = (was) => `house_rules = 1\nsystem = "pike-and-shot"\n[changes]\n"actions.morale.target" = { was = ${was}, now = 9 }`;
const fullApp = (scope) => scope.getByRole("link", { name: "Open the full app" });
const need = (scope) => scope.locator(".need").textContent();

/** A club's page with an element whose `pack` is this text. */
async function openWithPack(t, text) {
  const html = `<script type="module" src="${site.url}embed.js"></script><steady-rules pack="ours.toml"></steady-rules>`;
  return phone(t, await clubPage(html, { files: { "ours.toml": text } }));
}

const original = await readFile(new URL("../../rules/pike-and-shot.toml", import.meta.url), "utf8");
for (const [rules, text, accept] of [
  ["house rules", houseRules(7), "Use these house rules"],
  ["own system", original.replace('"pike-and-shot"', '"our-game"'), "Add this system"],
]) {
  test(`“Open the full app” offers the club's ${rules}, then gives the same form and odds`, async (t) => {
    const page = await openWithPack(t, text);
    await page.getByRole("button", { name: "Unsupported" }).click();
    const [app] = await Promise.all([page.waitForEvent("popup"), fullApp(page).click()]);
    await app.getByRole("button", { name: accept }).waitFor();
    assert.equal(await storedChanges(app, "pike-and-shot"), undefined);
    await tap(app, accept);
    await app.getByRole("button", { name: "Unsupported", pressed: true }).waitFor();
    assert.equal(await need(app), await need(page));
  });
}

test("a house rule that no longer fits, or can't be read, is pointed out in an element and a frame", async (t) => {
  const page = await openWithPack(t, houseRules(3));
  const notice = () => page.getByText("One of the club’s house rules is no longer in force").waitFor();
  await notice();
  await tap(page, "Roll");
  await notice();

  const [, token] = /#\/share\/([\w-]+)/.exec(await fullApp(page).getAttribute("href"));
  await page.goto(`${site.url}embed.html#rules=${token}`);
  await notice();
  await page.goto(`${site.url}embed.html#rules=${token.slice(0, -9)}`);
  await page.getByText("cut short or damaged").waitFor();
});

test("an embed's sheet tells the club's house rule in full", async (t) => {
  const page = await openWithPack(t, houseRules(7));
  await tap(page, "Sheet");
  await page.getByText(/now 9.*was 7/).first().waitFor({ state: "attached" });
});
