// A browser's translator swaps the page's text nodes for its own. Yew still holds the old ones: it would write
// new odds where nobody sees them, and panic on inserting beside one. So each swap is undone just before Yew
// touches that place, and the translator then translates it afresh. No prototype is changed, since an embed
// shares them with its host.

/**
 * The swaps that are in force in each element: what was there, and what stands in for it.
 * @type {WeakMap<Node, { originals: Node[], standIns: Node[] }[]>}
 */
const swaps = new WeakMap();
const METHODS = /** @type {const} */ (["insertBefore", "removeChild", "appendChild"]);

/**
 * Keeps what Yew draws inside `root` working while the page is translated.
 * @param {Node} root
 */
export function surviveTranslation(root) {
  const observer = new MutationObserver((records) => {
    for (const { target, removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      const originals = [...removedNodes];
      if (!originals.some((node) => node instanceof Text)) continue;
      // Yew removes and inserts in separate steps, and never draws a <font>.
      const beside = [previousSibling, nextSibling].find((node) => node?.nodeName === "FONT" && !isStandIn(target, node));
      const standIns = addedNodes.length ? [...addedNodes] : beside ? [beside] : [];
      if (standIns.length) watch(target, originals, standIns, () => observer.takeRecords());
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}

/**
 * @param {Node} parent
 * @param {Node} node
 */
function isStandIn(parent, node) {
  return swaps.get(parent)?.some(({ standIns }) => standIns.includes(node));
}

/**
 * @param {Node} parent
 * @param {Node[]} originals
 * @param {Node[]} standIns
 * @param {() => void} forget Drops the records of our own changes, which would pass for swaps.
 */
function watch(parent, originals, standIns, forget) {
  swaps.set(parent, [{ originals, standIns }, ...(swaps.get(parent) ?? [])]);
  const undo = () => {
    restore(parent);
    forget();
  };
  for (const name of METHODS) {
    /** @param {unknown[]} operands */
    const value = (...operands) => {
      undo();
      return Reflect.apply(parent[name], parent, operands);
    };
    Object.defineProperty(parent, name, { configurable: true, value });
  }
  for (const node of originals) {
    Object.defineProperty(node, "nodeValue", {
      configurable: true,
      get: () => node.textContent,
      set(text) {
        undo();
        node.textContent = text;
      },
    });
  }
}

/**
 * Undoes an element's swaps, the latest first.
 * @param {Node} parent
 */
function restore(parent) {
  for (const name of METHODS) Reflect.deleteProperty(parent, name);
  for (const { originals, standIns } of swaps.get(parent) ?? []) {
    const present = standIns.filter((node) => node.parentNode === parent && !originals.includes(node));
    for (const node of originals) {
      Reflect.deleteProperty(node, "nodeValue");
      parent.insertBefore(node, present[0] ?? null);
    }
    for (const node of present) parent.removeChild(node);
  }
  swaps.delete(parent);
}
