import { element } from "../loader/dom.js";

/** The type scale of styles/core, in em. */
const SIZES = [0.6875, 0.75, 0.8125, 0.875, 0.9375, 1, 1.125, 1.2, 1.25, 1.3, 1.5, 1.625, 1.75];
const FACES = [[400, "sans"], [600, "sans"], [700, "sans"], [700, "serif"]];

/**
 * Has the browser find the app's fonts while the wasm is still on its way and the processor is idle. Left to the
 * first screen, that takes a quarter of the time between the wasm's arrival and the first tap.
 */
export function prepareFonts() {
  const samples = FACES.flatMap(([weight, family]) =>
    SIZES.map((size) => {
      const sample = element("button", {}, "Roll 2D6 −1 ☆×→");
      sample.style.font = `${weight} ${size}em var(--${family})`;
      return sample;
    }),
  );
  const proof = element("div", {}, ...samples);
  document.body.append(proof);
  proof.getBoundingClientRect();
  proof.remove();
}
