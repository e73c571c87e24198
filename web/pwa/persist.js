import { button, element } from "../loader/dom.js";

const WHY =
  "A browser that is short of room may clear a site’s data, with your games and house rules. " +
  "Steady can ask it not to, and it may then ask you to allow that.";
const GRANTED = "This browser will keep Steady’s data until you clear it.";
const REFUSED = "This browser would not promise. Install Steady, or export your games from time to time.";

/** Says why Steady wants lasting storage, before a tap asks for it. Empty if it has that, or can't ask. */
export function persistOffer() {
  const root = element("div");
  const answer = element("p", { role: "status" });
  const request = async () => (answer.textContent = (await navigator.storage.persist()) ? GRANTED : REFUSED);
  const offer = element(
    "details",
    { class: "install" },
    element("summary", {}, "Keep my games safe"),
    element("p", {}, WHY),
    element("p", {}, button("Ask the browser", request)),
    answer,
  );
  navigator.storage?.persisted().then(
    (isPersisted) => isPersisted || root.append(offer),
    () => {
      // A sandbox has no storage to keep.
    },
  );
  return root;
}
