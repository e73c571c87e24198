// Measures whether what a page shows can be read.

/**
 * Sets the browser's own text size, as a reader does in its settings. It reaches embeds too.
 * @param {import("playwright-core").Page} page
 * @param {number} percent
 */
export async function setTextSize(page, percent) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: Math.round(0.16 * percent) } });
}

/**
 * Each word that is split over two lines, each text that runs out of its box, and whatever scrolls sideways without
 * taking the keyboard's focus. Code may be split, and so may 25 or more characters with no space between them.
 * @param {import("playwright-core").Locator | import("playwright-core").ElementHandle} part
 * @returns {Promise<string[]>}
 */
export function illegible(part) {
  return part.evaluate((root) => {
    const faults = new Set();
    const range = document.createRange();
    const { clientWidth: screenWidth, scrollWidth: pageWidth } = document.documentElement;
    if (pageWidth > screenWidth) faults.add("the page scrolls sideways");

    const scrolling = [root, ...root.querySelectorAll(":not(input, select, textarea)")].filter(
      (element) => element.scrollWidth > element.clientWidth + 1 && getComputedStyle(element).overflowX !== "visible",
    );
    for (const element of scrolling) {
      const { textOverflow, webkitLineClamp } = getComputedStyle(element);
      const isShortened = textOverflow === "ellipsis" || webkitLineClamp !== "none";
      if (!isShortened && !element.matches("[tabindex='0'], :has(textarea)")) faults.add(`cut off: .${element.className}`);
    }

    function fitsItsBox(text, lines) {
      let box = text.parentElement;
      while (["inline", "contents"].includes(getComputedStyle(box).display)) box = box.parentElement;
      const edges = [box, box.closest("button, a, li, section") ?? box].map((each) => each.getBoundingClientRect());
      edges.push({ left: 0, right: screenWidth });
      return lines.every((line) => edges.every(({ left, right }) => line.left > left - 1 && line.right < right + 1));
    }

    function splitWords(text) {
      const ordinary = text.data.replace(/\S{25,}/g, (run) => " ".repeat(run.length));
      return [...ordinary.matchAll(/[\p{L}\p{N}]{2,}/gu)].filter(({ 0: word, index }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].filter(({ width }) => width).map(({ top }) => top)).size > 1;
      });
    }

    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (!text.data.trim() || !text.parentElement.checkVisibility()) continue;
      range.selectNodeContents(text);
      const lines = [...range.getClientRects()];
      const isClipped = text.parentElement.closest("svg") || scrolling.some((element) => element.contains(text));
      if (!isClipped && !fitsItsBox(text, lines)) {
        faults.add(`overflows: ${text.data.slice(0, 40)}`);
      }
      if (lines.length > 1 && !text.parentElement.closest("pre, code")) for (const [word] of splitWords(text)) faults.add(`split: ${word}`);
    }
    return [...faults];
  });
}

/**
 * Whether all of an element is on the screen, with nothing over its middle, once the page has drawn.
 * @param {import("playwright-core").Locator | import("playwright-core").ElementHandle} element
 */
export function isInView(element) {
  return element.evaluate(async (element) => {
    // After a long render, Yew runs the effect that scrolls in a timer.
    await new Promise((resolve) => setTimeout(() => setTimeout(resolve)));
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const uppermost = element.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top > -1 && bottom < innerHeight + 1 && element.contains(uppermost);
  });
}
