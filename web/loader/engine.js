import { once } from "./once.js";
import { loadPacks } from "./packs.js";
import { joinStreams } from "./streams.js";

/**
 * @typedef {import("./contract.js").Source} Source
 * @typedef {import("./contract.js").Starters} Starters
 */

/**
 * Starts a new instance of the app's wasm or the widget's. Its workshop starts when first asked for.
 * Rejects with an error whose message can be shown as it is.
 * @template {keyof Starters} Name
 * @param {Source} source
 * @param {Name} name
 * @param {import("./contract.js").Surroundings} surroundings
 * @param {boolean | string} [packs] `true` to fetch every pack now, or the id of the one to start with.
 */
export async function startEngine(source, name, surroundings, packs = false) {
  if (typeof WebAssembly !== "object") {
    throw new Error("Rolling needs WebAssembly, which is switched off in this browser, as it is in Lockdown Mode.");
  }
  const [[module, { bindings, coreCss, workshopCss }], { bundle, fetchPacks }] = await Promise.all([
    loadStarter(source, name),
    loadPacks(source, packs),
  ]);
  /** @type {import("./contract.js").Host} */
  const host = {
    ...surroundings,
    bundle,
    base: source.base,
    fetchPacks: (id, done) => void fetchPacks(id).then(() => done(), (error) => done(error.message)),
  };
  const wasm = await instantiate(bindings(), module, host);

  const loadWorkshop = once(async () => {
    const [module, glue] = await Promise.all([
      compile(source, "workshop.wasm"),
      source.glue.workshop(),
      fetchPacks(),
    ]);
    return { ...glue, workshop: await instantiate(glue.bindings(), module, host) };
  });
  return { wasm, coreCss, workshopCss, fetchPacks, loadWorkshop };
}

/**
 * A small wasm, and the glue that fits it. The service worker answers for each with the workshop's (see whole.js).
 * In a page that it has taken over part-way, only one may have come from it, and the other must then follow.
 * @template {keyof Starters} Name
 * @param {Source} source
 * @param {Name} name
 * @returns {Promise<[WebAssembly.Module, import("./contract.js").Glue<Starters[Name]>]>}
 */
async function loadStarter(source, name) {
  /** @type {{ [Key in keyof Starters]: () => Promise<import("./contract.js").Glue<Starters[Key]>> }} */
  const loaders = source.glue;
  const [module, glue] = await Promise.all([compile(source, `${name}.wasm`), loaders[name]()]);
  const wasmIsWhole = WebAssembly.Module.exports(module).some((entry) => entry.name === "parsePack");
  const glueIsWhole = "workshopCss" in glue;
  if (wasmIsWhole === glueIsWhole) return [module, glue];
  return wasmIsWhole ? [module, await source.glue.workshop()] : [await compile(source, "workshop.wasm"), glue];
}

/**
 * @template {import("./contract.js").Bindings} T
 * @param {T} bindings
 * @param {WebAssembly.Module} module
 * @param {import("./contract.js").Host} host
 */
async function instantiate(bindings, module, host) {
  await bindings.default({ module_or_path: module });
  bindings.setHost(host);
  return bindings;
}

/**
 * @param {Source} source
 * @param {string} name
 */
async function compile(source, name) {
  const response = await source.file(name);
  try {
    // Streaming is quicker, but is refused unless the server names the type exactly.
    const module =
      response.headers.get("content-type") === "application/wasm"
        ? await WebAssembly.compileStreaming(response)
        : await WebAssembly.compile(await response.arrayBuffer());
    const joined = joinStreams(module);
    return joined ? await WebAssembly.compile(joined) : module;
  } catch (cause) {
    const message = /Content.Security.Policy|CSP|unsafe-eval/i.test(String(cause))
      ? "This page's Content Security Policy blocks WebAssembly. It needs 'wasm-unsafe-eval' in script-src."
      : `${name} did not arrive whole, or this browser can't run it (${cause}).`;
    throw new Error(message, { cause });
  }
}
