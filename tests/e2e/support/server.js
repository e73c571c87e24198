import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";

/** The built site: `$STEADY_DIST`, or dist/. */
export const DIST = process.env.STEADY_DIST ?? fileURLToPath(new URL("../../../dist", import.meta.url));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} ServerOptions Read at each request, so a test may change `server.options` as it goes.
 * @property {string} [root] The folder to serve. The built site, unless given.
 * @property {string} [folder] Where it is served. "/club/steady/", unless given.
 * @property {boolean} [brotli] Compress at the highest quality, as a good host does.
 * @property {boolean} [cors] Send `Access-Control-Allow-Origin: *`.
 * @property {Record<string, string>} [headers] Sent with every response.
 * @property {Record<string, string>} [types] MIME types by extension, such as `{ ".wasm": "text/plain" }`.
 * @property {Record<string, string | Buffer>} [files] More files, by path below the folder. They beat `root`'s.
 * @property {(path: string, response: import("node:http").ServerResponse) => unknown} [intercept]
 *   Sees each request first, by its path from the origin, and returns something truthy if it has dealt with it.
 */

/**
 * Starts a static host on a free port of 127.0.0.1. Each server is an origin of its own.
 * `url` is the folder's address, and `requests` lists the paths asked for.
 * `close` also drops open connections, so afterwards the site is really unreachable.
 * @param {ServerOptions} options
 */
export async function serve(options = {}) {
  options = { root: DIST, folder: "/club/steady/", ...options };
  const requests = [];
  const compressed = new Map();

  function compress(path, body) {
    if (!compressed.get(path)?.body.equals(body)) compressed.set(path, { body, packed: brotliCompressSync(body) });
    return compressed.get(path).packed;
  }

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    requests.push(pathname);
    if (options.cors) response.setHeader("Access-Control-Allow-Origin", "*");
    for (const [name, value] of Object.entries(options.headers ?? {})) response.setHeader(name, value);
    if (await options.intercept?.(pathname, response)) return;
    if (pathname === "/favicon.ico") return response.writeHead(204).end();

    const path = pathname.replace(/\/$/, "/index.html").slice(options.folder.length);
    const found =
      pathname.startsWith(options.folder) &&
      (options.files?.[path] ?? (await readFile(join(options.root, path)).catch(() => undefined)));
    if (!found) return response.writeHead(404).end("Not found");

    const brotli = options.brotli && /\bbr\b/.test(request.headers["accept-encoding"]);
    const body = brotli ? compress(path, Buffer.from(found)) : Buffer.from(found);
    if (brotli) response.setHeader("Content-Encoding", "br");
    const type = { ...TYPES, ...options.types }[extname(path)] ?? "text/plain; charset=utf-8";
    response.writeHead(200, { "Content-Type": type, "Content-Length": body.length }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  return { origin, url: origin + options.folder, options, requests, close };
}
