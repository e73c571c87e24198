// Adds the QR code to a plain sheet that was built without knowing its address. The sheet is whole without it.
import { correction, generate } from "./lean-qr.js";

const QUIET = 4;

const link = /** @type {HTMLAnchorElement} */ (document.querySelector(".plain-live a"));
const code = generate(link.href, { minCorrectionLevel: correction.M });
const side = code.size + 2 * QUIET;

let path = "";
for (let y = 0; y < code.size; y += 1) {
  for (let x = 0; x < code.size; x += 1) if (code.get(x, y)) path += `M${x + QUIET} ${y + QUIET}h1v1h-1z`;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  return made;
}

const svg = shape("svg", {
  class: "qr",
  role: "img",
  "aria-label": "QR code of the live form",
  viewBox: `0 0 ${side} ${side}`,
  "shape-rendering": "crispEdges",
});
svg.append(shape("rect", { width: side, height: side, fill: "#fff" }), shape("path", { d: path, fill: "#000" }));
const footer = document.querySelector(".plain-live");
footer?.append(svg);
footer?.classList.remove("unaddressed");
document.querySelector(".plain-address")?.replaceChildren(link.href);
