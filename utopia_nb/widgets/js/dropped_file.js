// A form with `data-drop` takes a file that is dropped on it or chosen in it, as that intent.

import { base64Of } from "./base64.js";
import { features } from "./view.js";

/** Just past what the kernel accepts, so that it can say why. */
const MOST_BYTES = 1_000_001;

features.push((view) => {
  /**
   * @param {HTMLElement} form
   * @param {File | undefined} file
   */
  async function send(form, file) {
    if (!file) return;
    const content = await base64Of(file.slice(0, MOST_BYTES));
    // A repaint leaves the focused field as it is.
    if (form.contains(document.activeElement))
      /** @type {HTMLElement} */ (document.activeElement).blur();
    view.send({ do: form.dataset.drop, name: file.name, content });
  }
  view.on("dragover", "[data-drop]", (_, event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  view.on("drop", "[data-drop]", (form, event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    send(form, event.dataTransfer.files[0]);
  });
  view.on("change", "[data-drop] input[type=file]", (field) => {
    send(field.form, field.files[0]);
    field.value = "";
  });
});
