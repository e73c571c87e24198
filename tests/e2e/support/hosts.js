import { after } from "node:test";
import { serve } from "./server.js";

// Servers outlive their tests, since a page that is still loading would report the loss of one.
const servers = [];
after(() => Promise.all(servers.map((server) => server.close())));

/**
 * Starts a server of a test's own, until the file's tests end.
 * @param {import("./server.js").ServerOptions} [options]
 */
export async function ownServer(options) {
  const server = await serve(options);
  servers.push(server);
  return server;
}

/**
 * Serves a club's page, whose body is `html`, on an origin of its own. Returns its address.
 * @param {string} html
 * @param {import("./server.js").ServerOptions} [options]
 */
export async function clubPage(html, options = {}) {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Our club</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <main><h1>Our club</h1>${html}</main>`;
  const files = { "index.html": page, ...options.files };
  return (await ownServer({ ...options, root: "/nonexistent", folder: "/", files })).url;
}
