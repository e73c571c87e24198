import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { clubPage } from "./support/hosts.js";

const { site, phone } = await setUp({ cors: true });
const PAGE = `${site.url}#/embed?system=pike-and-shot`;
const tap = (page, name) => page.getByRole("button", { name, exact: true }).click();
const code = (page) => page.locator("pre").textContent();
const rollButton = (scope) => scope.getByRole("button", { name: "Roll", exact: true });

test("the code that is copied works when pasted into another site, in each way", async (t) => {
  const page = await phone(t, PAGE, { permissions: ["clipboard-read", "clipboard-write"] });
  async function paste() {
    await tap(page, "Copy the code");
    await page.getByText("Copied.").waitFor();
    return phone(t, await clubPage(await page.evaluate(() => navigator.clipboard.readText())));
  }

  await tap(page, "Grow to fit, with a small script");
  const framed = await paste();
  await rollButton(framed.frameLocator("iframe")).click();
  await framed.locator("iframe[style*=height]").waitFor();

  await tap(page, "Part of the page");
  await rollButton(await paste()).click();

  await tap(page, "WordPress.com, no plugins");
  assert.doesNotMatch(await code(page), /<iframe|<script/);
  const linked = await paste();
  await linked.getByRole("link", { name: "reference sheet" }).click();
  await linked.getByRole("table").first().waitFor();
  await linked.goBack();
  await linked.getByRole("link", { name: "roll with exact odds" }).click();
  await rollButton(linked).waitFor();
});

test("the steps and the preview follow the choices, and Back still leaves the page", async (t) => {
  const page = await phone(t, `${site.url}#/s/kriegsspiel`);
  await page.getByRole("link", { name: "Put it on your club’s site" }).click();
  const picker = page.getByRole("combobox", { name: "System" });
  assert.equal(await picker.inputValue(), "kriegsspiel");
  await page.getByText("Only you can reach this copy").waitFor();

  await tap(page, "Grow to fit, with a small script");
  await tap(page, "Google Sites");
  await page.getByText("“Embed code”").waitFor();
  await picker.selectOption("pike-and-shot");
  await tap(page, "Sheet");
  await tap(page, "Dark");
  assert.equal(await picker.inputValue(), "pike-and-shot");
  const address = `${site.url}embed.html?system=pike-and-shot&view=sheet&theme=dark`;
  assert.equal(await page.locator("iframe").getAttribute("src"), address);
  assert((await code(page)).includes(address.replaceAll("&", "&amp;")));
  assert.doesNotMatch(await code(page), /<script/);
  await page.frameLocator("iframe").getByRole("table").first().waitFor();

  await page.evaluate(() => history.back());
  await page.waitForURL(/kriegsspiel/);
});

test("someone with no house rules is led to them, and the choices outlast Back and a reload", async (t) => {
  const page = await phone(t, PAGE);
  for (const choice of ["Blogger", "Part of the page", "Sheet", "Dark"]) await tap(page, choice);
  const shown = async () => [await code(page), await page.getByRole("button", { pressed: true }).allTextContents()];
  const chosen = await shown();
  await page.getByRole("link", { name: "Set your house rules" }).click();
  await page.getByRole("heading", { name: "House rules", level: 1 }).waitFor();
  await page.goBack();
  await page.getByRole("button", { name: "Copy the code" }).waitFor();
  assert.deepEqual(await shown(), chosen);
  await page.reload();
  assert.deepEqual(await shown(), chosen);
});

test("the club's house rules travel inside the code, to a visitor who has none", async (t) => {
  const page = await phone(t);
  await page.addInitScript(() => {
    const changes = { "actions.morale.target": { was: 7, now: 9 } };
    localStorage.setItem("steady:house:pike-and-shot", JSON.stringify({ format: 1, changes }));
  });
  await page.goto(PAGE);
  const visit = async () => phone(t, await clubPage(await code(page)));
  const needs = (scope, target) => scope.locator(".headline", { hasText: `${target}+` }).waitFor();

  const frameCode = await code(page);
  await needs((await visit()).frameLocator("iframe"), 9);
  const oneFile = await phone(t, await clubPage(frameCode.replace("embed.html", "standalone.html")));
  await needs(oneFile.frameLocator("iframe"), 9);
  await tap(page, "Part of the page");
  await needs(await visit(), 9);

  await tap(page, "With our house rules");
  assert.doesNotMatch(await code(page), /rules="/);
  await needs(page.frameLocator("iframe"), 7);
});

for (const [fault, stored, warning] of [
  ["can't be read", "{", "kept, but not in force"],
  ["no longer fit", '{"format":1,"changes":{"actions.morale.target":{"was":3,"now":9}}}', "no longer in force"],
]) {
  test(`house rules that ${fault} are pointed out, and not said to be in the code`, async (t) => {
    const page = await phone(t);
    await page.addInitScript((stored) => localStorage.setItem("steady:house:pike-and-shot", stored), stored);
    await page.goto(PAGE);
    await page.getByText(warning).waitFor();
    assert.doesNotMatch(await code(page), /rules=/);
    assert.equal(await page.getByText("inside the code").count(), 0);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`the page is accessible at 320 px in ${colorScheme}`, async (t) => {
    const page = await phone(t, PAGE, { colorScheme, viewport: { width: 320, height: 640 } });
    await page.locator("iframe").waitFor();
    await assertAccessible(page);
    await tap(page, "A forum or group");
    await assertAccessible(page);
  });
}
