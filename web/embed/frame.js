import { element } from "../loader/dom.js";
import { Box } from "./box.js";
import { reportHeight } from "./height.js";

const OPTIONS = ["system", "action", "view", "theme", "rules"];

/**
 * Fills the page with the widget that its address asks for, and tells the parent page its height and results.
 * @param {import("./shared-engine.js").SharedEngine} engine
 */
export function runFrame(engine) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  /** @param {object} message */
  const tellParent = (message) => parent !== window && parent.postMessage(message, "*");
  const box = new Box(engine, document, (detail) => tellParent({ type: "steady-result", detail }));
  const heading = element("h1", { class: "embed-heading" }, "Steady");
  const picker = element("div", { class: "steady embed" });

  function show() {
    const { theme, ...settings } = readAddress();
    box.theme = theme ?? null;
    document.documentElement.dataset.theme = theme ?? "auto";
    const named = settings.system || settings.rules;
    main.replaceChildren(heading, ...(named ? [] : [picker]), box.root);
    if (named) box.show(settings);
    else offerSystems(engine, picker, (system) => box.show({ ...settings, system }));
  }
  show();
  addEventListener("hashchange", show);
  reportHeight(main, tellParent);
}

/**
 * Reads the query, then the hash, which keeps a long `rules` away from the server. The first use of an
 * option's name is the option. All else is the form's inputs, or what social sites and newsletters add to a link.
 */
function readAddress() {
  /** @type {Record<string, string | undefined>} */
  const options = {};
  const inputs = new URLSearchParams();
  for (const [name, value] of new URLSearchParams(`${location.search.slice(1)}&${location.hash.slice(1)}`)) {
    if (OPTIONS.includes(name) && !(name in options)) options[name] = value || undefined;
    else inputs.append(name, value);
  }
  const { system, action, view, theme, rules } = options;
  return { system, action, view, theme, rules, query: inputs.toString() || undefined, mayHaveTracking: true };
}

/**
 * Lets the reader choose, when the address names no system, as when the file is opened from disk.
 * @param {import("./shared-engine.js").SharedEngine} engine
 * @param {HTMLElement} root
 * @param {(system?: string) => void} choose
 */
async function offerSystems(engine, root, choose) {
  // If the engine can't start, the box says why.
  const systems = await engine.start().then(({ wasm }) => wasm.systems(), () => []);
  systems.sort((a, b) => a.name.localeCompare(b.name));
  const select = element("select", {}, ...systems.map(({ id, name }) => element("option", { value: id }, name)));
  select.addEventListener("change", () => choose(select.value));
  if (systems.length) root.replaceChildren(element("label", { class: "embed-picker" }, "Rules", select));
  choose(systems[0]?.id);
}
