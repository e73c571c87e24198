// embed.js: defines <steady-rules>. It leaves the host page's address, title, scroll and storage alone.
import { assets } from "built:assets";
import { element } from "../loader/dom.js";
import { hostedSource } from "../loader/source.js";
import { Box } from "./box.js";
import { SharedEngine } from "./shared-engine.js";

const engine = new SharedEngine(hostedSource(new URL(assets, import.meta.url).href));

const SETTINGS = ["system", "action", "view", "inputs", "rules", "pack"];

class SteadyRules extends HTMLElement {
  static observedAttributes = [...SETTINGS, "theme"];
  #box;
  /** The settings on show, as JSON. */
  #shown = "";

  constructor() {
    super();
    const shadow = this.attachShadow({ mode: "open" });
    this.#box = new Box(engine, shadow, (detail) =>
      this.dispatchEvent(new CustomEvent("steady-result", { detail, bubbles: true, composed: true })),
    );
    shadow.append(element("div", { class: "embed-reset" }, this.#box.root));
  }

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
