import { embedCss } from "built:styles/embed";
import { adoptStyles, element } from "../loader/dom.js";
import { ignoreDoubleTaps } from "../loader/double-tap.js";
import { failureNotice } from "../loader/failure.js";
import { once } from "../loader/once.js";
import { surviveTranslation } from "../loader/translation.js";
import { fetchClubRules } from "./club-rules.js";

/**
 * @typedef {object} Settings
 * @property {string} [system]
 * @property {string} [action]
 * @property {string} [view]
 * @property {string} [query] The form's inputs, as in a URL.
 * @property {boolean} [mayHaveTracking] Whether `query` is from a page's address, which other sites add to.
 * @property {string} [rules] A share token that holds the club's rules.
 * @property {string} [pack] The address of a file that holds them.
 */

/** An embedded widget and what surrounds it: loading, failures and the link to the full app. */
export class Box {
  root = element("div", { class: "steady embed" });
  #engine;
  #styleRoot;
  #onResult;
  #link = element("a", { target: "_blank", rel: "noopener" }, "Open the full app");
  /** @type {Settings} */
  #settings = {};
  /** @type {import("../loader/contract.js").Widget | undefined} */
  #widget;
  /** @type {{ key: string, read: () => Promise<import("../loader/contract.js").Shared> } | undefined} */
  #clubRules;
  /** Counts showings, so that one which is overtaken while it loads draws nothing. */
  #showing = 0;
  #failed = false;

  /**
   * @param {import("./shared-engine.js").SharedEngine} engine
   * @param {Document | ShadowRoot} styleRoot
   * @param {(detail: unknown) => void} onResult
   */
  constructor(engine, styleRoot, onResult) {
    this.#engine = engine;
    this.#styleRoot = styleRoot;
    this.#onResult = onResult;
    adoptStyles(styleRoot, embedCss);
    ignoreDoubleTaps(this.root);
  }

  get hasFailed() {
    return this.#failed;
  }

  /** @param {string | null} theme Anything but "light" or "dark" follows the device. */
  set theme(theme) {
    if (theme === "light" || theme === "dark") this.root.dataset.theme = theme;
    else delete this.root.dataset.theme;
  }

  /**
   * Draws the widget, or updates it. Never rejects: a failure is shown in the box.
   * @param {Settings} settings
   */
  async show(settings) {
    const showing = ++this.#showing;
    this.#settings = settings;
    this.#failed = false;
    this.#engine.users.add(this);
    if (!this.#widget) this.showLoading();
    try {
      const { wasm, coreCss, fetchPacks } = await this.#engine.start(settings.system);
      adoptStyles(this.#styleRoot, coreCss, true);
      const rules = await this.#readRules(settings);
      await fetchPacks(rules.system);
      if (showing !== this.#showing) return;
      this.#draw(wasm, {
        ...rules,
        action: settings.action,
        view: settings.view,
        query: settings.query,
        mayHaveTracking: settings.mayHaveTracking,
        onResult: this.#onResult,
        onChange: (hash) => this.#link.setAttribute("href", this.#engine.base + inFullApp(hash, rules.token)),
      });
    } catch (cause) {
      if (showing === this.#showing) this.#fail("Steady could not start.", cause, "Try again");
    }
  }

  showLoading() {
    this.root.replaceChildren(element("p", { class: "embed-note" }, "Loading the rules…"));
  }

  /** Frees the widget. `show` brings it back. */
  close() {
    this.#showing += 1;
    this.#failed = false;
    this.#engine.users.delete(this);
    this.#removeWidget();
    this.root.replaceChildren();
  }

  /** @param {string} message */
  crashed(message) {
    this.#showing += 1;
    // The wasm that drew it can't be called again.
    this.#widget = undefined;
    this.#fail("Something went wrong.", message, "Reload");
  }

  /** Tries again, if this box shows a failure. */
  reload() {
    if (this.#failed) this.show(this.#settings);
  }

  /**
   * @param {Settings} settings
   * @returns {Promise<import("../loader/contract.js").Shared>}
   */
  async #readRules({ system, rules, pack }) {
    const key = rules ?? pack;
    if (!key) {
      if (!system) throw new Error("No system is named. Give one, such as system=\"pike-and-shot\".");
      return { system };
    }
    if (this.#clubRules?.key !== key) {
      const read = once(async () => {
        const [text, { workshop }] = await Promise.all([
          rules ?? fetchClubRules(key),
          this.#engine.start().then((engine) => engine.loadWorkshop()),
        ]);
        return workshop.readShared(text);
      });
      this.#clubRules = { key, read };
    }
    const shared = await this.#clubRules.read();
    if (system && system !== shared.system) {
      throw new Error(`The club’s rules are for “${shared.system}”, but the system is “${system}”.`);
    }
    return shared;
  }

  /**
   * @param {import("../loader/contract.js").WidgetAndApi} wasm
   * @param {import("../loader/contract.js").WidgetOptions} options
   */
  #draw(wasm, options) {
    // The widget reports its own route, unless it has no rules to show.
    this.#link.href = this.#engine.base;
    if (this.#widget) return this.#widget.update(options);
    const stage = element("div");
    this.root.replaceChildren(stage);
    // From disk there is no full app to open.
    if (this.#engine.base.startsWith("http")) this.root.append(element("p", { class: "embed-foot" }, this.#link));
    this.#widget = wasm.mountWidget(stage, options);
    surviveTranslation(stage);
  }

  #removeWidget() {
    this.#widget?.destroy();
    this.#widget = undefined;
  }

  /**
   * @param {string} title
   * @param {unknown} cause
   * @param {string} retryLabel
   */
  #fail(title, cause, retryLabel) {
    this.#failed = true;
    this.#removeWidget();
    const { system = "", rules, pack } = this.#settings;
    // A club's own system has no plain sheet.
    const sheet = /^[\w-]+$/.test(system) && !rules && !pack ? system : "index";
    const href = `${this.#engine.base}sheets/${sheet}.html`;
    const link = element("a", { href, target: "_blank", rel: "noopener" }, "Read the plain sheet");
    this.root.replaceChildren(failureNotice({ title, cause, retryLabel, retry: () => this.#engine.retry(), link }));
  }
}

/**
 * The full app knows nothing of a club's rules, so with those the way to a form is through the page that offers them.
 * @param {string} hash The route to a form or a sheet.
 * @param {string | undefined} token The club's rules.
 */
function inFullApp(hash, token) {
  return token ? `#/share/${token}${hash.slice(1)}` : hash;
}
