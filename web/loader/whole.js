import standIns from "./stand-ins.json";

/**
 * The file that holds all that this one does, and more.
 *
 * A first visit fetches the least that can roll: a small wasm, the list of systems and one pack. The workshop's wasm
 * contains both small ones, and packs.json contains the rest. So a copy that must be complete, such as the offline one,
 * keeps only those, and answers with them. The build leaves out whatever stand-ins.json has a stand-in for.
 * @param {string} name A file in a version's folder.
 */
export function whole(name) {
  return Object.entries(standIns).find(([part]) => name.startsWith(part))?.[1] ?? name;
}
