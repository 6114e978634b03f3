// What is open and half filled in survives a reload, a re-run cell and a kernel restart.

import { valuesOf } from "./intents.js";
import { features } from "./view.js";

features.push((view) => {
  /** @type {Record<string, any>} As the kernel last knew it. */
  let ui = {};
  let stored = "";
  /** @type {string | undefined} Where it is kept. In Focus that changes with the chapter. */
  let store;
  let answered = false;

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

  function restore() {
    [store, stored, answered] = [view.screen.store, "", false];
    const kept = view.recall("ui") ?? {};
    if (!("fresh" in view.screen) && Object.keys(ui).length) return;
    ui = kept;
    if ("fresh" in view.screen && Object.keys(ui).length) view.send({ do: "show", ui });
  }

  // The kernel may have gone, and its reply with it.
  view.on("input", "[data-form]", remember);
  view.onReply.push((reply) => {
    [ui, answered] = [reply.ui ?? {}, true];
  });
  view.when.painted.push(() => {
    if (store !== view.screen.store) restore();
    else if (answered) remember();
  });
});
