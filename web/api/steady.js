// The JavaScript API. Its types, and the contract of each function, are in steady-api.d.ts.
import { assets } from "built:assets";
import { startEngine } from "../loader/engine.js";
import { once } from "../loader/once.js";
import { hostedSource } from "../loader/source.js";

/** @type {typeof import("./steady-api.js").load} */
export const load = once(async () => {
  const source = hostedSource(new URL(assets, import.meta.url).href);
  /** @type {import("../loader/contract.js").Surroundings} */
  const surroundings = {
    panic(message) {
      throw new Error(`Steady failed: ${message}`);
    },
  };
  const { wasm, loadWorkshop } = await startEngine(source, "widget", surroundings, true);

  return {
    systems: () => wasm.systems(),
    describe: (system) => wasm.describe(text(system, "a system's id")),
    odds: (test) => wasm.odds(test),
    resolve: (test) => wasm.resolve(test),
    forecast: (test, repeats) => wasm.forecast(test, repeats),

    async addPack(toml) {
      text(toml, "a pack");
      const { workshop } = await loadWorkshop();
      return wasm.addPack(workshop.parsePack(toml));
    },

    async readRoster(system, input) {
      const pack = wasm.packData(text(system, "a system's id"));
      const roster = typeof input === "string" ? input : bytes(input);
      const { workshop } = await loadWorkshop();
      return workshop.readRoster(pack, roster);
    },
  };
});

/**
 * The wasm's glue would take anything for a string, and fail obscurely.
 * @param {unknown} value
 * @param {string} what
 */
function text(value, what) {
  if (typeof value === "string") return value;
  throw new TypeError(`${what} must be a string, not ${value === null ? "null" : typeof value}`);
}

/** @param {unknown} input */
function bytes(input) {
  if (input instanceof ArrayBuffer) return new Uint8Array(input);
  if (ArrayBuffer.isView(input)) return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  throw new TypeError("a roster must be a string, an ArrayBuffer or a Uint8Array");
}
