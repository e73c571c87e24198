/**
 * The file that holds all that `path` does, and more.
 *
 * A first visit fetches the least that can roll: a small wasm, the list of systems and one pack. The workshop's wasm
 * contains both small ones, and packs.json contains the rest. So a copy that must be complete, such as the offline one,
 * keeps only those, and answers with them. src/bin/site/offline.rs leaves out the same files.
 * @param {string} path
 */
export function whole(path) {
  return path.replace(/\b(?:app|widget)\.(wasm|js)$/, "workshop.$1").replace(/\b(index|packs\/[\w-]+)\.json$/, "packs.json");
}
