// Every system, and every one of its actions, on the built site.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { player } from "./support/player.js";
import { describeAll, layoutFaults, visit } from "./support/systems.js";

const { site, phone } = await setUp();
const systems = await describeAll();

test("every action opens with its test due, and completes by the app's dice and by real ones, at 320 px", async (t) => {
  const page = await phone(t, site.url, { viewport: { width: 320, height: 640 }, reducedMotion: "reduce" });
  await page.getByRole("searchbox").waitFor();
  assert.deepEqual(await layoutFaults(page), []);
  const me = player(page);
  for (const system of systems) {
    for (const [id, action] of Object.entries(system.actions)) {
      const where = `${system.id}/${id}`;
      const labels = Object.values(action.results).map(({ label }) => label);
      await visit(page, `#/s/${where}`, `${system.name}: ${action.label}`);
      const main = page.locator(".dock .roll");
      if (action.throws) assert.equal(await main.textContent(), "Roll", where);
      const { y, height } = await main.boundingBox();
      assert(y + height <= 640, `${where}: the bar is off the screen`);
      await me.tap(main);
      assert(labels.includes(await page.locator(".result h2").textContent()), where);
      assert.deepEqual(await layoutFaults(page), [], where);
      if (!action.throws) continue;
      await me.tap("Close the result", page.locator(".real button").first());
      assert(labels.includes(await page.locator(".result h2").textContent()), `${where} with real dice`);
    }
    await visit(page, `#/s/${system.id}/sheet`, `${system.name}: sheet`);
    assert.match(await page.locator(".sheet").textContent(), /Still needs the rulebook/, system.id);
    assert.deepEqual(await layoutFaults(page), [], `${system.id}/sheet`);
  }
});

test("most sheets print on one page, A4 or Letter, and none on more than two or with the last nearly empty", async (t) => {
  const [app, plain] = [await phone(t, site.url), await phone(t)];
  const pagesOn = async (page, [width, height]) =>
    (await page.pdf({ width: `${width}mm`, height: `${height}mm` })).toString("latin1").match(/\/Type \/Page\b/g).length;
  const longer = [];
  async function print(page, where, [width, height]) {
    const pages = await pagesOn(page, [width, height]);
    assert(pages <= 2, `${where} takes ${pages} pages`);
    if (pages === 1) return;
    longer.push(where);
    // If a page a fifth taller would hold it all, there is little on the second.
    assert.equal(await pagesOn(page, [width, height * 1.2]), 2, `${where} has a nearly empty last page`);
  }
  for (const { id, name } of systems) {
    await visit(app, `#/s/${id}/sheet`, `${name}: sheet`);
    await print(app, `${id} on A4`, [210, 297]);
    // Letter is shorter, and a plain sheet has a QR code besides, so this is the tightest fit.
    await plain.goto(`${site.url}sheets/${id}.html`);
    await print(plain, `${id}, plain, on Letter`, [216, 279]);
  }
  t.diagnostic(`on two pages: ${longer.join(", ") || "none"}`);
  assert(longer.length <= 8, longer.join(", "));
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing on each kind of page, ${colorScheme}`, async (t) => {
    const page = await phone(t, site.url, { colorScheme, reducedMotion: "reduce" });
    await page.getByRole("searchbox").waitFor();
    await assertAccessible(page);
    await page.getByRole("searchbox").fill("shaken");
    await page.getByText(/\d+ systems/).waitFor();
    await assertAccessible(page);
    for (const id of ["nhwc", "micro-armour", "manoeuvre-table", "tercios", "kriegsspiel", "courage-cards"]) {
      const { name } = systems.find((system) => system.id === id);
      await visit(page, `#/s/${id}`, name);
      await page.locator(".dock .roll").click();
      await page.locator("button.headline").click();
      await page.evaluate(() => document.querySelectorAll(".form-body summary").forEach((summary) => summary.click()));
      await page.locator(".form-body .box").waitFor();
      await assertAccessible(page);
      await visit(page, `#/s/${id}/sheet`, `${name}: sheet`);
      await assertAccessible(page);
    }
    await visit(page, "#/nowhere", "No such page");
    await assertAccessible(page);
  });
}
