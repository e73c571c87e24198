// embed.js: defines <steady-rules>. It leaves the host page's address, title, scroll and storage alone.
import { assets } from "built:assets";
import { element } from "../loader/dom.js";
import { inTime } from "../loader/patience.js";
import { hostedSource } from "../loader/source.js";
import { Box } from "./box.js";
import { SharedEngine } from "./shared-engine.js";

const SETTINGS = ["system", "action", "view", "inputs", "rules", "pack"];

const engine = new SharedEngine(hostedSource(new URL(assets, import.meta.url).href), takeUpdate);

/**
 * What one version of this script needs from a later one, to which it hands over its elements.
 * @typedef {object} Version
 * @property {string} assets
 * @property {(shadow: ShadowRoot, onResult: (detail: unknown) => void, onUpdate: (version: Version) => void) => Box} makeBox
 */

/**
 * What each box's element does with a later version.
 * @type {WeakMap<object, (version: Version) => void>}
 */
const updateListeners = new WeakMap();

/** @type {Version} */
export const version = {
  assets,
  makeBox(shadow, onResult, onUpdate) {
    const box = new Box(engine, shadow, onResult);
    updateListeners.set(box, onUpdate);
    shadow.replaceChildren(element("div", { class: "embed-reset" }, box.root));
    return box;
  },
};

/** Fetches this script afresh. If that is another version, it takes over the boxes that have failed. */
async function takeUpdate() {
  const url = new URL(`?at=${Date.now()}`, import.meta.url);
  /** @type {{ version?: Version }} */
  const { version: latest } = await inTime(url, import(url.href));
  if (!latest || latest.assets === assets) return false;
  for (const box of [...engine.users]) if (box.hasFailed) updateListeners.get(box)?.(latest);
  return true;
}

class SteadyRules extends HTMLElement {
  static observedAttributes = [...SETTINGS, "theme"];
  #shadow = this.attachShadow({ mode: "open" });
  #box = this.#makeBox(version);
  /** The settings on show, as JSON. */
  #shown = "";

  connectedCallback() {
    this.#settle();
  }

  disconnectedCallback() {
    this.#settle();
  }

  attributeChangedCallback() {
    this.#box.theme = this.getAttribute("theme");
    this.#settle();
  }

  /** @param {Version} version */
  #makeBox(version) {
    return version.makeBox(
      this.#shadow,
      (detail) => this.dispatchEvent(new CustomEvent("steady-result", { detail, bubbles: true, composed: true })),
      (latest) => this.#update(latest),
    );
  }

  /** @param {Version} latest */
  #update(latest) {
    this.#box.close();
    this.#shadow.adoptedStyleSheets = [];
    this.#box = this.#makeBox(latest);
    this.#shown = "";
    this.attributeChangedCallback();
  }

  /** Acts once the host's script has finished, so that several changes make one, and a move keeps the form. */
  #settle() {
    queueMicrotask(() => {
      const [system, action, view, query, rules, pack] = SETTINGS.map(
        (name) => this.getAttribute(name)?.trim() || undefined,
      );
      const settings = { system, action, view, query, rules, pack };
      const wanted = this.isConnected ? JSON.stringify(settings) : "";
      if (wanted === this.#shown) return;
      this.#shown = wanted;
      if (wanted) this.#box.show(settings);
      else this.#box.close();
    });
  }
}

// A page may hold several snippets, each with its own copy of the script.
if (!customElements.get("steady-rules")) customElements.define("steady-rules", SteadyRules);
