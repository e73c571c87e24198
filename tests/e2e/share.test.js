import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";
import { TUTORIAL, downloaded, fillStorage, savePack, see, setAmount, shareLink, storedChanges, tap } from "./support/club.js";
import { scanQr } from "./support/qr.js";

const { site, phone } = await setUp();

/** The link for a file, as the open page makes it on another phone. */
async function linkTo(t, file) {
  const page = await phone(t);
  await openFile(page, "rules.toml", file);
  await page.waitForURL(/#\/share\//);
  return page.url();
}

const houseRules = (changes) => `house_rules = 1\nsystem = "pike-and-shot"\n[changes]\n${changes}`;
const THEIRS = houseRules(`"lines.factors.unsupported.add" = { was = -1, now = -2 }`);

async function openFile(page, name, text) {
  await page.goto(`${site.url}#/open`);
  await page.getByLabel("Or a file", { exact: true }).setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("house rules travel by link, QR code and file, and nothing is stored until they are accepted", async (t) => {
  const sender = await phone(t);
  await setAmount(sender, site, "Unsupported", "-2");
  const link = await shareLink(sender);
  assert.equal(await scanQr(sender.getByRole("img", { name: "QR code of the link" })), link);
  await assertAccessible(sender);
  const file = await downloaded(sender, "Download the file");

  const byLink = await phone(t, link);
  const byFile = await phone(t);
  await openFile(byFile, file.name, file.text);
  for (const page of [byLink, byFile]) {
    await see(page, "Unsupported: now −2, was −1.");
    assert.equal(await storedChanges(page, "pike-and-shot"), undefined);
    await assertAccessible(page);
    await tap(page, "Use these house rules");
    await page.getByRole("button", { name: /Unsupported.*−2/ }).waitFor();
  }
  await byLink.goto(link);
  await see(byLink, "You have all of this already");
});

test("the receiver is told what of theirs would go, and keeps the rest", async (t) => {
  const page = await phone(t);
  await setAmount(page, site, "Unsupported", "-3");
  await setAmount(page, site, "Brigadier attached", "2");
  await page.goto(await linkTo(t, THEIRS));
  const replaced = page.locator("section", { hasText: "Yours that would be replaced" });
  assert.equal(await replaced.getByRole("listitem").innerText(), "Unsupported: now −3, was −1.");
  await tap(page, "Add to my house rules");
  assert.deepEqual(await storedChanges(page, "pike-and-shot"), {
    "lines.factors.brigadier_attached.add": { was: 1, now: 2 },
    "lines.factors.unsupported.add": { was: -1, now: -2 },
  });

  await page.goto(await linkTo(t, THEIRS));
  await page.getByText("Or use only theirs").click();
  await see(page, "Brigadier attached: now +2");
  await tap(page, "Replace my house rules");
  assert.deepEqual(Object.keys(await storedChanges(page, "pike-and-shot")), ["lines.factors.unsupported.add"]);
});

test("a pack is added, and another version of it goes beside it or replaces it", async (t) => {
  const author = await phone(t);
  await savePack(author, site, TUTORIAL);
  const page = await phone(t, await shareLink(author));
  await tap(page, "Add this system");
  await page.waitForURL(/#\/s\/lantern-watch$/);

  const harder = await linkTo(t, TUTORIAL.replace("target = 4", "target = 6"));
  await page.goto(harder);
  await tap(page, "Keep both");
  await page.getByRole("heading", { name: "Lantern Watch (shared)" }).waitFor();
  await see(page, "17%");
  await page.goto(`${site.url}#/s/lantern-watch`);
  await see(page, "50%");

  await page.goto(harder);
  await page.getByText("Or replace mine").click();
  await see(page, "Rally, the number needed: now 6, was 4.");
  await tap(page, "Replace my version");
  await page.waitForURL(/#\/s\/lantern-watch$/);
  await see(page, "17%");
  await page.goto(`${site.url}#/editor/lantern-watch-3`);
  assert.equal(await page.getByLabel("The pack, in TOML").inputValue(), TUTORIAL);
});

test("replacing a system lists the house rules that would stop being in force", async (t) => {
  const page = await phone(t);
  await savePack(page, site, TUTORIAL);
  const mine = JSON.stringify({ format: 1, changes: { "actions.rally.target": { was: 4, now: 5 } } });
  await page.evaluate((mine) => localStorage.setItem("steady:house:lantern-watch", mine), mine);
  await page.goto(await linkTo(t, TUTORIAL.replace("target = 4", "target = 6")));
  await page.getByText("Or replace mine").click();
  const stopped = page.locator("section", { hasText: "kept, but no longer in force" });
  assert.match(await stopped.getByRole("listitem").innerText(), /now 5, was 4/);
});

test("with storage full, accepting says that the rules won't last", async (t) => {
  const page = await phone(t);
  await fillStorage(page);
  await page.goto(await linkTo(t, THEIRS));
  await tap(page, "Use these house rules");
  assert.match(await page.locator(".problem:focus").innerText(), /won’t store that/);
  assert.doesNotMatch(await page.locator("main").innerText(), /\bSaved\b/);
  assert.equal(await storedChanges(page, "pike-and-shot"), undefined);
});

test("rules that are too large to open again are not shared", async (t) => {
  const page = await phone(t);
  const comment = `# ${"x".repeat(97)}\n`;
  await savePack(page, site, comment.repeat(Math.floor((200_000 - Buffer.byteLength(TUTORIAL)) / 100)) + TUTORIAL);
  const mine = JSON.stringify({ format: 1, changes: { "actions.rally.target": { was: 4, now: 5 } } });
  await page.evaluate((mine) => localStorage.setItem("steady:house:lantern-watch", mine), mine);
  await tap(page, "Share");
  assert.match(await page.getByRole("alert").innerText(), /no link or file to send.*200000 at most/);
  assert.equal(await page.getByRole("button", { name: "Download the file" }).count(), 0);
});

test("a pack with a shipped id can only be a copy", async (t) => {
  const page = await phone(t, await linkTo(t, TUTORIAL.replace("lantern-watch", "fubar")));
  await tap(page, "Add it as a copy");
  await page.waitForURL(/#\/s\/fubar-2$/);
  await page.goto(`${site.url}#/s/fubar`);
  await page.getByRole("heading", { name: /FUBAR/ }).waitFor();
});

test("a stranger's text stays text on every page", async (t) => {
  const markup = "<img src=x onerror=alert(1)><b id=theirs>";
  const pack = TUTORIAL.replace(/\b(name|label|text|unit|goal|counts) = "/g, `$1 = "${markup}`);
  const page = await phone(t, await linkTo(t, pack));
  const check = async () => {
    await see(page, markup);
    assert.equal(await page.locator("img[src=x], #theirs").count(), 0, page.url());
  };
  await check();
  await tap(page, "Add this system");
  await page.waitForURL(/#\/s\//);
  for (const hash of ["", "s/lantern-watch/alarm", "s/lantern-watch/sheet", "s/lantern-watch/house", "editor/lantern-watch"]) {
    await page.goto(`${site.url}#/${hash}`);
    await page.reload();
    await check();
  }
  await page.goto(await linkTo(t, houseRules(`"sections.x" = { now = { label = "${markup}", text = "${markup}" } }`)));
  await see(page, "Shared house rules for");
  await check();
});

test("what can't be accepted is refused with the cause", async (t) => {
  const page = await phone(t);
  const scripted = `${TUTORIAL}\n[notes.x]\nkind = "sourced"\ntext = "x"\nsource = "x"\nurl = "javascript:alert(1)"`;
  for (const [file, cause] of [
    [scripted, "must start with https://"],
    [`# ${"x".repeat(250_000)}`, "the limit is 200000"],
    [THEIRS.replace("pike-and-shot", "pike-and-shoot"), 'Did you mean "pike-and-shot"?'],
  ]) {
    await openFile(page, "rules.toml", file);
    await see(page, cause);
  }
  await page.goto((await linkTo(t, THEIRS)).slice(0, -20));
  await see(page, "cut short or damaged");
  await page.goto(`${site.url}#/share/1${"z".repeat(40)}`);
  await see(page, "more than the limit of 200000 bytes");
  await assertAccessible(page);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => /house|pack/.test(key))), []);
});

test("the open page takes another copy's link, and sends a faulty pack to the editor", async (t) => {
  const page = await phone(t, `${site.url}#/open`);
  const typed = page.getByLabel("A link, or a file’s text");
  await typed.fill("https://club.example/minutes.html");
  await tap(page, "Open");
  await see(page, "does not lead to anything in Steady");
  await assertAccessible(page);
  assert.equal(await page.locator(":focus").innerText(), "Open");
  await typed.selectText();
  await page.keyboard.type("https://club.example/steady/#/s/pike-and-shot/morale?grade=veteran");
  await tap(page, "Open");
  await see(page, "72%");

  const faulty = TUTORIAL.replace("target = 4", "target = ");
  await openFile(page, "ours.toml", faulty);
  await see(page, "Line 9");
  await tap(page, "Mend it in the editor");
  assert.equal(await page.getByLabel("The pack, in TOML").inputValue(), faulty);
});

test("an embed shows the rules in its address", async (t) => {
  const token = (await linkTo(t, THEIRS)).split("/").pop();
  const page = await phone(t, `${site.url}embed.html?unsupported=true&rules=${token}`);
  await page.getByText("28%").first().waitFor();
});
