/**
 * Makes an element. Children that are strings stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => void} onClick
 * @param {string} classes
 */
export function button(label, onClick, classes = "button") {
  const made = element("button", { type: "button", class: classes }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Applies style sheets, once each, in the one way that a strict Content Security Policy allows.
 * They go before those already applied when `first` is set.
 * @param {Document | ShadowRoot} root
 * @param {string} css
 */
export function adoptStyles(root, css, first = false) {
  if (!root.adoptedStyleSheets) return;
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  const applied = [...root.adoptedStyleSheets];
  if (!applied.includes(sheet)) root.adoptedStyleSheets = first ? [sheet, ...applied] : [...applied, sheet];
}
