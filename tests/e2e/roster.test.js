import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible, setUp } from "./support/chromium.js";

const { site, phone } = await setUp();

test("the API reads text, buffers and views, and refuses what is too large", async (t) => {
  const page = await phone(t, site.url);
  const found = await page.evaluate(async () => {
    const steady = await (await import("./steady.js")).load();
    const read = (input, system = "pike-and-shot") => steady.readRoster(system, input).catch((error) => error.message);
    const text = "Army list\r\nName;Side;Grade\r\nJäger;King;VETERAN\r\n\r\nBand;;green\r\n";
    const bytes = new TextEncoder().encode(text);
    const padded = Uint8Array.of(1, 1, ...bytes, 1);
    const forms = [
      text,
      bytes.buffer,
      new DataView(padded.buffer, 2, bytes.length),
      Uint16Array.from(`\ufeff${text}`, (letter) => letter.charCodeAt(0)),
      Uint8Array.from(text, (letter) => letter.charCodeAt(0)),
    ];
    return {
      rosters: await Promise.all(forms.map((form) => read(form))),
      refusals: [await read(new Uint8Array(60e6)), await read("é".repeat(3e6)), await read(7), await read("", "pike")],
      plain: await read("name\nBand"),
      typed: (await read("name,type,formation\nBand,Foot,Left")).units,
      leader: (await read("L 4 3 0 Marshal Mortier", "nhwc")).units[0].name,
      large: (await read(`name,grade\n${`${"x".repeat(995)},raw\n`.repeat(5000)}`)).units.length,
    };
  });

  const fields = { arm: "foot", grade: "trained", status: "steady", casualty_markers: 0 };
  for (const roster of found.rosters) {
    assert.deepEqual(roster, {
      units: [
        { name: "Jäger", side: "King", fields: { ...fields, grade: "veteran" } },
        { name: "Band", side: "King", fields },
      ],
      problems: [{ row: 5, column: "C", message: '"green" was not read: Grade (grade) must be one of raw, trained, veteran.' }],
      notes: [
        { rows: [1], message: "What stands above the headings is left out." },
        { rows: [5], message: "The side is blank, so it is “King”, as above." },
      ],
    });
  }
  assert.deepEqual(found.plain, { units: [{ name: "Band", side: "", fields }], problems: [] });
  assert.deepEqual(found.typed, [{ name: "Band", side: "", fields, type: "foot", formation: "Left" }]);
  [/5 MB/, /5 MB/, /must be a string/, /unknown system "pike"/].forEach((cause, at) => assert.match(found.refusals[at], cause));
  assert.deepEqual([found.leader, found.large], ["Marshal Mortier", 5000]);
});

/** Starts a game and opens its spreadsheet panel. */
async function panel(t, system, options) {
  const page = await phone(t, `${site.url}#/games/new/${system}`, options);
  await press(page, "From a spreadsheet");
  return page;
}

/** Presses by keyboard, which is never taken for half of a double tap. */
const press = (page, name) => page.getByRole("button", { name, exact: true }).press("Enter");

const pick = (page, buffer) => page.getByLabel("Choose a CSV file").setInputFiles({ name: "army.csv", mimeType: "text/csv", buffer });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await file.path());
}

test("a file is previewed with its problems, added, kept, and exported with no formula", async (t) => {
  const page = await panel(t, "pike-and-shot");
  const rows = ["Name;Side;Grade", "Jäger <b>1</b>;King;veteran", "=1+1;king;green", "Band;Parliament;RAW"];
  await pick(page, Buffer.from(rows.join("\r\n"), "latin1"));
  await page.getByText("Read 3 units, with 1 problem.").waitFor();
  assert.match(await page.getByLabel("Problems").textContent(), /^Row 3, column C: "green"/);
  assert.match(await page.getByLabel("Units read").textContent(), /^Jäger <b>1<\/b>King.*Grade: Veteran/);

  await press(page, "Add 3 units as shown");
  await page.reload();
  await page.getByText("Jäger <b>1</b>", { exact: true }).waitFor();
  await press(page, "Add units");
  await press(page, "From a spreadsheet");
  const exported = await download(page, "Export these units");
  assert.deepEqual(exported.toString().split("\r\n"), [
    "\ufeffname,side,arm,grade,status,casualty_markers,type,formation,quantity",
    "Jäger <b>1</b>,King,foot,veteran,steady,0,,,1",
    "'=1+1,King,foot,trained,steady,0,,,1",
    "Band,Parliament,foot,raw,steady,0,,,1",
    "",
  ]);
  await pick(page, exported);
  await page.getByText("Read 3 units, with 0 problems.").waitFor();
  await page.getByLabel("Units read").getByText("=1+1", { exact: true }).waitFor();
});

test("the template reads back, and pasted lines of an order of battle become leaders", async (t) => {
  const page = await panel(t, "nhwc");
  await pick(page, await download(page, "Download a template"));
  await page.getByText(/^Read [1-9].* with 0 problems/).waitFor();
  await page.getByLabel("Or paste the cells").fill("L 4 3 0 Marshal Mortier\nL 5 6 0 Marshal Ney");
  await press(page, "Add 2 units");
  await page.getByText("Marshal Ney", { exact: true }).waitFor();
});

test("what can't be taken is refused with its cause, and the paste is kept", async (t) => {
  const page = await panel(t, "pike-and-shot");
  await pick(page, Buffer.alloc(6e6, "a"));
  await page.getByRole("alert").getByText(/too large.*5 MB/).waitFor();
  await pick(page, Buffer.from("PK\x03\x04"));
  await page.getByText(/Save the sheet as CSV/).waitFor();

  const crowd = `name\n${"Foot\n".repeat(1001)}`;
  // A paste is one event, where `fill` would send one for each line.
  await page.getByLabel("Or paste the cells").evaluate((box, text) => {
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
  }, crowd);
  await press(page, "Add 1001 units");
  await page.getByRole("dialog").getByText(/1000 units at most/).waitFor();
  assert.equal(await page.getByLabel("Or paste the cells").inputValue(), crowd);

  await pick(page, Buffer.from("name\nHorse"));
  await page.getByText("Read 1 unit, with 0 problems.").waitFor();
  assert.equal(await page.getByLabel("Or paste the cells").inputValue(), "");
});

test("an army list is explained, outlasts a reload and the file picker, and is added from a short screen", async (t) => {
  const page = await panel(t, "pike-and-shot", { viewport: { width: 390, height: 664 }, locale: "de-DE" });
  const list = "Army of the West\n1st Brigade\nFOOT\n3 x Bluecoats (115)\nHORSE\n2 x Cuirassiers (145)\nTotal: 635 points";
  await page.getByLabel("Or paste the cells").fill(list);
  await page.reload();
  await press(page, "From a spreadsheet");
  await page.getByLabel("Choose a CSV file").dispatchEvent("cancel", { bubbles: true });
  assert.match(await page.getByLabel("How it was read").innerText(), /Row 1: “Army of the West” is taken for a title[^]*Row 7: “Total/);
  await press(page, "Read the titles and headings as units");
  await page.getByText("Read 9 units").waitFor();
  await press(page, "Read the titles and headings as units");

  const isUncovered = await page.getByRole("button", { name: "Add 5 units" }).evaluate((button) => {
    button.closest("dialog").querySelector(".lede").scrollIntoView({ block: "end" });
    const { left, top, right, bottom } = button.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => document.elementFromPoint((left + right) / 2, y) === button);
  });
  assert(isUncovered);
  await press(page, "Add 5 units");
  await page.getByText("1st Brigade", { exact: true }).waitFor();

  await press(page, "Add units");
  await press(page, "From a spreadsheet");
  assert.equal(await page.getByLabel("Or paste the cells").inputValue(), "");
  assert.match(String(await download(page, "Export these units")), /\nCuirassiers 2;Red;horse;trained;steady;0;horse;1st Brigade;1/);
  await press(page, /^Download with semicolons/);
  assert.match(String(await download(page, "Download a template")), /^\ufeffname,side,/);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the panel is accessible in ${colorScheme}`, async (t) => {
    const page = await panel(t, "pike-and-shot", { colorScheme, viewport: { width: 320, height: 640 } });
    await page.getByLabel("Or paste the cells").fill(`name\tgrde\n${"W".repeat(80)}\traw`);
    await page.getByLabel("Problems").waitFor();
    await assertAccessible(page);
  });
}

test("a pack's file is decoded as a roster's is", async (t) => {
  const page = await phone(t, `${site.url}#/open`);
  const pack = await readFile(new URL("../fixtures/rosters/pack.toml", import.meta.url), "utf8");
  const buffer = Buffer.from(`\ufeff${pack.replace('"Muster"', '"Jägers"').replaceAll("\n", "\r")}`, "utf16le");
  await page.getByLabel("Or a file", { exact: true }).setInputFiles({ name: "muster.toml", mimeType: "text/plain", buffer });
  await page.getByText("Jägers").first().waitFor();
  assert.deepEqual(await page.getByRole("alert").allTextContents(), []);
});
