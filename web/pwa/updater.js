import { ask, findRegistration, install, installUnguarded } from "./registration.js";

/** @typedef {import("./saved.js").Saved} Saved */
/** @typedef {"saving" | "notSaved" | "ready" | "fellBack"} OfflineState */

/**
 * What the updater needs from the page that runs it.
 * @typedef {object} Page
 * @property {boolean} hasStarted False for the page that says that Steady could not start.
 * @property {(state: OfflineState) => void} show
 * @property {(apply: () => void) => void} offerUpdate
 */

const HOUR = 3_600_000;
/** The pauses between tries, in milliseconds. Each is half as long again as the last. */
const PAUSE = { first: 4_000, longest: 300_000 };
/** How many seconds a worker has in which to answer. The active one may have its cache to fill again. */
const PATIENCE = { active: 30, waiting: 4 };

/** Keeps the app saved for offline use, and looks for updates. */
export class Updater {
  #base;
  #page;
  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  /**
   * The version that this page runs.
   * @type {Saved | undefined}
   */
  #running;
  #isSettled = false;
  #lastLooked = 0;
  #pause = PAUSE.first;
  /** Counts reviews, so that one which is overtaken does nothing. */
  #reviews = 0;
  #onChange = () => this.#review();

  /**
   * @param {string} base The app's folder.
   * @param {Page} page
   */
  constructor(base, page) {
    this.#base = base;
    this.#page = page;
  }

  start() {
    this.#look();
    this.#keepTrying();
    addEventListener("online", () => this.#look());
    document.addEventListener("visibilitychange", () => this.#lookIfDue());
  }

  /** A weak signal, or a host that is down, comes back with no event. */
  #keepTrying() {
    setTimeout(() => {
      this.#lookIfDue();
      this.#keepTrying();
    }, this.#pause);
    this.#pause = Math.min(this.#pause * 1.5, PAUSE.longest);
  }

  #lookIfDue() {
    if (document.hidden || this.#registration?.installing) return;
    // An installed app can stay open for weeks.
    if (!this.#isSettled || Date.now() - this.#lastLooked > HOUR) this.#look();
  }

  /** @param {typeof install} installer */
  async #look(installer = install) {
    const isFirst = this.#lastLooked === 0;
    this.#lastLooked = Date.now();
    try {
      this.#registration = await findRegistration(this.#base);
      // What is saved is ready, however long a weak signal takes over the update.
      if (this.#registration?.active && isFirst) this.#review();
      else if (isFirst) this.#page.show("saving");
      this.#registration = await installer(this.#base);
    } catch {
      // With no signal there is nothing to find, and what is saved stays saved.
    }
    if (installer === install) await this.#review();
  }

  async #review() {
    const review = ++this.#reviews;
    const { installing, waiting, active } = this.#registration ?? {};
    this.#registration?.addEventListener("updatefound", this.#onChange);
    for (const worker of [installing, waiting, active]) worker?.addEventListener("statechange", this.#onChange);
    if (!active) return this.#page.show(installing || waiting ? "saving" : "notSaved");

    /** @type {(Saved | false | null | undefined)[]} */
    const [current, next] = await Promise.all([
      ask(active, "check", PATIENCE.active),
      waiting && ask(waiting, "check", PATIENCE.waiting),
    ]);
    if (review !== this.#reviews) return;
    this.#isSettled = this.#page.hasStarted && Boolean(current) && Boolean(!waiting || next);
    if (current) this.#reviewActive(active, current);
    else this.#page.show("notSaved");

    if (!waiting) return;
    if (!next) {
      // Left waiting, a broken worker would take over when the tabs close. Only a sound one can push it out.
      if (!installing && !waiting.scriptURL.endsWith("/sw.js")) this.#look(installUnguarded);
    } else if (current && next.version && next.version === current.version) {
      // The same version under the other script's name, which changes nothing for the player.
      waiting.postMessage("apply");
    } else {
      this.#page.offerUpdate(() => this.#apply());
    }
  }

  /**
   * @param {ServiceWorker} worker
   * @param {Saved} saved
   */
  #reviewActive(worker, saved) {
    this.#running ??= saved;
    this.#page.show(this.#running.fellBack ? "fellBack" : "ready");
    if (saved.version !== this.#running.version) {
      // Another tab has taken the update.
      this.#page.offerUpdate(() => this.#apply());
    } else if (this.#page.hasStarted && !this.#running.fellBack && worker === navigator.serviceWorker.controller) {
      worker.postMessage("started");
    }
  }

  #apply() {
    const waiting = this.#registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => location.reload(), { once: true });
    waiting.postMessage("apply");
  }
}
