import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";

const { site, phone } = await setUp();

const section = (page, title) => page.locator("section").filter({ has: page.getByRole("heading", { name: title }) });

/** Opens a section's table if need be, and gives its rows as text. */
async function rows(page, title) {
  const part = section(page, title);
  await part.getByRole("img").waitFor();
  if (!(await part.getByRole("table").isVisible())) await part.getByText("As a table").click();
  return part.locator("tr").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent).join(" | ")));
}

test("a form leads to its odds, which follow each tap and survive a reload", async (t) => {
  const page = await phone(t, `${site.url}#/s/pike-and-shot/morale?unsupported=true`);
  await page.getByRole("link", { name: "Explore the odds" }).click();
  await page.getByLabel("Vary").selectOption({ label: "Grade" });
  assert.deepEqual(await rows(page, "As one thing varies"), [
    "Grade | Passes | Shaken",
    "Raw | 28% | 72%",
    "Trained | 42% | 58%",
    "Veteran | 58% | 42%",
  ]);

  await page.getByText("Set the situation: Unsupported").click();
  await page.getByRole("button", { name: /^Unsupported/ }).click();
  await page.getByLabel("Vary").selectOption({ label: "Brigadier attached" });
  await page.reload();
  assert.deepEqual((await rows(page, "As one thing varies")).slice(1), ["No | 58% | 42%", "Yes | 72% | 28%"]);

  const bars = section(page, "As one thing varies").getByRole("img").locator("rect");
  const [passes, fails] = await bars.evaluateAll((all) => all.map((bar) => bar.getBBox().width));
  assert(Math.abs(passes / (passes + fails) - 7 / 12) < 0.005, "the bars are drawn to scale");

  await page.getByRole("link", { name: "Take this test" }).click();
  await page.getByRole("button", { name: "Roll", exact: true }).waitFor();
});

test("the forecast gives each state's exact chance, and how long the unit lasts", async (t) => {
  const page = await phone(t, `${site.url}#/s/pike-and-shot/explore`);
  assert.equal(await page.getByText(/^Out of play/).textContent(), "Out of play by test 4: 67%.");
  await rows(page, "Test after test");
  await section(page, "Test after test").getByRole("button", { name: "Exact fractions" }).click();
  await page.reload();
  const table = await rows(page, "Test after test");
  assert.equal(table.length, 11);
  assert.deepEqual([table[0], table[2]], ["Tests | Unaffected | Shaken | Routed", "2 | 49/144 | 5/12 | 35/144"]);

  await page.getByLabel("Show").selectOption({ label: "Status" });
  assert.equal((await rows(page, "Test after test"))[0], "Tests | Steady | Shaken | Routed");
});

test("a house rule is charted beside the original, and examples are marked", async (t) => {
  const page = await phone(t);
  await page.addInitScript(() => {
    const changes = { "actions.morale.target": { was: 7, now: 8 } };
    localStorage.setItem("steady:house:pike-and-shot", JSON.stringify({ format: 1, changes }));
  });
  await page.goto(`${site.url}#/s/pike-and-shot/explore/morale/grade`);
  assert.deepEqual((await rows(page, "As one thing varies")).slice(3, 5), [
    "Trained (Yours) | 42% | 58%",
    "Trained (Original) | 58% | 42%",
  ]);
  assert.equal((await rows(page, "Test after test")).length, 21);
  assert.match(await page.locator(".basis").innerText(), /House rule/);

  await page.goto(`${site.url}#/s/courage-cards/explore`);
  await page.locator(".basis").getByText("Example", { exact: true }).waitFor();
});

test("each drop-down list shows the option that was picked", async (t) => {
  const page = await phone(t, `${site.url}#/s/pike-and-shot/explore`);
  const shown = (name) => page.getByRole("combobox", { name }).locator("option:checked").textContent();
  await page.getByLabel("Vary").selectOption({ label: "Brigadier attached" });
  await page.getByLabel("Show").selectOption({ label: "Status" });
  assert.deepEqual([await shown("Vary"), await shown("Show")], ["Brigadier attached", "Status"]);
  await page.reload();
  assert.deepEqual([await shown("Vary"), await shown("Show")], ["Brigadier attached", "Status"]);
});

test("a house rule that is not in force is pointed out", async (t) => {
  const page = await phone(t);
  await page.addInitScript(() => {
    const changes = { "actions.morale.target": { was: 3, now: 8 } };
    localStorage.setItem("steady:house:pike-and-shot", JSON.stringify({ format: 1, changes }));
  });
  await page.goto(`${site.url}#/s/pike-and-shot/explore/morale/grade`);
  await page.getByRole("link", { name: "no longer in force" }).waitFor();
  assert.equal((await rows(page, "As one thing varies"))[2], "Trained | 58% | 42%");
});

test("a bad address gets a message and a way on", async (t) => {
  const page = await phone(t, `${site.url}#/s/pike-and-shot/explore/moral/nothing?grade=green`);
  await page.getByRole("img").first().waitFor();
  assert.match((await page.getByRole("alert").allTextContents()).join(" "), /"green".*"moral"/s);
  await page.goto(`${site.url}#/s/nowhere/explore`);
  await page.getByRole("link", { name: "See all systems" }).waitFor();
});

test("every system's explorer draws a chart that fits a small phone", async (t) => {
  const page = await phone(t, site.url, { viewport: { width: 320, height: 640 } });
  const systems = await page.evaluate(async () => (await (await import("./steady.js")).load()).systems());
  for (const { id, name } of systems) {
    await page.goto(`${site.url}#/s/${id}/explore`);
    await page.getByRole("heading", { name: `${name}: odds`, exact: true }).waitFor();
    assert.deepEqual(await page.getByRole("alert").allTextContents(), [], id);
    const spills = await page.evaluate(() =>
      [...document.querySelectorAll(".chart text")].filter((text) => text.getBoundingClientRect().right > 310).length,
    );
    assert((await page.locator(".chart rect, .charts .lede").count()) > 0 && spills === 0, id);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`it is accessible in ${colorScheme}`, async (t) => {
    const options = { colorScheme, viewport: { width: 320, height: 640 } };
    const page = await phone(t, `${site.url}#/s/kriegsspiel/explore`, options);
    await rows(page, "As one thing varies");
    await rows(page, "Test after test");
    await page.getByText("Set the situation").click();
    await assertAccessible(page);
  });
}
