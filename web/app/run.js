// Runs the full app in index.html.
import { appCss } from "built:styles/app";
import { adoptStyles, element } from "../loader/dom.js";
import { ignoreDoubleTaps } from "../loader/double-tap.js";
import { startEngine } from "../loader/engine.js";
import { NOT_SAVED, failureNotice, requireRecentBrowser } from "../loader/failure.js";
import { once } from "../loader/once.js";
import { hostedSource, importer } from "../loader/source.js";
import { surviveTranslation } from "../loader/translation.js";
import { showDrawnHome } from "./drawn-home.js";
import { keepLastScreen } from "./last-screen.js";

/** @typedef {import("../loader/contract.js").Source} Source */

/** How long to wait before trying again to load pwa.js, in milliseconds. */
const RETRY_AFTER = 10_000;

const [appRoot, footer, device] = ["app", "footer", "device"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const sheetsLink = element("a", { href: "sheets/index.html" }, "Read the plain sheets");

/**
 * The browser may offer to install before the footer's controls have loaded. Its own banner would cover the
 * Roll button, so the offer is kept for the footer.
 * @type {Promise<import("../pwa/install.js").InstallPrompt>}
 */
const installPrompt = new Promise((resolve) =>
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    resolve(/** @type {import("../pwa/install.js").InstallPrompt} */ (event));
  }),
);

/**
 * Puts a message in place of the app. The first message stands, since later ones follow from it.
 * @param {string} title
 * @param {unknown} cause
 * @param {HTMLElement} link
 */
function stop(title, cause, link) {
  const notice = failureNotice({ title, cause, link, retryLabel: "Reload", retry: () => location.reload() });
  appRoot.replaceWith(element("main", { class: "splash" }, element("h1", {}, "Steady"), notice));
  scrollTo(0, 0);
}

/** @param {string} message */
function panic(message) {
  console.error(message);
  // Reloading would only repeat a fault that lies in this screen, so any link starts the app afresh.
  addEventListener("hashchange", () => location.reload());
  const link = location.hash.length > 2 ? element("a", { href: "#/" }, "Go to the start") : sheetsLink;
  stop("Something went wrong. Whatever was saved is safe.", message, link);
}

/**
 * The host's `scan`, which fetches the scanner when it is first used.
 * @param {() => Promise<typeof import("../scanner/scanner.js")>} load
 * @returns {import("../loader/contract.js").Surroundings["scan"]}
 */
function scanner(load) {
  return (video, listener) => {
    const scanning = new AbortController();
    load().then(
      ({ scan }) => scan(video, listener, scanning.signal),
      () => void (scanning.signal.aborted || listener.failed("not fetched")),
    );
    return () => scanning.abort();
  };
}

/**
 * The host's `fetchHelp`, which fetches the manual when it is first used.
 * @param {Source} source
 * @returns {import("../loader/contract.js").Surroundings["fetchHelp"]}
 */
function manual(source) {
  const load = once(async () => new Map(Object.entries(await (await source.file("help.json")).json())));
  return (page, done) => void load().then((pages) => done(pages.get(page) ?? pages.get("")), (error) => done(undefined, error.message));
}

/**
 * @param {string} folder
 * @param {Source} source
 * @param {(() => void) | undefined} whileWaiting
 */
async function start(folder, source, whileWaiting) {
  requireRecentBrowser();
  keepLastScreen();
  const system = /^#\/s\/([\w-]+)/.exec(location.hash)?.[1];
  const styled = source.glue.app().then((glue) => {
    adoptStyles(document, glue.coreCss, true);
    const replaceDrawnHome = showDrawnHome(appRoot);
    // Not before the first words are on the screen, and not while they can be tapped.
    if (whileWaiting && !replaceDrawnHome) requestAnimationFrame(() => setTimeout(whileWaiting));
    return replaceDrawnHome;
  });
  const surroundings = { panic, loadFullApp, fetchHelp: manual(source), scan: scanner(importer(`${folder}scanner.js`)) };
  const [engine, replaceDrawnHome] = await Promise.all([startEngine(source, "app", surroundings, system), styled]);
  /** Puts the full app in the place of the first load's, on the same address. */
  const takeOver = once(async () => {
    const { workshop, workshopCss, handOver } = await engine.loadWorkshop();
    await handOver(appRoot, () => mount(workshop, workshopCss, app.handOver()));
  });
  const app = mount(engine.wasm, engine.workshopCss, undefined, replaceDrawnHome);
  surviveTranslation(appRoot);
  // The footer too can come under the finger.
  ignoreDoubleTaps(document.body);
  footer.hidden = false;

  /** @param {(failure: string) => void} failed */
  function loadFullApp(failed) {
    takeOver().catch((error) => failed(error.message));
  }
}

/**
 * @param {import("../loader/contract.js").App} wasm
 * @param {string | undefined} css The styles of the pages that only the full app has.
 * @param {unknown} [unsaved] What the app before it handed over.
 * @param {(root: HTMLElement) => unknown} [show] Puts its element on the page.
 */
function mount(wasm, css, unsaved, show = (root) => appRoot.replaceChildren(root)) {
  if (css) adoptStyles(document, css);
  // Yew tidies up after an app has handed over, so each has an element of its own.
  const root = element("div");
  show(root);
  return wasm.mountApp(root, unsaved);
}

/**
 * Offline use and the rest of the footer load after the first screen is drawn. Play doesn't depend on them.
 * A page that could not start needs them too, since only an update can mend it.
 * @param {() => Promise<typeof import("../pwa/controls.js")>} load
 * @param {string} base
 */
function addDeviceControls(load, base) {
  load().then(
    (pwa) => (appRoot.isConnected ? pwa.addControls(device, base, installPrompt) : pwa.recover(base)),
    () => {
      device.replaceChildren(element("p", {}, NOT_SAVED));
      setTimeout(() => addDeviceControls(load, base), RETRY_AFTER);
    },
  );
}

/**
 * The page's head preloads the wasm. Only with these options does every browser take that copy, and not fetch another.
 * @param {string} folder
 */
export function pageSource(folder) {
  return hostedSource(folder, { "app.wasm": { mode: "no-cors", credentials: "include" } });
}

/**
 * @param {string} folder The absolute URL of this version's files.
 * @param {Source} source
 * @param {() => void} [whileWaiting] Work to do once the styles are in place, while the wasm is on its way.
 */
export function runApp(folder, source, whileWaiting) {
  adoptStyles(document, appCss);
  if (location.protocol === "file:") {
    const link = element("a", { href: "standalone.html" }, "Open the one-file version, which runs from disk");
    stop("The full app runs from a website.", "Upload this whole folder to any web host, and open it there.", link);
  } else {
    start(folder, source, whileWaiting)
      .catch((error) => stop("Steady could not start.", error, sheetsLink))
      .then(() => setTimeout(() => addDeviceControls(importer(`${folder}pwa.js`), source.base)));
  }
}
