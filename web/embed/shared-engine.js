import { startEngine } from "../loader/engine.js";
import { requireRecentBrowser } from "../loader/failure.js";
import { once } from "../loader/once.js";

/** @typedef {{ crashed(message: string): void, reload(): void }} User */

/** The one engine behind all the widgets of a page. After a panic it is replaced by a fresh one. */
export class SharedEngine {
  /**
   * The boxes that are on the page.
   * @type {Set<User>}
   */
  users = new Set();
  #source;
  #start;
  /** @type {string | undefined} */
  #firstSystem;

  /** @param {import("../loader/contract.js").Source} source */
  constructor(source) {
    this.#source = source;
    this.#start = this.#starter();
  }

  get base() {
    return this.#source.base;
  }

  /** @param {string} [system] One that is about to be shown, so that its pack comes while the wasm does. */
  start(system) {
    this.#firstSystem ??= system;
    return this.#start();
  }

  #starter() {
    return once(async () => {
      requireRecentBrowser();
      /** @param {string} message */
      const panic = (message) => this.#panic(message);
      return startEngine(this.#source, "widget", { panic }, this.#firstSystem);
    });
  }

  /** @param {string} message */
  #panic(message) {
    console.error(message);
    this.#start = this.#starter();
    for (const user of this.users) user.crashed(message);
  }
}
