const PREFIX = "steady:";

/**
 * Text storage in `localStorage`, under this app's prefix. It reads through on every call, since other
 * tabs write too. A value that the browser refuses is kept in memory until a later write of it succeeds.
 * @param {() => Storage | undefined} open Gives the browser's storage. It may throw, as in a sandbox.
 * @returns {import("./contract.js").Store}
 */
export function createStore(open) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @returns {T | undefined} Undefined if storage is blocked or full.
   */
  function attempt(use) {
    try {
      const storage = open();
      return storage ? use(storage) : undefined;
    } catch {
      return undefined;
    }
  }

  return {
    get: (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined,
    set(key, value) {
      const saved = attempt((storage) => {
        storage.setItem(PREFIX + key, value);
        return true;
      });
      if (saved) unsaved.delete(key);
      else unsaved.set(key, value);
      return Boolean(saved);
    },
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(PREFIX + key));
    },
    keys() {
      const ours = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
      return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
    },
    durable: () => unsaved.size === 0 && attempt(() => true) === true,
  };
}
