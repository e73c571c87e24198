// The script of standalone.html, which holds every file that it needs.
import { whole } from "../loader/whole.js";
import * as workshop from "../modules/workshop.js";
import { runFrame } from "./frame.js";
import { SharedEngine } from "./shared-engine.js";

/**
 * Each file is the text of an element with its name: deflated, then in base64.
 * @param {string} name
 */
async function unpack(name) {
  const text = atob(document.getElementById(whole(name))?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i += 1) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

const glue = async () => workshop;
runFrame(
  new SharedEngine({
    base: location.href.replace(/[^/?#]*([?#].*)?$/, ""),
    file: unpack,
    glue: { app: glue, widget: glue, workshop: glue },
  }),
);
