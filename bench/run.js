// Prints the table in docs/performance.md. scripts/bench builds the site and fetches the peers first.
import { cpus } from "node:os";
import { fakeCamera } from "../tests/e2e/support/camera.js";
import { launch } from "../tests/e2e/support/chromium.js";
import { DIST, serve } from "../tests/e2e/support/server.js";
import { memory, taps } from "./form.js";
import { game } from "./game.js";
import { installed, loading } from "./loading.js";
import { merge } from "./merge.js";
import { odds } from "./odds.js";
import { peerFiles } from "./peers.js";
import { sizes } from "./sizes.js";

const [peers, ...only] = process.argv.slice(2);
const camera = fakeCamera();
const [site, browser] = await Promise.all([serve({ brotli: true, files: peerFiles(`${peers}/bare`) }), launch(camera.flags)]);
const parts = {
  sizes: () => sizes(browser, site, DIST, `${peers}/node_modules`),
  loading: () => loading(browser, site.url),
  installed: () => installed(browser, site.url),
  odds: () => odds(browser, site.url, `${peers}/python/bin/python`),
  taps: () => taps(browser, site.url),
  game: () => game(browser, site.url),
  merge: () => merge({ browser, film: camera.film }, site.url),
  memory: () => memory(browser, site.url),
};

try {
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
  console.log("| What | Steady | Beside | Target |\n|---|---|---|---|");
  for (const [name, measure] of Object.entries(parts)) {
    if (only.length > 0 && !only.includes(name)) continue;
    for (const row of await measure()) console.log(`| ${row.what} | ${row.figure} | ${row.beside} | ${row.verdict} |`);
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
  camera.discard();
}
