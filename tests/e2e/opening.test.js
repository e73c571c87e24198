// "Paste a link or open a file", with links and files as they really arrive.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";

const { site, phone } = await setUp();
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const PACK = fixture("rosters/pack.toml");
const TOKEN =
  "1AABt8wZml1vewVxtpp7Rjooe-lKn3B751-g1khic9TWr1nwFit98VRXREmHy-s7aguUCrYeCjtcdGQ_UNkaO05anyuT5MibOhp-WLjDxyunf0WeaDr3sPw";

/** Presses by keyboard, which is never taken for half of a double tap. */
const press = (page, name) => page.getByRole("button", { name }).first().press("Enter");

async function paste(page, text) {
  await page.goto(`${site.url}#/open`);
  await page.getByLabel("A link, or a file’s text").fill(text);
  await press(page, /^Open$/);
}

async function openFile(page, text) {
  await page.goto(`${site.url}#/open`);
  await page.getByLabel("Or a file", { exact: true }).setInputFiles({ name: "a", mimeType: "text/plain", buffer: Buffer.from(text) });
}

const quoted = (link) => `Tom wrote:\n> Try <${link.match(/.{1,38}/g).join("\n> ")}>.\n> Thanks`;
const filtered = (link) => `https://filter.example/?url=${encodeURIComponent(link)}&data=05`;

test("a link opens from a quoted, wrapped or filtered message, and anything else gets a plain answer", async (t) => {
  const page = await phone(t);
  const form = "https://club.example/steady/#/s/pike-and-shot/morale?grade=veteran";
  const rules = `https://club.example/steady/#/share/${TOKEN}`;
  for (const [message, shown] of [
    [quoted(form), "72%"],
    [`Use ${form.replace("#", "%23")}, and bring dice`, "72%"],
    [quoted(rules), "Unsupported"],
    [quoted(filtered(filtered(rules))), "Unsupported"],
    [`Ours: ${rules.slice(0, -30)} See you`, "cut short or damaged"],
    ["See you on Tuesday = 7 pm", "This is not a Steady link, house rules, a pack or a saved game"],
  ]) {
    await paste(page, message);
    await page.locator("main").getByText(shown).first().waitFor();
  }
});

test("a damaged file of games offers its good part as a copy", async (t) => {
  const page = await phone(t);
  const file = fixture("saves/1-file.json").trim();
  const badRecord = JSON.parse(file);
  badRecord.games[0].splice(-1, 0, { nonsense: true });
  for (const damaged of [file.slice(0, -10), JSON.stringify(badRecord)]) {
    await openFile(page, damaged);
    await page.getByRole("alert").getByText(/damaged/).waitFor();
    await assertAccessible(page);
    await press(page, "Recover a copy of");
    await page.getByRole("heading", { name: /\(copy\)/ }).waitFor();
  }
});

test("a long game that does not fit is said to be unsaved, and none of it is stored", async (t) => {
  const file = JSON.parse(fixture("saves/1-file.json"));
  const opening = file.games[0].slice(0, 3);
  const name = (number) => ({ name: `Unit ${number}` });
  const renamings = Array.from({ length: 600 }, (_, at) => ({
    label: `Rename Unit ${at + 1} as Unit ${at + 2}`,
    lines: ["A line as long as a test's would be. ".repeat(3)],
    changes: [{ row: 3, was: name(at + 1), now: name(at + 2) }],
  }));
  const page = await phone(t, site.url);
  await page.evaluate(() => {
    let filler = "";
    for (let step = 1 << 22; step >= 1; step >>= 1) {
      try {
        localStorage.filler = filler + "x".repeat(step);
        filler = localStorage.filler;
      } catch {
        // That was too much, so the next step is smaller.
      }
    }
    localStorage.filler = filler.slice(1000);
  });
  await openFile(page, JSON.stringify({ ...file, games: [[...opening, ...renamings]], rules: {} }));
  await page.getByText(/is not saved/).waitFor();
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("game."))), []);
  await page.goto(`${site.url}#/games`);
  await page.getByText("Not saved: storage is full").waitFor();
  await page.reload();
  await page.getByRole("link", { name: "New game" }).waitFor();
  assert.equal(await page.locator(".games li").count(), 0);
});

test("a link too long for a chat gets a warning, and the file that is offered opens", async (t) => {
  const page = await phone(t);
  const remarks = Array.from({ length: 500 }, (_, line) => `# ${(line * 2654435761).toString(36)}\n`).join("");
  await openFile(page, PACK.replace('"Muster"', "“Muster”") + remarks);
  await press(page, /^Add /);
  await page.waitForURL(/#\/s\/muster/);
  await page.goto(`${site.url}#/s/muster/house`);
  await press(page, /^Share/);
  await page.getByText(/characters long, and a chat app may cut it short/).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the file")]);

  const other = await phone(t);
  await openFile(other, await readFile(await download.path()));
  await other.getByRole("heading", { name: "Muster" }).first().waitFor();
});
