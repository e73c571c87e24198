// The footer's controls for the device. They load after the app has been drawn.
import { awakeSwitch } from "./awake.js";
import { installOffer } from "./install.js";
import { offlineStatus } from "./offline.js";

/**
 * @param {HTMLElement} root
 * @param {string} base The app's folder.
 * @param {import("../loader/contract.js").Store} storage
 * @param {Promise<import("./install.js").InstallPrompt>} installPrompt
 */
export function addControls(root, base, storage, installPrompt) {
  root.replaceChildren(offlineStatus(base), awakeSwitch(storage), installOffer(installPrompt));
}
