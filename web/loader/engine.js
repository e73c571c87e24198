import { once } from "./once.js";

/**
 * @typedef {import("./contract.js").Source} Source
 * @typedef {Awaited<ReturnType<typeof startEngine>>} Engine
 */

/**
 * Starts a new instance of the app's wasm. Its workshop starts when first asked for.
 * Rejects with an error whose message can be shown as it is.
 * @param {Source} source
 * @param {import("./contract.js").Surroundings} surroundings
 */
export async function startEngine(source, surroundings) {
  if (typeof WebAssembly !== "object") {
    throw new Error("Rolling needs WebAssembly, which is switched off in this browser, as it is in Lockdown Mode.");
  }
  const [module, bundle, { bindings, coreCss }] = await Promise.all([
    compile(source, "app.wasm"),
    source.file("packs.json").then((response) => response.json()),
    source.app(),
  ]);
  const host = { ...surroundings, bundle, base: source.base };
  const app = await instantiate(bindings(), module, host);

  const loadWorkshop = once(async () => {
    const [module, { bindings, services, workshopCss }] = await Promise.all([
      compile(source, "workshop.wasm"),
      source.workshop(),
    ]);
    return { workshop: await instantiate(bindings(), module, Object.assign(host, services)), workshopCss };
  });
  return { app, coreCss, loadWorkshop };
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
    return response.headers.get("content-type") === "application/wasm"
      ? await WebAssembly.compileStreaming(response)
      : await WebAssembly.compile(await response.arrayBuffer());
  } catch (cause) {
    const message = /Content.Security.Policy|CSP|unsafe-eval/i.test(String(cause))
      ? "This page's Content Security Policy blocks WebAssembly. It needs 'wasm-unsafe-eval' in script-src."
      : `${name} did not arrive whole, or this browser can't run it (${cause}).`;
    throw new Error(message, { cause });
  }
}
