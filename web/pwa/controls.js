// The footer's controls for the device. They load after the app has been drawn.
import { awakeSwitch } from "./awake.js";
import { installOffer } from "./install.js";
import { offlineStatus } from "./offline.js";
import { persistOffer } from "./persist.js";

export { recover } from "./offline.js";

/**
 * @param {HTMLElement} root
 * @param {string} base The app's folder.
 * @param {Promise<import("./install.js").InstallPrompt>} installPrompt
 */
export function addControls(root, base, installPrompt) {
  root.replaceChildren(offlineStatus(base), awakeSwitch(), installOffer(installPrompt), persistOffer());
}
