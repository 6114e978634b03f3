// Focus fills the part of the window that a phone's keyboard leaves, and moves between chapters.

import { NEAREST } from "./scrolling.js";
import { COMPOSER, features } from "./view.js";

/** A phone's window is lower than this only while its keyboard is up, or it lies on its side. */
const LOW_PX = 560;

features.push((view) => {
  const holder = view.root.parentElement;
  if (!holder || !view.isFocus) return;
  holder.classList.add("un-window");
  const closed = new AbortController();
  view.when.closed.push(() => {
    closed.abort();
    holder.classList.remove("un-window", "un-keyboard-up");
  });

  // The keyboard covers the page without making it smaller. Only the visual viewport shrinks.
  const fit = () => {
    if (!visualViewport || visualViewport.scale > 1.01) return;
    holder.style.setProperty("--un-window-height", `${visualViewport.height}px`);
    holder.style.setProperty("--un-window-top", `${visualViewport.offsetTop}px`);
    holder.classList.toggle("un-keyboard-up", visualViewport.height < LOW_PX);
  };
  const keepFieldInSight = () => {
    const field = document.activeElement;
    if (field?.matches("input, textarea") && holder.contains(field)) field.scrollIntoView(NEAREST);
  };
  visualViewport?.addEventListener("scroll", fit, closed);
  visualViewport?.addEventListener("resize", fit, closed);
  visualViewport?.addEventListener("resize", keepFieldInSight, closed);
  fit();
});

// Next week puts the caret in the new writing box, with whatever was typed on the way there.
features.push((view) => {
  if (!view.isFocus) return;
  /** @type {string | null} */
  let typed = null;
  /** @type {string | undefined} */
  let store;
  view.on("click", "[data-due]", () => {
    typed ??= "";
  });
  /** @param {KeyboardEvent} event */
  const hold = (event) => {
    if (typed === null || event.ctrlKey || event.metaKey || [...event.key].length > 1) return;
    event.preventDefault();
    typed += event.key;
  };
  view.root.addEventListener("keydown", hold, { capture: true });

  view.when.painted.push(() => {
    const moved = store !== view.screen.store;
    store = view.screen.store;
    if (moved) {
      requestAnimationFrame(() =>
        view.all(".un-chapter[aria-current]")[0]?.scrollIntoView(NEAREST),
      );
    }
    if (typed === null || (!moved && "sending" in view.root.dataset)) return;
    const [box] = /** @type {HTMLTextAreaElement[]} */ (view.all(COMPOSER));
    const words = typed.trimStart();
    typed = null;
    box?.focus({ preventScroll: true });
    if (!box || !words) return;
    box.value += words;
    box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
  });
});
