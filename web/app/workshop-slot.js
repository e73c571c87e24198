import { adoptStyles, element } from "../loader/dom.js";
import { failureNotice } from "../loader/failure.js";

/**
 * Gives the function that shows or removes the workshop in `root`, loading it when first shown.
 * @param {HTMLElement} root
 * @param {() => Promise<{ workshop: import("../loader/contract.js").Workshop, workshopCss: string }>} load
 * @returns {(on: boolean) => void}
 */
export function workshopSlot(root, load) {
  /**
   * The current showing. A load that ends after its showing has ended draws nothing.
   * @type {{ mounted?: { destroy(): void } } | undefined}
   */
  let showing;

  /** @param {Node} content */
  const note = (content) => root.replaceChildren(element("main", { class: "workshop-note" }, content));

  async function show() {
    const mine = (showing = /** @type {NonNullable<typeof showing>} */ ({}));
    note(element("p", { role: "status" }, "Loading…"));
    try {
      const { workshop, workshopCss } = await load();
      if (showing !== mine) return;
      adoptStyles(document, workshopCss);
      // Yew tidies up after `destroy` has returned, so each showing has an element of its own.
      const mount = element("div");
      root.replaceChildren(mount);
      mine.mounted = workshop.mountWorkshop(mount);
    } catch (cause) {
      if (showing !== mine) return;
      note(failureNotice({ title: "This page could not load.", cause, retryLabel: "Try again", retry: show }));
    }
  }

  return (on) => {
    if (on === Boolean(showing)) return;
    if (on) return void show();
    showing?.mounted?.destroy();
    showing = undefined;
    root.replaceChildren();
  };
}
