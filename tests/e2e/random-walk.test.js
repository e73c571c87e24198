// Thousands of seeded random steps over every screen and system, with double taps, Back, reloads and storage that fills.
// A panic or an uncaught error fails it. So does a control that doesn't show what it was given, a double tap that counts
// twice, and anything that is gone after Back or a reload without the page having said that it was not saved.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUp } from "./support/chromium.js";
import { savePack, setAmount, shareLink, TUTORIAL } from "./support/club.js";
import { describeAll } from "./support/systems.js";
import { installWalker } from "./support/walker.js";

const { site, phone } = await setUp();
const SEED = Number(process.env.STEADY_SEED ?? 1824);
const NO_LINKS = "a:not(a)";

const settle = (page) => page.evaluate(() => window.walker.settle());
const controls = (page) => page.evaluate(() => window.walker.controls());
const texts = (selector) => (page) => page.locator(selector).allTextContents();

async function closePanels(page) {
  while (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
}

/** Neither a result nor "Test it anyway" outlasts a reload, and each changes the headline. */
async function headline(page) {
  for (const name of ["Close the result", "Test it anyway"]) {
    await page.getByRole("button", { name }).evaluateAll((buttons) => buttons[0]?.click());
    await settle(page);
  }
  return texts(".need")(page);
}

/** A search of the games, and the unfolding of the earlier ones, last only as long as the page. */
async function everyGame(page) {
  for (const box of await page.locator("main [type=search]").all()) await box.fill("");
  await settle(page);
  await page.locator("main details:not([open]) > summary").evaluateAll((folds) => folds.forEach((fold) => fold.click()));
  await page.waitForFunction(() => [...document.querySelectorAll("main details")].every((fold) => fold.querySelector(".games")));
  return texts(".games a > :not(.at-risk)")(page);
}

async function fullLog(page) {
  const click = (name) => page.getByRole("button", { name, exact: true }).first().dispatchEvent("click");
  await closePanels(page);
  await click("Log");
  await click("Copy the full log");
  await closePanels(page);
  return (await page.evaluate(() => window.copied)).split("\n");
}

/**
 * Each screen: its route, what shows that it is drawn, the links that stay on it, how many steps it gets, and how to
 * read whatever it keeps.
 */
const systemScreens = (id) => [
  { route: `s/${id}/house`, ready: "#workshop h1", links: `a[href^="#/s/${id}/house"]`, steps: 14, reads: [controls, texts(".club-changes li")] },
  { route: `s/${id}`, ready: "main.system", links: "a.tab", steps: 25, reads: [headline, controls, texts(".log li")] },
  { route: `s/${id}/explore`, ready: "#workshop h1", steps: 5, reads: [controls, texts("main table")] },
  { route: `games/new/${id}`, ready: ".game", steps: 70, reads: [fullLog] },
];
const SHARED_SCREENS = [
  { route: "games", ready: "#workshop h1", steps: 4, reads: [everyGame] },
  { route: "editor", ready: "#workshop textarea", links: 'a[href^="#/editor"]', steps: 10, reads: [texts(".club-topics b")] },
  { route: "build", ready: "#workshop h1", links: 'a[href^="#/build/"]', steps: 40, reads: [texts("h1, .builder-forms legend")] },
  { route: "embed", ready: "#workshop select", steps: 8, reads: [controls] },
  { route: "open", ready: "#workshop h1", steps: 3, reads: [] },
  { route: "", ready: "main input", steps: 3, reads: [] },
];

/** What happens after a walk, in turn. Their number shares no factor with the screens', so each screen meets each. */
const INTERRUPTIONS = [
  { leave: (page) => page.reload() },
  { leave: backAndForward },
  { isFull: true, leave: (page) => page.reload() },
  { leave: (page) => page.reload() },
  { isFull: true, leave: (page) => page.evaluate(() => window.walker.freeStorage()).then(() => page.reload()), isFreed: true },
  { isFull: true, leave: backAndForward },
  { leave: backAndForward },
];

/** Goes Back until the address is another, and Forward to where it was. */
async function backAndForward(page) {
  const here = page.url();
  while (page.url() === here) await page.goBack().then(() => settle(page));
  while (page.url() !== here) await page.goForward().then(() => settle(page));
}

async function startWalk(t) {
  const page = await phone(t, undefined, { reducedMotion: "reduce" });
  page.on("dialog", (question) => question.accept());
  await page.addInitScript(installWalker);
  await page.goto(site.url);
  const counts = { steps: 0, checked: 0, doubleTaps: 0, compared: 0, warned: 0 };
  let visits = 0;

  async function visit({ route, ready, links = NO_LINKS, steps, reads }) {
    const { isFull, isFreed, leave } = INTERRUPTIONS[visits++ % INTERRUPTIONS.length];
    const where = `#/${route}, visit ${visits}, seed ${SEED}`;
    const read = async () => {
      await page.locator(ready).first().waitFor();
      await settle(page);
      const lines = [];
      for (const reader of reads) lines.push(...(await reader(page)));
      return lines;
    };

    await page.evaluate((seed) => window.walker.seed(seed), SEED + visits);
    await page.goto(`${site.url}#/${route}`);
    await page.locator(ready).first().waitFor();
    if (isFull) await page.evaluate((most) => window.walker.fillStorage(most), steps * 20);
    const { checked, doubleTaps } = await page.evaluate((walk) => window.walker.walk(...walk), [steps, links]);
    assert.equal(await page.locator(".failure").count(), 0, where);

    const before = await read();
    const isExcused = leave !== backAndForward && !isFreed && (await page.evaluate(() => window.walker.wasWarned));
    await leave(page);
    const after = await read();
    if (!isExcused) assert.deepEqual(after, before, where);
    if (isFull) await page.evaluate(() => window.walker.freeStorage());

    counts.steps += steps;
    counts.checked += checked;
    counts.doubleTaps += doubleTaps;
    counts[isExcused ? "warned" : "compared"] += isExcused ? 1 : before.length;
  }
  return { page, visit, counts };
}

test("a random walk over every system never panics, misleads or loses anything", async (t) => {
  const { visit, counts } = await startWalk(t);
  for (const [place, { id }] of (await describeAll()).entries()) {
    for (const screen of systemScreens(id)) await visit(screen);
    await visit(SHARED_SCREENS[place % SHARED_SCREENS.length]);
  }
  t.diagnostic(JSON.stringify(counts));
  const { checked, doubleTaps, compared, warned } = counts;
  assert(checked > 500 && doubleTaps > 300 && compared > 2000 && warned > 3, "the walk did too little to prove anything");
});

test("a random walk over a club's own system, shared rules and an embed does likewise", async (t) => {
  const { page, visit, counts } = await startWalk(t);
  await savePack(page, site, TUTORIAL);
  const ownSystem = /^id = "(.+)"/m.exec(TUTORIAL)[1];
  for (const screen of systemScreens(ownSystem)) await visit(screen);

  await setAmount(page, site, "Unsupported", "-3");
  const offer = new URL(await shareLink(page)).hash.slice(2);
  for (const amount of ["-2", "1", "2"]) {
    await setAmount(page, site, "Unsupported", amount);
    await visit({ route: offer, ready: "main h1", steps: 1, reads: [] });
  }

  for (const system of ["nhwc", "courage-cards", "kriegsspiel"]) {
    await page.goto(`${site.url}embed.html?system=${system}`);
    await page.getByRole("button").first().waitFor();
    counts.checked += (await page.evaluate((links) => window.walker.walk(60, links), NO_LINKS)).checked;
  }
  t.diagnostic(JSON.stringify(counts));
  assert(counts.checked > 30, "the walk did too little to prove anything");
});
