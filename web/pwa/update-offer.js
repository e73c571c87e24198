import { button, element } from "../loader/dom.js";

/** For this many milliseconds after the offer appears, a tap goes through it to what the player was aiming at. */
const SETTLING = 800;
const UNSAVED = "Some of your work could not be saved, and updating will lose it. Update anyway?";

/**
 * The offer of a new version. Its button floats over the masthead's brand, so nothing moves, and stays there as the
 * page scrolls. Put off, it goes to the footer.
 */
export function updateOffer() {
  const inFooter = element("div", { role: "status" });

  /** @param {() => void} apply */
  function show(apply) {
    if (inFooter.hasChildNodes()) return;
    const update = button("Update now", () => mayLeave() && apply(), "button primary");
    const note = element("p", { class: "update" }, element("span", {}, "A new version is ready. Saved games are kept."));
    const later = button("×", () => {
      note.append(update);
      floating.remove();
    });
    later.setAttribute("aria-label", "Update later");
    const floating = element("aside", { class: "update-offer", "aria-label": "New version", inert: "" }, update, later);
    setTimeout(() => (floating.inert = false), SETTLING);
    document.body.prepend(floating);
    inFooter.append(note);
  }
  return { inFooter, show };
}

/** An iPhone never asks before it leaves a page, so this finds out from the app whether a browser should. */
function mayLeave() {
  const isAllSaved = dispatchEvent(new Event("beforeunload", { cancelable: true }));
  return isAllSaved || confirm(UNSAVED);
}
