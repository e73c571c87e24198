// Bytes after Brotli: what a browser really fetches on the way to a roll, and what is kept for offline use.
import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { offlineFiles } from "../scripts/size.js";
import { slowPhone, verdict } from "./figures.js";

/** The three scripts that a page needs in order to use rpg-dice-roller. */
const ROLLER = [
  "@dice-roller/rpg-dice-roller/lib/umd/bundle.min.js",
  "mathjs/lib/browser/math.js",
  "random-js/dist/random-js.umd.min.js",
];

/** @param {string[]} paths */
const kilobytes = (paths) => paths.reduce((sum, path) => sum + brotliCompressSync(readFileSync(path)).length, 0) / 1000;

/**
 * @param {import("playwright-core").Browser} browser
 * @param {{ url: string, requests: string[] }} site
 * @param {string} dist
 * @param {string} modules The folder that rpg-dice-roller is installed in.
 * @returns {Promise<import("./figures.js").Row[]>}
 */
export async function sizes(browser, site, dist, modules) {
  /** @type {(address: string, system?: RegExp) => Promise<string[]>} */
  const fetchedToRoll = async (address, system) => {
    const { page, close } = await slowPhone(browser, { cpu: 1 });
    site.requests.length = 0;
    await page.goto(site.url + address);
    if (system) await page.getByRole("link", { name: system }).click();
    await page.getByRole("button", { name: "Roll" }).click();
    await page.waitForSelector(".result");
    await close();
    const folder = new URL(site.url).pathname;
    return [...new Set(site.requests.filter((path) => path.startsWith(folder)).map((path) => path.slice(folder.length) || "index.html"))];
  };
  const lists = [await fetchedToRoll("", /^NHWC/), await fetchedToRoll("embed.html?system=nhwc"), offlineFiles(dist)];
  const [first, embed, offline] = lists.map((files) => kilobytes(files.map((file) => `${dist}/${file}`)));
  return [
    {
      what: "Bytes to the first roll",
      figure: `${first.toFixed(1)} kB`,
      beside: `rpg-dice-roller 5.5.1: ${kilobytes(ROLLER.map((file) => `${modules}/${file}`)).toFixed(1)} kB`,
      verdict: verdict(first, 200, 150),
    },
    { what: "Bytes to the first roll, in an embed", figure: `${embed.toFixed(1)} kB`, beside: "", verdict: verdict(embed, 200, 150) },
    { what: "Everything cached for offline use", figure: `${offline.toFixed(1)} kB`, beside: "", verdict: verdict(offline, 750, 500) },
  ];
}
