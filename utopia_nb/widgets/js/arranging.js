// Arranging the story: splitting at the caret, and keeping the block that is being moved in hand.

import { features } from "./view.js";

features.push((view) => {
  view.on("click", "[data-split]", (button) => {
    const box = button.closest(".un-composer").querySelector("[data-entry]");
    // Python counts characters, where JavaScript counts an emoji as two.
    const at = [...box.value.slice(0, box.selectionStart)].length;
    view.send({ do: "split_passage", entry: box.dataset.entry, at });
  });

  view.on("keydown", ".un-block-menu, .un-handle[aria-expanded=true], .un-place", (_, event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    const [handle] = view.all(".un-handle[aria-expanded=true]");
    handle?.focus();
    handle?.click();
  });

  // The control that was pressed may be gone after the repaint, so the focus follows its block.
  const CONTROLS = ".un-block-menu button, .un-place, .un-taken-out button, [data-split]";
  /** @type {HTMLElement | null} */
  let pressed = null;
  view.on("click", CONTROLS, (button) => {
    pressed = button;
  });
  view.when.painted.push(() => {
    if (!pressed || "sending" in view.root.dataset) return;
    const [handle] = view.all(".un-handle[aria-expanded=true]");
    const editing = document.activeElement?.matches(".un-editing");
    const next = pressed.isConnected ? pressed : (handle ?? view.all(".un-taken-out button")[0]);
    if (!pressed.isConnected && !editing) next?.focus({ preventScroll: true });
    requestAnimationFrame(() => next?.scrollIntoView({ block: "nearest" }));
    pressed = null;
  });
});
