// A game and house rules pass by QR code, through Chromium's fake camera fed the codes that the app drew.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { fakeCamera } from "./support/camera.js";
import { assertAccessible, setUp } from "./support/chromium.js";
import { NAMES_ONLY, clubPlayer } from "./support/club-game.js";
import { savePack, see, tap, TUTORIAL } from "./support/club.js";
import { ownServer } from "./support/hosts.js";
import { WITH_WORKER, ready } from "./support/updates.js";

const camera = fakeCamera();
after(camera.discard);
const { site, phone } = await setUp({}, camera.flags);
const WITH_CAMERA = { permissions: ["camera"], reducedMotion: "reduce" };

/** One shows the codes, and the other scans them from within the game, or else from the list of games. */
async function showAndScan(sender, receiver, button, ...choices) {
  await sender.openShare(...choices);
  const versions = await camera.film(sender.page);
  await sender.tap("Done");
  assert(Math.max(...versions) <= 15, `versions ${versions}`);
  if (await receiver.page.locator(".game").count()) await receiver.openShare();
  await receiver.tap(receiver.page.getByRole("link", { name: "Scan a code" }));
  await receiver.accept(button);
  return versions.length;
}

test("three phones with no server play one game by QR code, and end with the same board", async (t) => {
  const host = await ownServer();
  const [ann, bob, cat] = await Promise.all(
    ["Ann", "Bob", "Cat"].map(async (name) => {
      const page = await phone(t, `${host.url}#/games`, { ...WITH_CAMERA, ...WITH_WORKER });
      await ready(page);
      return clubPlayer(page, name);
    }),
  );
  await host.close();
  for (const { page } of [ann, bob, cat]) await page.reload();

  await ann.start(`${host.url}#/games/new/pike-and-shot`, NAMES_ONLY);
  for (const joiner of [bob, cat]) {
    assert((await showAndScan(ann, joiner, "Join")) > 1, "a whole game takes several codes");
    await joiner.tap("Done");
  }
  await ann.tap("Casualty markers up: 2/4e Ligne", /^End (turn|phase)/);
  await bob.tap("Casualty markers up: 7e Hussards");
  await cat.tap("Casualty markers up: 7e Hussards", "Casualty markers up: 1/54e Ligne");

  assert.equal(await showAndScan(bob, ann, "Merge"), 1);
  await ann.news.getByText("Merged 1 action from Bob.").waitFor();
  await showAndScan(cat, ann, "Merge");
  await ann.tap("1 conflict to settle", "Both happened", "Done");
  await showAndScan(ann, bob, "Merge");
  await showAndScan(ann, cat, "Merge");

  const board = await ann.board();
  for (const other of [bob, cat]) {
    await other.reload();
    assert.deepEqual(await other.board(), board);
    assert.deepEqual(await Promise.all(["2/4e Ligne", "7e Hussards", "1/54e Ligne"].map(other.tally)), ["1", "2", "1"]);
  }
});

test("a club's pack takes several codes, and the scanner shows how many it has and then turns the camera off", async (t) => {
  const sender = await phone(t);
  await savePack(sender, site, TUTORIAL);
  await tap(sender, "Share");
  const versions = await camera.film(sender);
  assert(versions.length > 1 && Math.max(...versions) <= 15, `versions ${versions}`);

  const receiver = await phone(t, undefined, WITH_CAMERA);
  await receiver.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => (window.camera = await open(wanted));
    window.said = new Set();
    const listen = () => window.said.add(document.querySelector(".scanner [role=status]")?.textContent);
    new MutationObserver(listen).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await receiver.goto(`${site.url}#/open`);
  await receiver.getByRole("link", { name: "Scan a code" }).click();
  await receiver.getByRole("heading", { name: new RegExp(/^name = "(.+)"/m.exec(TUTORIAL)[1]) }).first().waitFor();
  const { said, isOn } = await receiver.evaluate(() => ({ said: [...window.said], isOn: window.camera.active }));
  assert(said.includes(`1 of ${versions.length} codes caught. Hold steady for the rest.`), said.join("\n"));
  assert.equal(isOn, false);
});

test("with the camera refused or absent, the scanner says so and offers the link", async (t) => {
  for (const [name, words] of [
    ["NotAllowedError", /not allowed to use the camera/],
    ["NotFoundError", /has no camera/],
    ["NotReadableError", /Another app may be using it/],
  ]) {
    const page = await phone(t);
    await page.addInitScript((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    await page.goto(`${site.url}#/scan`);
    await see(page, words);
    await assertAccessible(page);
    await page.getByRole("link", { name: "Paste a link or open a file" }).click();
    await page.getByLabel("A link, or a file’s text").waitFor();
  }
});

test("the decoder is fetched only for scanning, and a failure to fetch it can be tried again", async (t) => {
  const host = await ownServer({ intercept: (path, response) => path.endsWith("scanner.js") && response.writeHead(503).end() });
  const page = await phone(t, `${host.url}#/games`, { ...WITH_CAMERA, allowErrors: /Failed to load resource/ });
  await page.getByRole("link", { name: "Scan a code" }).waitFor();
  assert(!host.requests.some((path) => path.endsWith("scanner.js")));
  await page.getByRole("link", { name: "Scan a code" }).click();
  await see(page, "The scanner could not be fetched");
  host.options.intercept = undefined;
  await page.evaluate(() => (navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotFoundError"))));
  await tap(page, "Try the camera again");
  await see(page, /has no camera/);
});
