// The bundle's entry point, which loader.js calls.

import { features, View } from "./view.js";

export default {
  /** @param {{model: import("./link.js").Model, el: HTMLElement}} context */
  render({ model, el }) {
    const root = document.createElement("div");
    root.className = "un-live mathjax_ignore";
    el.append(root);
    const view = new View(model, root);
    const paint = () => view.paint();
    view.draw();
    for (const feature of features) feature(view);
    for (const listener of view.when.painted) listener();
    model.on("change:frame", paint);
    return () => {
      model.off("change:frame", paint);
      for (const listener of view.when.closed) listener();
      root.remove();
    };
  },
};
