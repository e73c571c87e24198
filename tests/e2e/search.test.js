// Finding a system in the words that its players use.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";

const { site, phone } = await setUp();

test("a search lists the systems of a period, by any of its names, the best first", async (t) => {
  const page = await phone(t, site.url);
  const wwii = ["Micro Armour: The Game – WWII", "FUBAR", "Half-strength morale", "Stand Quality checks"];
  for (const [words, count, names] of [
    ["Vikings", "1 system", ["Ravenfeast"]],
    ["WWII", "4 systems", wwii],
    ["shieldwall", "1 system", ["Ravenfeast"]],
    ["westerns", "2 systems", ["Ruthless", "The Rules With No Name"]],
    ["first world war", "Nothing matches “first world war”", []],
    ["galleys", "1 system", ["Galley squadrons"]],
  ]) {
    await page.getByRole("searchbox").fill(words);
    await page.getByRole("status").getByText(count).waitFor();
    assert.deepEqual(await page.locator(".systems a b").allTextContents(), names, words);
  }
  await page.getByRole("link", { name: /Galley squadrons.*A squadron needs 6\+/ }).click();
  await page.getByRole("heading", { name: "Galley squadrons" }).waitFor();
});
