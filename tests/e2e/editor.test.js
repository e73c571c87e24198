import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { TUTORIAL, downloaded, fillStorage, paste, savePack, see, setAmount, shownIn, tap } from "./support/club.js";

const { site, phone } = await setUp();
const EDITOR = `${site.url}#/editor`;
const box = (page) => page.getByLabel("The pack, in TOML");

test("the preview follows the text, and a fault gives its line, cause and a suggestion", async (t) => {
  const page = await phone(t, EDITOR);
  await see(page, "58%");
  const template = await box(page).inputValue();
  await paste(page, template.replace("target = 7", "target = 9"));
  await see(page, "28%");
  await see(page, "8 or less");

  const faulty = template.replace("target = 7", "traget = 9");
  await paste(page, faulty);
  const line = faulty.split("\n").indexOf("traget = 9") + 1;
  await page.getByRole("button", { name: new RegExp(`^Line ${line}: .*Did you mean "target"`) }).click();
  assert.equal(await box(page).evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)), "traget = 9");
  await see(page, "28%");
  await assertAccessible(page);

  await tap(page, "Save as my system");
  await see(page, "Not saved");
  await page.reload();
  assert.equal(await box(page).inputValue(), faulty);
});

test("a copy starts a draft of its own, and the first is still there", async (t) => {
  const page = await phone(t, EDITOR);
  await box(page).press("Control+Home");
  await box(page).pressSequentially("# Mine\n");
  await page.getByLabel("Start from").selectOption("almogavar-charge");
  assert.match(await shownIn(page.getByLabel("Start from")), /Almog/i);
  await tap(page, "Start a new pack");
  await see(page, "(copy)");
  await see(page, "No faults.");
  assert.match((await downloaded(page, "Download")).text, /^id = "my-almogavar-charge"$/m);

  await page.getByText("Your systems and drafts (2)").click();
  await page.getByRole("link", { name: /^My game/ }).click();
  await page.getByRole("heading", { name: "My game" }).waitFor();
  assert.match(await box(page).inputValue(), /^# Mine\nformat = 1/);
});

test("the tutorial's pack is saved, listed and rolled, and removing it keeps its text", async (t) => {
  const page = await phone(t);
  await savePack(page, site, TUTORIAL);
  await page.goto(site.url);
  await page.reload();
  await page.getByRole("link", { name: /Lantern Watch/ }).first().click();
  await page.getByRole("link", { name: "Alarm" }).click();
  await page.getByRole("button", { name: /Sergeant/ }).click();
  await see(page, "41%");

  await page.goto(`${EDITOR}/lantern-watch`);
  await page.getByText("Remove this system").click();
  await tap(page, "Remove it");
  await page.reload();
  assert.equal(await box(page).inputValue(), TUTORIAL);
  await page.goto(`${site.url}#/s/lantern-watch`);
  await see(page, "That system isn’t here");
});

test("a pack takes no shipped id, and replaces another only when told to", async (t) => {
  const page = await phone(t);
  await savePack(page, site, TUTORIAL);
  await tap(page, "Start a new pack");
  await page.getByRole("heading", { name: "My game" }).waitFor();
  const template = await box(page).inputValue();
  await paste(page, template.replace("my-game", "fubar"));
  await see(page, '"fubar" is a system that comes with Steady');

  await paste(page, template.replace("my-game", "lantern-watch"));
  await tap(page, "Save as my system");
  await tap(page, "Replace it");
  await see(page, "Saved, and in your list");
  await page.goto(`${EDITOR}/lantern-watch-2`);
  await page.getByRole("heading", { name: "Lantern Watch" }).waitFor();
  assert.equal(await box(page).inputValue(), TUTORIAL);
});

test("two tabs on one draft lose neither text", async (t) => {
  const page = await phone(t, EDITOR);
  await paste(page, "# first");
  const other = await page.context().newPage();
  await other.goto(EDITOR);
  await paste(other, "# second");
  await paste(page, "# first, and more");
  await see(page, "kept as the draft “my-game-2”");
  await other.goto(`${EDITOR}/my-game-2`);
  await other.reload();
  assert.equal(await box(other).inputValue(), "# second");
});

test("a copy says which of the player's house rules it has", async (t) => {
  const page = await phone(t);
  const copy = async () => {
    await page.goto(EDITOR);
    await page.getByLabel("Start from").selectOption("pike-and-shot");
    await tap(page, "Start a new pack");
  };
  await setAmount(page, site, "Unsupported", "-7");
  await copy();
  await see(page, "Your house rules are written into this copy.");
  assert.match(await box(page).inputValue(), /add = -7/);

  const stale = JSON.stringify({ format: 1, changes: { "lines.factors.unsupported.add": { was: -3, now: -7 } } });
  await page.evaluate((stale) => localStorage.setItem("steady:house:pike-and-shot", stale), stale);
  await page.reload();
  await copy();
  await see(page, "leaves out those of your house rules that are not in force");
  assert.doesNotMatch(await box(page).inputValue(), /add = -7/);
});

test("with storage full, nothing claims that a pack is saved", async (t) => {
  const page = await phone(t);
  await fillStorage(page);
  await page.goto(EDITOR);
  await paste(page, TUTORIAL);
  await see(page, "won’t store that");
  await tap(page, "Save as my system");
  await see(page, "In your list of systems until the page is closed.");
  await see(page, "won’t store that");
  await page.getByText("Your systems and drafts").click();
  await see(page, "Here only until the page is closed");
  assert.doesNotMatch(await page.locator("main").innerText(), /\bSaved\b/);
});

test("addPack gives the tutorial's odds, or throws every fault with its line", async (t) => {
  const page = await phone(t, `${site.url}sheets/index.html`);
  const [chance, message] = await page.evaluate(
    async ([module, toml]) => {
      const steady = await (await import(module)).load();
      const system = await steady.addPack(toml);
      const faulty = toml.replace("goal =", "gaol =").replace('"1d6"', '"1d1"');
      return [
        steady.odds({ system, action: "alarm", inputs: { sergeant: true } }).stands,
        await steady.addPack(faulty).catch((error) => error instanceof Error && error.message),
      ];
    },
    [`${site.url}steady.js`, TUTORIAL],
  );
  assert.equal(chance, "11/27");
  assert.match(message, /^line 8: .*"gaol".*\nline 10: .*2 to 100 sides/);
});
