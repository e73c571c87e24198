// The pages that starting is measured beside, served as Steady is.
import { readFileSync } from "node:fs";

const HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">';

/**
 * The peers' files, for the server.
 * @param {string} folder Where scripts/bench has built the bare Yew app.
 */
export function peerFiles(folder) {
  return {
    "blank.html": `${HEAD}<title>Blank</title>`,
    "plain.html": `${HEAD}<title>Plain</title><h1>Steady</h1><p>The morale rules of your wargame.</p>`,
    "bare.html": `${HEAD}<title>Bare</title><link rel="modulepreload" href="bare.js">
      <link rel="preload" href="bare.wasm" as="fetch" crossorigin>
      <script type="module">import start from "./bare.js"; start({ module_or_path: "bare.wasm" });</script><body>`,
    "bare-worker.js": `oninstall = (event) => event.waitUntil(caches.open("bare").then((cache) => cache.addAll(["bare.html", "bare.js", "bare.wasm"])));
      onfetch = (event) => event.respondWith(caches.match(event.request).then((saved) => saved ?? fetch(event.request)));`,
    "bare.js": readFileSync(`${folder}/bare-yew.js`),
    "bare.wasm": readFileSync(`${folder}/bare-yew_bg.wasm`),
  };
}
