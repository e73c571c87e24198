// What the tests of house rules, the editor and sharing do again and again.
import { readFile } from "node:fs/promises";

export const tap = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Waits for some words to show in the page's main part. */
export const see = (page, words) => page.locator("main").getByText(words).filter({ visible: true }).first().waitFor();

/** Opens a house-rule form from the list, by the start of its name. */
export async function openTopic(page, name) {
  await page.getByRole("heading", { name: "House rules", level: 1 }).waitFor();
  await page.locator("main details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await page.getByRole("link", { name: new RegExp(`^${name}`) }).first().click();
  await page.locator("main form").waitFor();
}

/** Saves the open form, and waits for the list. */
export async function saveTopic(page, button = "Save") {
  await tap(page, button);
  await page.getByRole("heading", { name: "House rules", level: 1 }).waitFor();
}

/** Sets a modifier of the pike and shot system. */
export async function setAmount(page, site, modifier, amount, control = "Amount") {
  await page.goto(`${site.url}#/s/pike-and-shot/house`);
  await openTopic(page, modifier);
  await page.getByLabel(control, { exact: true }).fill(amount);
  await saveTopic(page);
}

/** Replaces the editor's text at one stroke, as a paste does. */
export function paste(page, text) {
  return page.getByLabel("The pack, in TOML").evaluate((box, text) => {
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, text);
}

/** Writes a pack in the editor, and saves it. */
export async function savePack(page, site, text) {
  await page.goto(`${site.url}#/editor`);
  await paste(page, text);
  await tap(page, "Save as my system");
  await see(page, "Saved, and in your list");
}

export async function shareLink(page) {
  await tap(page, "Share");
  return page.getByLabel("Link", { exact: true }).inputValue();
}

/** The name and text of the file that a button offers. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, button)]);
  return { name: download.suggestedFilename(), text: await readFile(await download.path(), "utf8") };
}

/** The words that a drop-down list shows. */
export const shownIn = (list) => list.evaluate((list) => list.selectedOptions[0]?.text);

/** Has storage refuse every write, in each page that loads from here on. */
export const fillStorage = (page) =>
  page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });

/** The changes stored for a system. */
export const storedChanges = (page, system) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? "{}").changes, `steady:house:${system}`);

/** The tutorial's pack. */
export const TUTORIAL = [
  ...(await readFile(new URL("../../../docs/tutorial.md", import.meta.url), "utf8")).matchAll(/```toml\n(.*?)```/gs),
]
  .map((block) => block[1])
  .join("\n");
