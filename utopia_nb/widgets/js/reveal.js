// What a click has just opened, and what the coach points at, is scrolled into view once.

import { features } from "./view.js";

features.push((view) => {
  const revealed = new WeakSet();
  let pointed = "";
  const reveal = () => {
    // A view that the player is not using must not pull the page towards itself.
    const inUse = view.root.contains(document.activeElement);
    const points = view.all("[data-points]")[0]?.dataset.points ?? "";
    const opened = view.all("[data-reveal]").filter((element) => !revealed.has(element));
    const targets = points === pointed ? [] : view.all(`.un-side [data-key="${points}"]`);
    for (const element of opened) revealed.add(element);
    pointed = points;
    if (inUse) (opened[0] ?? targets[0])?.scrollIntoView({ block: "nearest" });
  };
  view.when.painted.push(() => requestAnimationFrame(reveal));
});
