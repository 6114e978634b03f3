// What is open and half filled in survives a reload, a re-run cell and a kernel restart.

import { valuesOf } from "./intents.js";
import { features } from "./view.js";

features.push((view) => {
  /** @type {Record<string, any>} As the kernel last knew it. */
  let ui = view.recall("ui") ?? {};
  let stored = "";

  function remember() {
    const now = { ...ui };
    for (const form of view.busy) {
      if (form instanceof HTMLFormElement)
        now[`form:${form.dataset.form}`] = valuesOf(form.elements);
    }
    const over = view.root.firstElementChild?.matches(".un-stage-closed");
    const worthKeeping = over && !ui.editing && !ui.adding ? null : now;
    const text = JSON.stringify(worthKeeping);
    if (text !== stored) view.keep("ui", worthKeeping);
    stored = text;
  }

  if ("fresh" in view.screen && Object.keys(ui).length) view.send({ do: "show", ui });
  // The kernel may have gone, and its reply with it.
  view.on("input", "[data-form]", remember);
  view.onReply.push((reply) => {
    ui = reply.ui ?? {};
    remember();
  });
});
