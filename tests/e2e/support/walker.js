// A player who taps, picks and types at random, and checks each control as he goes. It runs in the page, where thousands
// of steps take seconds, so `installWalker` can use nothing from outside its own body.

/** Gives the page a `walker`. One seeded stream, which outlasts a reload, picks the steps and throws the dice. */
export function installWalker() {
  const NOT_SAVED = /until the page is closed|storage is full|won’t store/i;
  /** These leave the page, or open a window of the browser's own. */
  const WAYS_OUT = /^(Export|Print|Save (as a|the)|Download|Open it in the builder)/;
  /** These are no work, so full storage loses them without a word. */
  const PREFERENCES = /Pin to the home page|Exact fractions|own dice first/;
  const WORDS = ["Old Guard", "Züge", "كتيبة 3", "<b>1st</b> & \"2nd\"", "Rearguard"];

  const next = () => {
    const state = (Number(sessionStorage.walk ?? 0) + 0x6d2b79f5) | 0;
    sessionStorage.walk = state;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const oneOf = (list) => list[Math.floor(next() * list.length)];
  crypto.getRandomValues = (bytes) => Object.assign(bytes, Array.from(bytes, () => next() * 256));
  navigator.clipboard.writeText = async (text) => void (window.copied = text);

  const scope = () => document.querySelector("dialog[open]") ?? document.querySelector("main") ?? document.body;
  const visible = (selector) => [...scope().querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const nameOf = (control) =>
    [control.closest("[role=group]")?.ariaLabel, control.ariaLabel ?? control.labels?.[0]?.firstChild?.textContent ?? control.textContent]
      .filter(Boolean)
      .join(": ");

  /** What a control shows that it holds. */
  function shownBy(control) {
    if (control.matches("select")) return control.selectedOptions[0]?.text ?? "";
    if (control.matches("[type=checkbox], [type=radio]")) return String(control.checked);
    return control.ariaPressed ?? control.value.replace("−", "-").replace(/^\+/, "");
  }
  /** Every control and what it shows, but for those in pads of numbers and dice, which close at a reload. */
  const controls = () =>
    [...scope().querySelectorAll(":is([aria-pressed], select, input, textarea):not([type=file], [readonly], .pad *, .dock *)")].map(
      (control) => `${nameOf(control)} = ${shownBy(control)}`,
    );
  const everything = () => JSON.stringify([location.hash, scope().textContent, controls()]);

  let changed = false;
  new MutationObserver(() => (changed = true)).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  // The app hears of a new address only some time after it has been set.
  let isNavigating = false;
  addEventListener("hashchange", () => (isNavigating = false));
  let isGoingBack = false;
  addEventListener("popstate", () => (isGoingBack = false));
  history.back = () => {
    isGoingBack = true;
    history.go(-1);
  };
  window.navigation.addEventListener("navigate", (event) => (isNavigating ||= event.hashChange));

  /** Yew gives way to the browser during a long render, so this waits until the page has stopped changing. */
  async function settle() {
    do {
      changed = false;
      await new Promise((resolve) => setTimeout(resolve));
      await new Promise((resolve) => setTimeout(resolve));
    } while (changed || isNavigating || isGoingBack);
    walker.wasWarned ||= NOT_SAVED.test(document.body.textContent);
  }

  /** Touches carry their own times, so that two are a double tap, or are not, however long the first takes to draw. */
  let clock = 0;
  function touch(target, place, millisecondsLater) {
    clock += millisecondsLater;
    const where = { ...place, bubbles: true, cancelable: true, composed: true, pointerType: "touch" };
    target.dispatchEvent(new PointerEvent("pointerdown", where));
    const click = new PointerEvent("click", { ...where, detail: 1 });
    // A label hands its click on as a new event, which must have the same time.
    Object.defineProperty(Event.prototype, "timeStamp", { configurable: true, get: () => clock });
    target.dispatchEvent(click);
    return settle();
  }

  /** Fails unless the control shows `expected`, has left the page or is behind a panel that asks for more, or the page says why not. */
  function expectShown(control, name, expected) {
    walker.checked += 1;
    const isExcused = !scope().contains(control) || nameOf(control) !== name || visible("[role=alert]").length > 0;
    if (!isExcused && shownBy(control) !== expected) {
      throw new Error(`“${name}” shows “${shownBy(control)}”, and not “${expected}”, at ${location.hash}`);
    }
  }

  async function tap(control) {
    const name = nameOf(control);
    const isOff = control.matches("[aria-pressed=false], input:not(:checked)");
    const isDouble = next() < 0.2 && !control.closest("[data-counts-taps]");
    if (isDouble) control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = isDouble ? control.getBoundingClientRect() : new DOMRect();
    const place = { clientX: x + width / 2, clientY: y + height / 2 };
    const row = control.parentElement;
    const choices = row.childElementCount;
    await touch(control, place, 1000);
    // A chip such as "New group" adds the one that is then pressed.
    if (isOff && row.childElementCount === choices) expectShown(control, name, "true");
    if (!isDouble) return;

    const afterFirst = everything();
    await touch(document.elementFromPoint(place.clientX, place.clientY) ?? document.body, place, 150);
    if (everything() !== afterFirst) throw new Error(`the second half of a double tap on “${name}” counted, at ${location.hash}`);
    walker.doubleTaps += 1;
  }

  /** Gives a list or a field a value, as picking or typing does. */
  async function enter(control, fill) {
    const name = nameOf(control);
    // A list of things to add goes back to its first line.
    const isMenu = control.matches("select") && shownBy(control) === "Pick one" && name.startsWith("Add ");
    control.focus();
    fill();
    const entered = shownBy(control);
    control.dispatchEvent(new Event("input", { bubbles: true }));
    // A list sends both events at once, and a field its second when it is left.
    if (!control.matches("select")) await settle();
    control.dispatchEvent(new Event("change", { bubbles: true }));
    control.blur();
    await settle();
    expectShown(control, name, isMenu ? "Pick one" : entered);
  }

  function type(field) {
    if (field.matches("textarea")) return (field.value += `${field.value && "\n"}# ${oneOf(WORDS)}`);
    const isNumber = field.type === "number" || field.inputMode === "numeric" || /^[-+−]?\d+$/.test(field.value);
    field.value = isNumber ? String(Math.max(Number(field.min), 1 + Math.floor(next() * 3))) : oneOf(WORDS);
  }

  async function step(links) {
    const isFull = "ballast" in localStorage;
    const taps = visible(`button:enabled, summary, :is([type=checkbox], [type=radio]):enabled, ${links}`).filter(
      (control) => !WAYS_OUT.test(control.textContent) && !(isFull && PREFERENCES.test(nameOf(control))),
    );
    const lists = visible("select:enabled");
    const fields = visible(":is(input, textarea):read-write");
    if (lists.length > 0 && next() < 0.3) {
      const list = oneOf(lists);
      await enter(list, () => (oneOf([...list.querySelectorAll("option:enabled")]).selected = true));
    } else if (fields.length > 0 && (taps.length === 0 || next() < 0.2)) {
      const field = oneOf(fields);
      await enter(field, () => type(field));
    } else if (taps.length > 0) {
      // Rows of numbers would otherwise take most of the taps.
      const acting = taps.filter((control) => control.matches(".dock *, .turn-bar *, .primary, .face, .tally-corner"));
      await tap(oneOf(acting.length > 0 && next() < 0.4 ? acting : taps));
    } else if (!scope().querySelector("a")) {
      throw new Error(`there is no way on from ${location.hash}: ${scope().textContent}`);
    }
  }

  const walker = {
    /** Whether the page has said, since it loaded, that something is not saved. */
    wasWarned: false,
    checked: 0,
    doubleTaps: 0,
    controls,
    settle,

    /** Starts the stream afresh, so that what follows does not depend on the steps before. */
    seed(seed) {
      sessionStorage.walk = seed;
    },

    /**
     * Takes some steps, and tells how many controls it checked and how many of its taps were double.
     * @param {number} steps
     * @param {string} links Selects the links that it may follow.
     */
    async walk(steps, links) {
      Object.assign(walker, { checked: 0, doubleTaps: 0 });
      await settle();
      for (let taken = 0; taken < steps; taken += 1) await step(links);
      return { checked: walker.checked, doubleTaps: walker.doubleTaps };
    },

    /** Fills the browser's real storage, but for room for up to `most` characters. */
    fillStorage(most) {
      let length = 0;
      for (let more = 2 ** 22; more >= 1; more /= 2) {
        try {
          localStorage.setItem("ballast", "x".repeat(length + more));
          length += more;
        } catch {
          // That was too much, so half as much is tried next.
        }
      }
      localStorage.setItem("ballast", "x".repeat(length - Math.floor(next() * most)));
    },

    /** Frees the room. Nothing excuses a loss from here on. */
    freeStorage() {
      localStorage.removeItem("ballast");
      walker.wasWarned = false;
    },
  };
  window.walker = walker;
}
