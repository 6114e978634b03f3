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
    // The kernel may have gone, and its reply with it.
    const values = { [`form:${form.dataset.form}`]: valuesOf(form.elements) };
    view.keep("ui", { ...view.recall("ui"), ...values });
    clearTimeout(timer);
    if (event.inputType) timer = setTimeout(flush, TYPING_PAUSE_MS);
    else flush();
  });
});

// A field edited in place is saved when it is left. Until then, local storage has its text.
features.push((view) => {
  /** @param {HTMLInputElement} field */
  const slot = ({ dataset, name }) =>
    `field/${view.screen.place}/${dataset.edit}/${dataset.key}/${name}`;
  /** @param {HTMLInputElement} field */
  const hasWords = (field) => field.matches("textarea, [type=text]") && field.value.trim() !== "";
  /** @type {WeakSet<Element>} Fields whose words were refused, to be sent again when left. */
  const refused = new WeakSet();
  /** @type {WeakSet<Element>} */
  const seen = new WeakSet();
  /** @param {HTMLInputElement} field */
  const commit = (field) => {
    const sent = field.value;
    const words = field.matches("textarea") && hasWords(field);
    const edit = { ...JSON.parse(field.dataset.edit ?? ""), values: valuesOf([field]), words };
    refused.delete(field);
    view.send(edit, (reply) => {
      if (field.value !== sent) return;
      if (reply.failed && hasWords(field)) {
        refused.add(field);
        return;
      }
      view.busy.delete(field);
      view.keep(slot(field), null);
    });
  };
  view.on("input", "[data-edit]", (field) => {
    view.busy.add(field);
    view.keep(slot(field), hasWords(field) ? field.value : null);
  });
  view.on("change", "[data-edit]", commit);
  view.on("focusout", "[data-edit]", (field) => {
    if (refused.has(field)) commit(field);
    else if (field.value === field.defaultValue && field.matches("textarea, [type=text]")) {
      view.busy.delete(field);
      view.keep(slot(field), null);
    }
  });
  view.when.painted.push(() => {
    const fields = view.all("textarea[data-edit], [type=text][data-edit]");
    for (const field of /** @type {HTMLInputElement[]} */ (fields)) {
      // Only when it first shows: later on, the store holds what another tab is typing.
      const kept = seen.has(field) ? null : view.recall(slot(field));
      seen.add(field);
      if (kept === field.value) view.keep(slot(field), null);
      if (kept === null || kept === field.value) continue;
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
  view.onReply.push((reply) => {
    const writing = reply.ui?.editing || reply.ui?.adding;
    view.keep("ui", view.all(".un-stage-closed")[0] && !writing ? null : reply.ui);
  });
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
