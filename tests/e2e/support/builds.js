import { createHash } from "node:crypto";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./server.js";

/** The built version's folder, such as "v/0123456789ab/". */
export const ASSETS = `v/${readdirSync(join(DIST, "v"))[0]}/`;

/** The packs of the built site, as plain data. */
export const PACKS = JSON.parse(readFileSync(join(DIST, ASSETS, "packs.json"), "utf8")).packs;

/**
 * Server options for the build that would follow from renaming a system. It has a new folder and new digests,
 * and the old folder is gone. Deriving it from the built site spares a second compilation.
 * @param {string} system
 * @param {string} name
 * @param {(files: Record<string, string | Buffer>, assets: string) => void} [alter] Changes more, before the digests are made.
 */
export function nextBuild(system, name, alter) {
  const digest = createHash("sha256").update(name).digest("hex").slice(0, 12);
  const assets = `v/${digest}/`;
  const files = {};
  for (const path of readdirSync(DIST, { recursive: true })) {
    if (!statSync(join(DIST, path)).isFile()) continue;
    const contents = readFileSync(join(DIST, path));
    const isText = /\.(html|js|json)$/.test(path);
    files[path.replace(ASSETS, assets)] = isText ? String(contents).replaceAll(ASSETS, assets) : contents;
  }

  const bundle = JSON.parse(files[`${assets}packs.json`]);
  bundle.packs.find((pack) => pack.id === system).name = name;
  files[`${assets}packs.json`] = JSON.stringify(bundle);
  alter?.(files, assets);

  const integrity = (path) => `sha256-${createHash("sha256").update(files[path]).digest("base64")}`;
  files["sw.js"] = files["sw.js"]
    .replace(/"[0-9a-f]{12}"/, `"${digest}"`)
    .replace(/(path:"([^"]+)",integrity:")[^"]+/g, (_, start, path) => start + integrity(path));
  return { root: join(DIST, "nothing"), files, assets };
}

/**
 * Server files under which a page keeps the host that it gives the wasm, as `window.steadyHost`.
 * No input makes the app panic, so tests of what follows a panic report one through it.
 */
export function exposeHost() {
  const files = { "index.html": withoutInlineScript() };
  for (const name of ["app", "widget"]) {
    files[`${ASSETS}real-${name}.js`] = readFileSync(join(DIST, ASSETS, `${name}.js`));
    files[`${ASSETS}${name}.js`] = `
      import { bindings as real } from "./real-${name}.js";
      export * from "./real-${name}.js";
      export function bindings() {
        const wasm = real();
        return { ...wasm, setHost: (host) => wasm.setHost(window.steadyHost = host) };
      }`;
  }
  return files;
}

/** The app's page as a strict policy leaves it, so that it fetches its glue. */
export function withoutInlineScript() {
  return readFileSync(join(DIST, "index.html"), "utf8").replace(/<script>.*?<\/script>/s, "");
}
