// Buttons, forms and fields that send what their data attributes say. See attributes.py.

import { transmit } from "./intent_queue.js";
import { features } from "./view.js";

const TYPING_PAUSE_MS = 150;
const CLICKING_PAUSE_MS = 80;
const WRITING_PAUSE_MS = 1000;
/** In characters. The diary of a longer screen cannot be redrawn between two clicks. */
const LONG_SCREEN = 100_000;

/**
 * The values of some fields, by name. A name ending in [] collects a list.
 * @param {Iterable<Element>} fields
 */
export function valuesOf(fields) {
  /** @type {Record<string, any>} */
  const values = {};
  for (const field of /** @type {Iterable<HTMLInputElement>} */ (fields)) {
    if (!field.name) continue;
    const toggle = field.type === "checkbox" || field.type === "radio";
    if (field.name.endsWith("[]")) {
      const name = field.name.slice(0, -2);
      values[name] ??= [];
      if (!toggle || field.checked) values[name].push(field.value);
    } else if (field.type === "checkbox") values[field.name] = field.checked;
    else if (!toggle || field.checked) values[field.name] = field.value;
  }
  return values;
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, any>} values
 */
function stillHolds(form, values) {
  return JSON.stringify(valuesOf(form.elements)) === JSON.stringify(values);
}

features.push((view) => {
  /**
   * Sends a form's values, and empties it once they are taken, unless typing has gone on.
   * @param {HTMLFormElement} form
   * @param {object} intent
   */
  function hand(form, intent) {
    const values = valuesOf(form.elements);
    view.send({ ...intent, values }, (reply) => {
      if (!reply.failed && stillHolds(form, values)) form.reset();
    });
  }

  view.on("click", "[data-do]", (button, event) => {
    if (event.detail > 1 && !button.hasAttribute("data-repeats")) return;
    const intent = JSON.parse(button.dataset.do);
    if (button.closest(".un-prompt")) hand(button.form, intent);
    else view.send(intent);
  });
  // The second half of a double click must not submit again.
  view.on("click", "form button:not([type])", (_, event) => {
    if (event.detail > 1) event.preventDefault();
  });
  view.on("submit", "form", (form, event) => {
    event.preventDefault();
    if (!form.dataset.submit) return;
    const intent = JSON.parse(form.dataset.submit);
    if (!form.dataset.form) hand(form, intent);
    else view.send({ ...intent, values: valuesOf(form.elements), form: form.dataset.form });
  });
  view.on("change", "[data-ui]", (field) => {
    view.send({ do: "show", ui: { [field.dataset.ui]: field.value } });
  });
  view.on("click", "[data-step]", (button) => {
    const field = button.parentElement.querySelector("input");
    const before = field.value;
    field.stepUp(Number(button.dataset.step));
    if (field.value === before) return;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  });
});

// A form sends its values as they change, for the preview.
features.push((view) => {
  /** @type {Set<HTMLFormElement>} */
  const unsent = new Set();
  /** @type {WeakMap<HTMLFormElement, object>} What each last sent. A repaint may add fields. */
  const latest = new WeakMap();
  let timer = 0;
  const flush = () => {
    clearTimeout(timer);
    for (const form of unsent) {
      const values = valuesOf(form.elements);
      latest.set(form, values);
      view.post(
        () => ({ do: "form", form: form.dataset.form, values }),
        () => latest.get(form) === values && !unsent.has(form) && view.busy.delete(form),
      );
    }
    unsent.clear();
  };
  view.when.flush.push(flush);
  view.on("input", "[data-form]", (form, event) => {
    view.busy.add(form);
    unsent.add(form);
    clearTimeout(timer);
    if (event.inputType) timer = setTimeout(flush, TYPING_PAUSE_MS);
    else flush();
  });
});

// The static diary is redrawn between clicks, not during one, and after any slow odds: two messages
// close together hold the next answer back. Nor is it redrawn in the middle of a sentence.
features.push((view) => {
  let [timer, typedAt] = [0, 0];
  view.on("input", "[data-entry]", () => {
    typedAt = Date.now();
  });
  view.onReply.push((reply) => {
    clearTimeout(timer);
    if (!view.screen.head) return;
    const isTyping = reply.entry && Date.now() - typedAt < WRITING_PAUSE_MS;
    const isLong = view.parts.reduce((sum, part) => sum + part.length, 0) > LONG_SCREEN;
    const redraw = () => {
      if (view.root.querySelector("[data-slow-odds]")) return;
      transmit(view.intents.model, { do: "paused" });
    };
    timer = setTimeout(redraw, isTyping || isLong ? WRITING_PAUSE_MS : CLICKING_PAUSE_MS);
  });
  view.when.closed.push(() => clearTimeout(timer));
});

// Suggestions for a text field, as a list that exists only once the field has been used.
features.push((view) => {
  const list = document.createElement("datalist");
  list.id = `un-list-${Math.random().toString(36).slice(2)}`;
  view.root.after(list);
  view.on("focusin", "[data-suggest]", (field) => {
    const names = /** @type {string[]} */ (JSON.parse(field.dataset.suggest));
    list.replaceChildren(...names.map((name) => new Option(name)));
    field.setAttribute("list", list.id);
  });
});
