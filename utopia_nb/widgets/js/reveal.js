// Something that has just opened is scrolled into view, once.

import { features } from "./view.js";

features.push((view) => {
  const revealed = new WeakSet();
  view.onReply.push(() =>
    requestAnimationFrame(() => {
      for (const element of view.all("[data-reveal]")) {
        if (!revealed.has(element)) element.scrollIntoView({ block: "nearest" });
        revealed.add(element);
      }
    }),
  );
});
