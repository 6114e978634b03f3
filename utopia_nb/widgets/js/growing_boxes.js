// Makes writing boxes fit their words in browsers that lack CSS's `field-sizing`.

import { features } from "./view.js";

/** @param {HTMLElement} box */
function fitToWords(box) {
  if (box.offsetHeight === 0) return;
  // The margin holds the box's place while it is measured, so that nothing scrolls.
  Object.assign(box.style, { marginBottom: `${box.offsetHeight}px`, height: "0" });
  const height = box.scrollHeight + box.offsetHeight - box.clientHeight;
  Object.assign(box.style, { marginBottom: "", height: `${height}px` });
}

features.push((view) => {
  if (CSS.supports("field-sizing", "content")) return;
  const fitAll = () => view.all("textarea:not([wrap=off])").forEach(fitToWords);
  const resized = new ResizeObserver(() => requestAnimationFrame(fitAll));
  resized.observe(view.root);
  view.root.addEventListener("input", fitAll);
  view.root.addEventListener("toggle", fitAll, { capture: true });
  view.when.painted.push(() => queueMicrotask(fitAll)); // After unsaved words are put back.
  view.when.closed.push(() => resized.disconnect());
});
