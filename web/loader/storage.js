const PREFIX = "steady:";

/**
 * A setting of this device, in `localStorage`. Where storage is blocked or full it is forgotten, which loses no work.
 * @param {string} key
 */
export function setting(key) {
  return {
    get: () => attempt(() => localStorage.getItem(PREFIX + key)),
    /** @param {string} value */
    set: (value) => attempt(() => localStorage.setItem(PREFIX + key, value)),
  };
}

/** Whether nothing of Steady's has been stored yet. */
export function isStorageEmpty() {
  return !attempt(() => Object.keys(localStorage).some((key) => key.startsWith(PREFIX)));
}

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
