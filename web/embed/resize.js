// resize.js, for the page around Steady's iframes. It fits each one to its content, keeps Roll under the finger, and
// fires the frame's results on the <iframe> as `steady-result` events.
const TALLEST = 20000;

/** The page's iframes that show Steady. Messages from any other window are ignored. */
function steadyFrames() {
  const frames = [...document.querySelectorAll("iframe")];
  return frames.filter((frame) => /\/(embed|standalone)(\.html)?([?#]|$)/.test(frame.src));
}

/**
 * What scrolls an element into and out of view: a box around it, or else the window.
 * @param {Element} element
 */
function scrollerOf(element) {
  for (let box = element.parentElement; box && box !== document.documentElement; box = box.parentElement) {
    if (/auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight) return box;
  }
  return window;
}

// Several snippets on a page each bring this script, and a result must fire only once.
const installed = Symbol.for("steady.resize");
if (!(installed in window)) {
  Object.defineProperty(window, installed, { value: true });
  addEventListener("message", ({ source, data }) => {
    const frame = steadyFrames().find((frame) => frame.contentWindow === source);
    if (frame && data?.type === "steady-height" && data.height > 0) {
      frame.style.boxSizing = "content-box";
      frame.style.setProperty("height", `${Math.ceil(Math.min(data.height, TALLEST))}px`, "important");
    } else if (frame && data?.type === "steady-moved") {
      scrollerOf(frame).scrollBy({ top: data.distance, behavior: "instant" });
    } else if (frame && data?.type === "steady-result") {
      frame.dispatchEvent(new CustomEvent("steady-result", { detail: data.detail, bubbles: true, composed: true }));
    }
  });
}

// Frames that loaded before this script have already spoken.
for (const frame of steadyFrames()) frame.contentWindow?.postMessage("steady-measure", "*");
