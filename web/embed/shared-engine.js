import { startEngine } from "../loader/engine.js";
import { requireRecentBrowser } from "../loader/failure.js";
import { once } from "../loader/once.js";

/** @typedef {{ hasFailed: boolean, crashed(message: string): void, showLoading(): void, reload(): void }} User */

/** The one engine behind all the widgets of a page. After a panic it is replaced by a fresh one. */
export class SharedEngine {
  /**
   * The boxes that are on the page.
   * @type {Set<User>}
   */
  users = new Set();
  #source;
  #takeUpdate;
  #start;
  /** @type {string | undefined} */
  #firstSystem;

  /**
   * @param {import("../loader/contract.js").Source} source
   * @param {() => Promise<boolean>} [takeUpdate] Hands over to the host's version if that is newer, and says whether it did.
   */
  constructor(source, takeUpdate) {
    this.#source = source;
    this.#takeUpdate = takeUpdate;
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

  /** Tries again in each box that has failed. An update may have removed this version's files from the host. */
  async retry() {
    const failed = [...this.users].filter((user) => user.hasFailed);
    for (const user of failed) user.showLoading();
    // If the host is out of reach, the boxes will say so.
    const hasHandedOver = await this.#takeUpdate?.().catch(() => false);
    if (!hasHandedOver) for (const user of failed) user.reload();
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
