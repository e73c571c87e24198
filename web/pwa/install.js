import { isInstalled } from "../app/last-screen.js";
import { button, element } from "../loader/dom.js";

/** @typedef {Event & { prompt(): Promise<unknown> }} InstallPrompt */

const WHY =
  "Installed, Steady opens from your home screen, signal or no signal. On an iPhone or iPad it also keeps your " +
  "games safe: Safari may clear a site’s data after a week unused, and many clubs meet fortnightly.";
const APPLE_STEPS = [
  "Open this page in Safari.",
  "Tap Share, the square with an arrow. It may be in the ⋯ menu.",
  "Tap “Add to Home Screen”, then “Add”.",
  "Open it from the home screen once while you have a signal, until the foot of the page says that it is ready.",
];
const APPLE_STORAGE =
  "The installed app has its own storage. To take a game or house rules with you, export them here, then use " +
  "“Paste a link or open a file” there.";
const OTHER_STEPS = "Open the browser’s menu and choose “Install app” or “Add to Home screen”.";

/**
 * How and why to install. The installed app instead offers the way to bring in links and files.
 * @param {Promise<InstallPrompt>} installPrompt Settles if the browser can install with one tap.
 */
export function installOffer(installPrompt) {
  if (isInstalled()) {
    return element("p", {}, element("a", { class: "button", href: "#/open" }, "Paste a link or open a file"));
  }

  const oneTap = element("p");
  const offer = element(
    "details",
    { class: "install" },
    element("summary", {}, "Install Steady on this device"),
    element("p", {}, WHY),
    oneTap,
    element("p", {}, element("strong", {}, "iPhone or iPad")),
    element("ol", {}, ...APPLE_STEPS.map((step) => element("li", {}, step))),
    element("p", {}, APPLE_STORAGE),
    element("p", {}, element("strong", {}, "Android or a computer")),
    element("p", {}, OTHER_STEPS),
  );

  installPrompt.then((event) => {
    // The browser's prompt works once.
    const install = () => {
      oneTap.replaceChildren();
      event.prompt();
    };
    oneTap.append(button("Install now", install, "button primary"));
  });
  addEventListener("appinstalled", () => offer.remove());
  return offer;
}
