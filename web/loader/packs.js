/** @typedef {{ packs: { id: string, format?: number }[] }} Bundle */

/**
 * Loads the list of systems. Each entry is only a pack's heading until `fetchPacks` has put the pack in its place,
 * so a first roll costs one pack and not all of them.
 * @param {import("./contract.js").Source} source
 * @param {boolean | string} wanted `true` for every pack at once, or the id of one that is about to be needed.
 */
export async function loadPacks(source, wanted) {
  /** @type {(name: string) => Promise<Bundle>} */
  const read = async (name) =>
    (await source.file(name)).json().catch((cause) => {
      throw new Error(`${name} did not arrive whole (${cause}).`, { cause });
    });
  const bundle = await read(wanted === true ? "packs.json" : "index.json");
  /** @type {Map<string, Promise<Bundle>>} */
  const underWay = new Map();

  /** @param {string} [id] Every pack, unless given. */
  async function fetchPacks(id) {
    if (!bundle.packs.some((pack) => !pack.format && (!id || pack.id === id))) return;
    const name = id ? `packs/${id}.json` : "packs.json";
    const reading = underWay.get(name) ?? read(name).finally(() => underWay.delete(name));
    underWay.set(name, reading);
    const { packs } = await reading;
    bundle.packs = bundle.packs.map((entry) => packs.find((pack) => pack.id === entry.id) ?? entry);
  }

  // Whoever needs it asks again, and reports a failure then.
  if (wanted && wanted !== true) await fetchPacks(wanted).catch(() => {});
  return { bundle, fetchPacks };
}
