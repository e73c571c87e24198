// The download budgets. 1 kB is 1,000 bytes, after Brotli at its highest quality.
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";

/**
 * The files that a first visit fetches before it can roll: the page, all that its tags name, a pack, and the script for
 * offline use, which it asks for once the app has started.
 * @param {string} dist
 * @param {string} [system] The one with the largest pack, unless given.
 */
export function firstRollFiles(dist, system) {
  const version = `v/${readdirSync(join(dist, "v"))[0]}/`;
  const folder = `${version}packs/`;
  /** @param {string} name */
  const length = (name) => statSync(join(dist, folder, name)).size;
  const pack = system ? `${system}.json` : readdirSync(join(dist, folder)).sort((a, b) => length(b) - length(a))[0];
  const page = readFileSync(join(dist, "index.html"), "utf8");
  const tags = page.match(/<(?:link|script)\b[^>]*>/g) ?? [];
  // Safari fetches its icon only when the app is added to the home screen.
  const fetched = tags.filter((tag) => !tag.includes("apple-touch-icon"));
  const named = fetched.flatMap((tag) => /(?:href|src)="([^"]+)"/.exec(tag)?.[1] ?? []);
  return ["index.html", ...named, folder + pack, `${version}pwa.js`];
}

/**
 * The service worker, and the files that it caches.
 * @param {string} dist
 */
export function offlineFiles(dist) {
  const worker = readFileSync(join(dist, "sw.js"), "utf8");
  const cached = [...worker.matchAll(/\bpath:"([^"]+)"/g)].map((match) => match[1]);
  if (!cached.includes("offline.html")) throw new Error("Could not find the list of files in sw.js.");
  return ["sw.js", ...cached];
}

/**
 * Prints both tables, and returns whether both totals are within budget.
 * @param {string} dist
 */
function report(dist) {
  /** @type {Map<string, number>} */
  const sizes = new Map();
  /** @param {string} file */
  const size = (file) => {
    const bytes = sizes.get(file) ?? brotliCompressSync(readFileSync(join(dist, file))).length;
    sizes.set(file, bytes);
    return bytes;
  };
  /** @param {number} bytes */
  const kB = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} kB`;

  const budgets = [
    { title: "To the first roll", files: firstRollFiles(dist), limit: 200_000 },
    { title: "Cached for offline use", files: offlineFiles(dist), limit: 750_000 },
  ];
  const verdicts = budgets.map(({ title, files, limit }) => {
    console.log(`${title} (Brotli)`);
    for (const file of files.sort((a, b) => size(b) - size(a))) console.log(`${kB(size(file))}  ${file}`);
    const total = files.reduce((sum, file) => sum + size(file), 0);
    console.log(`${kB(total)}  in all, ${total > limit ? "OVER" : "within"} the budget of ${limit / 1000} kB\n`);
    return total <= limit;
  });
  return verdicts.every(Boolean);
}

if (process.argv[1] === fileURLToPath(import.meta.url) && !report("dist")) process.exitCode = 1;
