// Films the QR codes that one page shows, for Chromium's fake camera to play to another.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Chromium plays such a film at this many frames a second, over and over. */
const FRAME_RATE = 30;
/** A phone held across a table: turned, leaning back, a little out of focus and washed out. */
const HELD = "transform: perspective(900px) rotateX(14deg) rotateY(-18deg) rotate(9deg) scale(1.45); filter: blur(0.8px) contrast(0.7)";

/** A camera's film, and the flags that have Chromium play it. Chromium reads it each time that a page opens the camera. */
export function fakeCamera() {
  const folder = mkdtempSync(join(tmpdir(), "steady-camera-"));
  const file = join(folder, "film.mjpeg");

  /**
   * Films a whole round of the codes on a page, each for as long as the page showed it. Gives the version of each.
   * @param {import("playwright-core").Page} page
   */
  async function film(page) {
    const shown = await page.getByRole("img", { name: "QR code of the link" }).evaluate(watchRound);
    const set = await page.context().browser().newPage({ viewport: { width: 1280, height: 720 } });
    const frames = [];
    for (const { svg, width, milliseconds } of shown) {
      await set.setContent(`<body style="display: grid; place-items: center; height: 720px; margin: 0; background: #555">
        <div style="width: ${width}px; padding: 14px; background: #f6f1e7; ${HELD}">${svg}</div>`);
      const picture = await set.screenshot({ type: "jpeg", quality: 70 });
      frames.push(...Array(Math.round((milliseconds / 1000) * FRAME_RATE)).fill(picture));
    }
    await set.close();
    writeFileSync(file, Buffer.concat(frames));
    return shown.map(({ modules }) => (modules - 17) / 4);
  }

  const flags = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${file}`];
  return { film, flags, discard: () => rmSync(folder, { recursive: true }) };
}

/** Runs in the page. A lone code never changes. */
async function watchRound(code) {
  const look = () => ({ svg: code.outerHTML, width: code.clientWidth, modules: code.viewBox.baseVal.width - 8 });
  const changed = () => new Promise((resolve) => new MutationObserver(resolve).observe(code, { attributes: true, subtree: true }));
  const count = Number(/ of (\d+)/.exec(code.parentElement.textContent)?.[1] ?? 1);
  if (count === 1) return [{ ...look(), milliseconds: 1000 }];
  const round = [];
  for (await changed(); round.length < count; ) {
    const [seen, since] = [look(), performance.now()];
    await changed();
    round.push({ ...seen, milliseconds: performance.now() - since });
  }
  return round;
}
