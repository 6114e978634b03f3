// Buttons, forms and fields that send what their data attributes say. See templates/macros.html.

import { features } from "./view.js";

const TYPING_PAUSE_MS = 150;
const CLICKING_PAUSE_MS = 80;

/**
 * The values of some fields, by name. A name ending in [] collects a list.
 * @param {Iterable<Element>} fields
 */
function valuesOf(fields) {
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

features.push((view) => {
  view.on("click", "[data-do]", (button, event) => {
    if (event.detail > 1 && !button.hasAttribute("data-repeats")) return;
    const values = button.closest(".un-prompt") ? { values: valuesOf(button.form.elements) } : {};
    view.send({ ...JSON.parse(button.dataset.do), ...values });
  });
  // The second half of a double click must not submit again.
  view.on("click", "form button:not([type])", (_, event) => {
    if (event.detail > 1) event.preventDefault();
  });
  view.on("submit", "form", (form, event) => {
    event.preventDefault();
    if (!form.dataset.submit) return;
    const intent = { ...JSON.parse(form.dataset.submit), values: valuesOf(form.elements) };
    if (form.dataset.form) view.send({ ...intent, form: form.dataset.form });
    else view.send(intent, (reply) => reply.failed || form.reset());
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
  let timer = 0;
  const flush = () => {
    clearTimeout(timer);
    for (const form of unsent) {
      const values = valuesOf(form.elements);
      const sent = JSON.stringify(values);
      view.post(
        () => ({ do: "form", form: form.dataset.form, values }),
        () => JSON.stringify(valuesOf(form.elements)) === sent && view.busy.delete(form),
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

// A field edited in place is saved when it is left. Until then, local storage has its text.
features.push((view) => {
  /** @param {HTMLInputElement} field */
  const slot = (field) => `field/${field.dataset.edit}/${field.name}`;
  /** @param {HTMLInputElement} field */
  const commit = (field) => {
    const sent = field.value;
    view.send({ ...JSON.parse(field.dataset.edit ?? ""), values: valuesOf([field]) }, (reply) => {
      if (field.value !== sent || (reply.failed && field.matches("textarea"))) return;
      view.busy.delete(field);
      view.keep(slot(field), null);
    });
  };
  view.on("input", "[data-edit]", (field) => {
    view.busy.add(field);
    if (field.matches("textarea")) view.keep(slot(field), field.value);
  });
  view.on("change", "[data-edit]", commit);
  view.on("focusout", "[data-edit]", (field) => {
    if (field.value === field.defaultValue && field.type === "text") view.busy.delete(field);
  });
  view.when.painted.push(() => {
    for (const field of /** @type {HTMLInputElement[]} */ (view.all("textarea[data-edit]"))) {
      const kept = view.busy.has(field) ? null : view.recall(slot(field));
      if (kept === null) continue;
      field.value = kept;
      view.busy.add(field);
      commit(field);
    }
  });
});

// What is open and half filled in survives a reload, a re-run cell and a kernel restart.
features.push((view) => {
  const ui = "fresh" in view.screen ? view.recall("ui") : null;
  if (ui) view.send({ do: "show", ui });
  view.onReply.push((reply) => view.keep("ui", view.all(".un-stage-closed")[0] ? null : reply.ui));
});

// The static diary is redrawn between clicks, not during one.
features.push((view) => {
  let timer = 0;
  view.onReply.push(() => {
    clearTimeout(timer);
    if (!view.screen.head) return;
    timer = setTimeout(() => view.link.transmit({ do: "paused" }), CLICKING_PAUSE_MS);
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
