// An Andreia matrix, as the first releases stored and shared it, on the pack that has a chart for each line.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { openTopic, saveTopic, see, shownIn, tap } from "./support/club.js";

const { site, phone } = await setUp();
const { changes, token } = JSON.parse(await readFile(new URL("../fixtures/released/andreia-matrix.json", import.meta.url), "utf8"));
const at = (page) => `${site.url}#/s/hoplite-andreia/${page}`;

test("a stored matrix gives its results on every line, and can be edited", async (t) => {
  const page = await phone(t, site.url);
  const stored = JSON.stringify({ format: 1, changes });
  await page.evaluate((stored) => localStorage.setItem("steady:house:hoplite-andreia", stored), stored);
  await page.goto(at("failure?line=melee&failed_by=1"));
  await see(page, "Result: Halt, from the chart");

  await page.goto(at("house"));
  await openTopic(page, ".*Andreia matrix for every line");
  const cell = page.getByRole("combobox", { name: /Citizens/ }).first();
  assert.equal(await shownIn(cell), "Halt");
  await cell.selectOption("Evade");
  await saveTopic(page);
  await page.goto(at("failure?line=katastrophe&failed_by=1"));
  await see(page, "Result: Evade, from the chart");
});

test("a linked matrix is in force in an embed, and once it is accepted", async (t) => {
  const page = await phone(t, `${site.url}embed.html?system=hoplite-andreia&action=failure&line=charging&failed_by=8&rules=${token}`);
  await page.getByText("Result: Rout, from the chart").waitFor();

  await page.goto(`${site.url}#/share/${token}`);
  await tap(page, "Use these house rules");
  await page.getByRole("button", { name: "Roll", exact: true }).waitFor();
  await page.goto(at("failure?failed_by=2"));
  await see(page, "Result: Disarray, from the chart");
});
