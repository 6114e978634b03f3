// Playing without a mouse: arrows along a row of tabs, a way out, and focus that is never lost.

import { features } from "./view.js";

features.push((view) => {
  view.on("keydown", ".un-tabs > button, button[role=radio]", (button, event) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[/** @type {string} */ (event.key)];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const tabs = [...button.parentElement.querySelectorAll(":scope > button")];
    tabs.at((tabs.indexOf(button) + step) % tabs.length).focus();
  });

  view.root.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    const cell = /** @type {HTMLElement | null} */ (view.root.closest(".jp-Cell"));
    // Later listeners come first: Escape may only be closing the list of mentions.
    setTimeout(() => event.defaultPrevented || cell?.focus({ preventScroll: true }));
  });

  // Words typed after a click belong to the story. Left on the button, a space would press it again.
  view.on(
    "keydown",
    ":is(button, summary, a, [type=checkbox], [type=radio], [tabindex])",
    (target, event) => {
      if (target !== event.target || !/^\S$/u.test(event.key)) return;
      if (event.ctrlKey || event.metaKey || event.altKey || target.closest(".un-tabs, [data-own]"))
        return;
      (view.all(".un-editing")[0] ?? view.all(".un-compose")[0] ?? view.root).focus();
    },
  );

  // A button that has just been switched off, such as Redo, would take the focus with it.
  view.when.painted.push(() => {
    const spent = document.activeElement;
    if (!spent?.matches(":disabled") || !view.root.contains(spent)) return;
    const next = spent.parentElement?.querySelector("button:enabled");
    /** @type {HTMLElement} */ (next ?? view.root).focus({ preventScroll: true });
  });
});
