import { once } from "./once.js";
import { Silence, fetchInTime, inTime } from "./patience.js";

/**
 * The engine's files on a web host.
 * @param {string} folder The absolute URL of one version's folder, which is two below the app's.
 * @param {Record<string, RequestInit>} [options] How to fetch a file, by its name.
 * @returns {import("./contract.js").Source}
 */
export function hostedSource(folder, options = {}) {
  return {
    base: new URL("../../", folder).href,
    file: (name) => download(folder + name, options[name]),
    glue: {
      app: importer(`${folder}app.js`),
      widget: importer(`${folder}widget.js`),
      workshop: importer(`${folder}workshop.js`),
    },
  };
}

/**
 * @param {string} url
 * @param {RequestInit | undefined} options
 */
async function download(url, options) {
  const disk = url.startsWith("file:") && globalThis.process?.getBuiltinModule?.("node:fs");
  if (disk) return new Response(disk.readFileSync(new URL(url)));

  const response = await fetchInTime(url, (signal) => fetch(url, { ...options, signal })).catch((cause) => {
    throw explained(url, cause);
  });
  // Some hosts answer every unknown address with their home page.
  if (!response.ok || response.headers.get("content-type")?.startsWith("text/html")) {
    const answer = response.ok ? "a web page" : `error ${response.status}`;
    throw new Error(
      `The server sent ${answer} in place of ${url}. If Steady has just been updated, reload in a few minutes. ` +
        "Otherwise its whole folder needs uploading again.",
    );
  }
  return response;
}

/**
 * Gives a function that imports a script, and that tries afresh after a failure.
 * @param {string} url
 */
export function importer(url) {
  let failures = 0;
  // Browsers remember a failed import, so each retry has an address of its own.
  return once(() =>
    inTime(url, import(failures ? `${url}?retry=${failures}` : url)).catch((cause) => {
      failures += 1;
      throw explained(url, cause);
    }),
  );
}

/**
 * Browsers don't tell a script why a request failed, so this names each cause that is possible here.
 * @param {string} url
 * @param {unknown} cause
 */
function explained(url, cause) {
  if (cause instanceof Silence) return cause;
  const { origin } = new URL(url);
  const cors =
    origin === globalThis.origin ? " and" : ` that ${origin} sends Access-Control-Allow-Origin (CORS), and`;
  return new Error(
    `Could not fetch ${url}. Check your connection. If you run this site, check that the file is there,${cors} ` +
      `that the page's Content Security Policy allows ${origin} in script-src and connect-src.`,
    { cause },
  );
}
