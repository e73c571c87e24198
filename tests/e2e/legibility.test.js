// Every sheet and form can be read and used on a small screen, and with large text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { savePack } from "./support/club.js";
import { clubPage } from "./support/hosts.js";
import { illegible, isInView, setTextSize } from "./support/legibility.js";
import { describeAll, visit } from "./support/systems.js";

const { site, phone } = await setUp({ cors: true });
const systems = await describeAll();

async function screen(t, width, height, percent, url = site.url) {
  const page = await phone(t, undefined, { viewport: { width, height }, reducedMotion: "reduce" });
  await setTextSize(page, percent);
  await page.goto(url);
  return page;
}

test("at 320 px with the text at 200%, no sheet or form splits a word or overflows, and each result shows", async (t) => {
  const page = await screen(t, 320, 568, 200);
  await page.getByRole("searchbox").waitFor();
  const body = await page.$("body");
  const faults = [];
  const look = async (where) => faults.push(...(await illegible(body)).map((fault) => `${where}: ${fault}`));
  await look("home");
  for (const { id, name, actions } of systems) {
    await visit(page, `#/s/${id}/sheet`, `${name}: sheet`);
    await look(`${id}/sheet`);
    for (const [action, { label }] of Object.entries(actions)) {
      await visit(page, `#/s/${id}/${action}`, `${name}: ${label}`);
      const heading = await page.evaluateHandle(async () => {
        document.querySelector(".roll").scrollIntoView();
        document.querySelector(".roll").click();
        await new Promise((resolve) => setTimeout(resolve));
        return document.querySelector(".result h2");
      });
      if (!(await isInView(heading))) faults.push(`${id}/${action}: the result is out of view`);
      await look(`${id}/${action}`);
    }
  }
  assert.equal(faults.join("\n"), "");
});

test("nor does a plain sheet at 320 px with the text at any size, or a sheet on a club's page", async (t) => {
  const page = await screen(t, 320, 568, 100, "about:blank");
  const faults = [];
  for (const id of ["index", ...systems.map(({ id }) => id)]) {
    await page.goto(`${site.url}sheets/${id}.html`);
    const body = await page.$("body");
    for (const size of ["100%", "130%", "200%"]) {
      await body.evaluate((body, size) => (body.parentElement.style.fontSize = size), size);
      faults.push(...(await illegible(body)).map((fault) => `${id} at ${size}: ${fault}`));
    }
  }
  assert.equal(faults.join("\n"), "");

  await setTextSize(page, 200);
  const element = `<steady-rules system="kriegsspiel" view="sheet"></steady-rules>`;
  await page.goto(await clubPage(`<script type="module" src="${site.url}embed.js"></script>${element}`));
  await page.locator(".sheet").waitFor();
  assert.deepEqual(await illegible(page.locator(".widget")), []);
});

test("in a narrow box, each face of a die is printed under its number", async (t) => {
  const page = await screen(t, 320, 568, 100, `${site.url}sheets/kriegsspiel.html`);
  const chart = page.getByRole("group").filter({ hasText: "White" }).first();
  assert.equal(await chart.evaluate((chart) => chart.scrollWidth - chart.clientWidth), 0);
  assert.match(await chart.ariaSnapshot(), /cell "5 White"/);
});

test("a chart too wide for its box scrolls by keyboard, and is whole on paper", async (t) => {
  const page = await phone(t, undefined, { viewport: { width: 390, height: 720 } });
  const columns = Array.from({ length: 12 }, (_, index) => `Range${index + 1}`);
  await savePack(page, site, `format = 1\nid = "wide"\nname = "Wide"
    [sections.fire]\nlabel = "Fire"\ncolumns = ${JSON.stringify(columns)}\nrows = [${JSON.stringify(columns)}]
    [actions.rest]\nlabel = "Rest"\noutcomes = { done = { label = "Done", text = "Rested." } }`);
  await visit(page, "#/s/wide/sheet", "Wide: sheet");
  const chart = page.getByRole("group", { name: "Chart" });
  await chart.press("ArrowRight");
  await page.waitForFunction((chart) => chart.scrollLeft > 0, await chart.elementHandle());
  await page.emulateMedia({ media: "print" });
  await page.setViewportSize({ width: 733, height: 972 });
  assert.equal(await chart.evaluate((chart) => chart.scrollWidth - chart.clientWidth), 0);
});

for (const [width, height, percent] of [[740, 340, 100], [540, 300, 100], [320, 568, 130], [320, 568, 200]]) {
  test(`a result lands on a screen of ${width}×${height} with the text at ${percent}%, in a form and a game`, async (t) => {
    const page = await screen(t, width, height, percent, `${site.url}#/s/nhwc/morale`);
    await page.getByRole("button", { name: "Roll", exact: true }).click();
    assert(await isInView(page.locator(".result h2")));

    await page.goto(`${site.url}#/games/new/pike-and-shot`);
    for (const [selector, hasText] of [[".numbers .chip", "6"], [".primary"], [".dock .button", "Done"]]) {
      await page.getByRole("dialog").locator(selector, { hasText }).first().dispatchEvent("click");
    }
    await page.locator(".unit .face").first().click();
    await page.locator(".panel .roll").dispatchEvent("click");
    assert(await isInView(page.locator(".news .result h2")));
  });
}

test("at 320×568 with the text at 130%, the tabs and the bar leave a control in view", async (t) => {
  const page = await screen(t, 320, 568, 130, `${site.url}#/s/nhwc/morale`);
  assert(await isInView(page.locator(".roll")));
  assert(await isInView(page.locator(".slot button").first()));
});

test("the bar, the masthead and a panel keep clear of a phone's notch and home indicator", async (t) => {
  for (const [width, height, insets] of [[390, 720, { top: 47, bottom: 34 }], [844, 390, { left: 47, right: 47, bottom: 21 }]]) {
    const page = await screen(t, width, height, 100, `${site.url}#/s/nhwc/morale`);
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets });
    const { top = 0, left = 0, right = 0, bottom } = insets;
    async function assertClear(selector) {
      await page.locator(selector).first().waitFor();
      for (const control of await page.locator(selector).all()) {
        const { x, y, width: across, height: down } = await control.boundingBox();
        const isClear = x >= left && y >= top && x + across <= width - right && y + down <= height - bottom;
        assert(isClear, `${await control.textContent()} at ${width}×${height}`);
      }
    }
    await assertClear(".dock button");
    await assertClear(".masthead a:visible, .pin, .tab");
    await page.goto(`${site.url}#/games/new/nhwc`);
    await assertClear(".panel-head button, .panel .dock button");
  }
});
