// The bundle's entry point, which loader.js calls.

import { transmit } from "./intent_queue.js";
import { features, View } from "./view.js";

/** @typedef {import("./view.js").Frame} Frame */
/** @typedef {import("./intent_queue.js").Model} Model */

export default {
  /** @param {{model: Model, el: HTMLElement, bundle: Model & {frames: Map<string, Frame>}}} context */
  render({ model, el, bundle }) {
    const address = model.get("address");
    /** @type {View | undefined} */
    let view;

    /** @param {Frame} frame */
    function paint(frame) {
      if (view) return view.paint(frame);
      if (!frame.html) return;
      const root = document.createElement("div");
      root.className = "un-live mathjax_ignore";
      el.append(root);
      view = new View(model, root, frame);
      for (const feature of features) feature(view);
      for (const listener of view.when.painted) listener();
    }

    bundle.on(address, paint);
    const latest = bundle.frames.get(address);
    // Without a kernel no frame comes, and the static diary stays.
    if (latest) paint(latest);
    else transmit(model, { do: "send_frame" });
    return () => {
      bundle.off(address, paint);
      bundle.frames.delete(address);
      for (const listener of view?.when.closed ?? []) listener();
      view?.root.remove();
    };
  },
};
