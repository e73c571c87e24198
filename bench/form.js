// What a tap costs on the busiest form, and what many rolls leave in memory.
import { quantile, slowPhone, verdict } from "./figures.js";

const BUSIEST = "#/s/nhwc/morale";
const FRAME = 1000 / 60;

/** Runs in the page: taps each control in turn, five a second, and times it to the end of the layout that follows. */
async function timeTaps() {
  const times = [];
  for (let tap = 0; tap < 200; tap += 1) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 200)));
    const controls = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.controls [aria-pressed="false"]'));
    const control = controls[(tap * 7) % controls.length];
    // Observers hear of a change only once Yew's whole render has returned.
    const drawn = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    const start = performance.now();
    control.click();
    await drawn;
    document.querySelector(".need")?.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./figures.js").Row[]>}
 */
export async function taps(browser, site) {
  const { page, close } = await slowPhone(browser, {});
  await page.goto(site + BUSIEST);
  await page.waitForSelector(".need");
  const time = quantile(await page.evaluate(timeTaps), 0.95);
  await close();
  const figure = `${time.toFixed(1)} ms, ${(time / FRAME).toFixed(2)} frames`;
  return [{ what: "Tap to updated odds, 95th percentile", figure, beside: "one 60 Hz frame: 16.7 ms", verdict: verdict(time / FRAME, 1, 0.5) }];
}

/**
 * Runs in the page.
 * @param {number} count
 */
async function roll(count) {
  for (let done = 0; done < count; done += 1) {
    /** @type {HTMLElement} */ (document.querySelector(".roll")).click();
    await (done % 20 ? null : new Promise((resolve) => setTimeout(resolve)));
  }
  await new Promise((resolve) => setTimeout(resolve, 1000));
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} site
 * @returns {Promise<import("./figures.js").Row[]>}
 */
export async function memory(browser, site) {
  const { page, devtools, close } = await slowPhone(browser, { cpu: 1 });
  await page.goto(site + BUSIEST);
  await page.waitForSelector(".need");

  /** @param {number} count */
  async function after(count) {
    await page.evaluate(roll, count);
    // With the result closed, the page is the same whatever was thrown last.
    await page.evaluate(() => /** @type {HTMLElement} */ (document.querySelector(".close")).click());
    await page.waitForTimeout(200);
    await devtools.send("HeapProfiler.collectGarbage");
    await devtools.send("HeapProfiler.collectGarbage");
    const { result } = await devtools.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
    const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: String(result.objectId) });
    const sum = "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0) }";
    const wasm = await devtools.send("Runtime.callFunctionOn", { objectId: objects.objectId, functionDeclaration: sum });
    const { usedSize } = await devtools.send("Runtime.getHeapUsage");
    return { wasm: Number(wasm.result.value), heap: usedSize, nodes: (await devtools.send("Memory.getDOMCounters")).nodes };
  }

  const [few, many] = [await after(100), await after(9900)];
  await close();
  /** @param {typeof few} held */
  const print = ({ wasm, heap, nodes }) => `wasm ${Math.round(wasm / 1000)} kB, JS heap ${Math.round(heap / 1000)} kB, ${nodes} DOM nodes`;
  // The JavaScript heap also holds the code that the engine compiles as it warms up.
  const grew = many.wasm > few.wasm || many.nodes > few.nodes || many.heap > few.heap * 1.1;
  return [{ what: "Memory after 10,000 rolls", figure: print(many), beside: `after 100: ${print(few)}`, verdict: grew ? "MISSED" : "met" }];
}
