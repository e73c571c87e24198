// The app as players really have it: large text, a phone on its side, a wide screen, a translated page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { layoutFaults, visit } from "./support/systems.js";

const { site, phone } = await setUp();
const PIKE = `${site.url}#/s/pike-and-shot/morale`;

async function tap(page, name) {
  await page.getByRole("button", { name }).first().click();
  // Sooner than this, a tap in the same place counts as half of a double tap.
  await page.waitForTimeout(450);
}

const need = (page) => page.locator(".need").textContent();

/** Sets a game up and takes a test in it, calling `each` before every tap. */
async function playBriefly(page, each) {
  await page.goto(`${site.url}#/games/new/pike-and-shot`);
  await page.getByRole("dialog").waitFor();
  for (const name of [/^Add 1/, "Done", "Casualty markers up: Foot 1", /^Morale test: Foot 1/, "7 or less Shaken", /^End turn/]) {
    await each();
    await tap(page, name);
  }
  assert.match(await page.locator(".states").textContent(), /^Shaken/);
  assert.match(await page.locator(".turn-bar").textContent(), /Turn 2/);
}

for (const [name, viewport, size] of [
  ["text at 200%", { width: 360, height: 740 }, "200%"],
  ["a phone on its side", { width: 740, height: 340 }, "100%"],
  ["a small phone on its side", { width: 540, height: 300 }, "100%"],
  ["a laptop", { width: 1366, height: 768 }, "100%"],
]) {
  test(`the busiest pages work with ${name}`, async (t) => {
    const page = await phone(t, site.url, { viewport, reducedMotion: "reduce" });
    await page.getByRole("searchbox").waitFor();
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
    assert.deepEqual(await layoutFaults(page), []);
    for (const [id, title, modifier] of [["nhwc", "NHWC", /^Night/], ["manoeuvre-table", "manoeuvre", /^Spent/]]) {
      await visit(page, `#/s/${id}`, title);
      await tap(page, modifier);
      await tap(page, "Roll");
      assert.deepEqual(await layoutFaults(page), [], id);
      await tap(page, "Next unit");
      await visit(page, `#/s/${id}/sheet`, ": sheet");
      assert.deepEqual(await layoutFaults(page), [], `${id}/sheet`);
    }
    for (const [hash, ready] of [["#/s/nhwc/house", "House rules"], ["#/s/nhwc/explore", /odds/], ["#/editor", /editor/], ["#/embed", /site/]]) {
      await page.goto(site.url + hash);
      await page.getByRole("heading", { level: 1, name: ready }).waitFor();
      assert.deepEqual((await layoutFaults(page)).filter((fault) => fault.endsWith("too wide")), [], hash);
    }
    await playBriefly(page, async () => assert.deepEqual(await layoutFaults(page), []));
  });
}

for (const style of ["replace", "insert", "rewrite"]) {
  test(`a translator that swaps text nodes (${style}) neither crashes the app nor freezes its odds`, async (t) => {
    const page = await phone(t, `${PIKE}?status=shaken`);
    const translate = () =>
      page.evaluate((style) => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        const texts = [];
        while (walker.nextNode()) if (!walker.currentNode.parentElement.closest("font")) texts.push(walker.currentNode);
        for (const text of texts) {
          const font = Object.assign(document.createElement("font"), { textContent: text.data });
          if (style === "insert") text.before(font);
          if (style === "insert") text.remove();
          else text.replaceWith(style === "replace" ? font : text.data);
        }
      }, style);
    await page.locator(".need").waitFor();
    for (const name of ["Unsupported", "Horse", "Roll", "Routs", "Next: Rout distance", "Roll", "Next unit"]) {
      await translate();
      await tap(page, name);
      if (name === "Unsupported") assert.equal(await need(page), "2D6, need 9+: 28% to pass");
    }
    for (const name of ["Sheet", "Systems"]) {
      await translate();
      await page.getByRole("link", { name, exact: true }).click();
    }
    await translate();
    await page.getByRole("searchbox").fill("zuge");
    await page.getByText("1 system").waitFor();
    await playBriefly(page, translate);
  });
}
