// Starts the app from files: in the offline copy, and where the host's Content Security Policy has refused the script
// inside index.html.
const { src } = /** @type {HTMLScriptElement} */ (document.currentScript);
if (!("started" in document.documentElement.dataset)) {
  const folder = new URL(".", src).href;
  import(`${folder}run.js`).then(
    (/** @type {typeof import("./hosted.js")} */ { start }) => start(folder),
    () => document.querySelector(".splash")?.append("Steady could not start. Check your connection, and reload."),
  );
}
