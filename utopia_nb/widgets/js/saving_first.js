// Before the start page copies or moves a notebook, JupyterLab saves it, and closes it for a move.

import { valuesOf } from "./intents.js";
import { features } from "./view.js";

features.push((view) => {
  if (!view.screen.library) return;

  /** @param {Event} event */
  async function afterSaving(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const { closes, saves, submit, do: click } = target.dataset;
    const lab = globalThis.utopiaLab;
    const intent = event.type === "submit" ? submit : click;
    if (!lab || !intent || !(closes || saves)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event instanceof MouseEvent && event.detail > 1) return;
    const form = target instanceof HTMLFormElement ? target : null;
    const values = valuesOf(form?.elements ?? []);
    await lab.saveOthers(view.root, JSON.parse(closes ?? saves ?? ""), Boolean(closes));
    view.send({ ...JSON.parse(intent), values }, (reply) => reply.failed || form?.reset());
  }
  for (const type of ["click", "submit"]) view.root.addEventListener(type, afterSaving, true);
});
