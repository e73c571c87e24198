/**
 * A row of the benchmark's table.
 * @typedef {{ what: string, figure: string, beside: string, verdict: string }} Row
 * @typedef {{ cpu?: number, slowLine?: boolean }} Conditions
 */

/**
 * The value below which `share` of the samples lie.
 * @param {number[]} samples
 * @param {number} share
 */
export function quantile(samples, share) {
  const sorted = [...samples].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/**
 * Judges a figure of which less is better.
 * @param {number} figure
 * @param {number} must
 * @param {number} [aim]
 */
export function verdict(figure, must, aim) {
  if (figure > must) return "MISSED";
  return aim === undefined ? "met" : figure <= aim ? "aim met" : "met, short of the aim";
}

/**
 * A phone-sized page with nothing cached, on a slow processor and, if asked, a slow line.
 * @param {import("playwright-core").Browser} browser
 * @param {Conditions} conditions
 */
export async function slowPhone(browser, conditions) {
  const context = await browser.newContext({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
  const page = await context.newPage();
  return { page, devtools: await slowDown(page, conditions), close: () => context.close() };
}

/**
 * @param {import("playwright-core").Page} page
 * @param {Conditions} conditions
 */
export async function slowDown(page, { cpu = 4, slowLine = false }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: cpu });
  if (slowLine) {
    await devtools.send("Network.enable");
    const line = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
    await devtools.send("Network.emulateNetworkConditions", line);
  }
  return devtools;
}
