// A field that is edited in place, or whose form has a button of its own. Until the kernel takes its
// value, local storage holds it. Writing boxes are in prose.js, and previewed forms in ui_state.js.

import { valuesOf } from "./intents.js";
import { withEntry } from "./prose.js";
import { features } from "./view.js";

const WORDED = ":is(textarea, [type=text])";
const KEPT_FIELDS = `${WORDED}[data-edit], form:not([data-form]) ${WORDED}[name]`;
const CHOICES = `form[data-submit]:not([data-form])
  :is(select, [type=checkbox], [type=radio], [type=number])[name]`;

/** @param {HTMLInputElement} field */
const isTick = (field) => field.type === "checkbox" || field.type === "radio";

/** @param {HTMLInputElement} field */
const hasWords = (field) => field.matches(WORDED) && field.value.trim() !== "";

/**
 * What a field stands for, in a form that outlasts the page.
 * @param {import("./view.js").View} view
 * @param {HTMLInputElement} field
 */
function slotOf(view, field) {
  const { dataset, form, name, value } = field;
  const around = form?.parentElement?.closest("[data-key]")?.getAttribute("data-key");
  const purpose = dataset.edit ?? [around, form?.dataset.key, form?.dataset.submit];
  return [view.screen.place, purpose, dataset.key, name, ...(isTick(field) ? [value] : [])].join(
    "/",
  );
}

/**
 * @param {HTMLInputElement | HTMLSelectElement} field
 * @param {string | boolean} choice A menu may no longer offer it.
 */
function choose(field, choice) {
  if (typeof choice === "boolean") Object.assign(field, { checked: choice });
  else if (!("options" in field) || [...field.options].some(({ value }) => value === choice)) {
    field.value = choice;
  }
}

features.push((view) => {
  /** @type {Record<string, any>} Unsent words or a [choice] by slot, less what other tabs have typed since. */
  let kept = {};
  /** @type {string | undefined} */
  let store;
  /** @type {WeakMap<Element, string>} The slot that each field last stood for. */
  const shown = new WeakMap();
  /** @type {WeakSet<Element>} Fields whose words were refused, to be sent again when left. */
  const refused = new WeakSet();

  /**
   * @param {HTMLInputElement} field
   * @param {string | [string | boolean]} words With none, it is forgotten.
   */
  function keep(field, words) {
    const slot = slotOf(view, field);
    if (!words && !(slot in kept)) return;
    if (words) kept[slot] = words;
    else delete kept[slot];
    shown.set(field, slot);
    view.keep("fields", withEntry(view.recall("fields"), slot, words));
  }

  /** @param {HTMLInputElement} field */
  function release(field) {
    view.busy.delete(field);
    refused.delete(field);
    keep(field, "");
  }

  /** @param {HTMLInputElement} field */
  function commit(field) {
    const sent = field.value;
    const words = field.matches("textarea") && hasWords(field);
    const edit = { ...JSON.parse(field.dataset.edit ?? ""), values: valuesOf([field]), words };
    refused.delete(field);
    view.send(edit, (reply) => {
      if (field.value !== sent) return;
      if (reply.failed && hasWords(field)) refused.add(field);
      else release(field);
    });
  }

  /** @param {HTMLInputElement} field */
  function restore(field) {
    const slot = slotOf(view, field);
    const [words, before] = [kept[slot], shown.get(field)];
    if (before === slot) return;
    shown.set(field, slot);
    if (field.matches(CHOICES)) {
      if (words) choose(field, words[0]);
    } else if (!field.dataset.edit) {
      if (words || before) field.value = words ?? field.defaultValue;
      // Physical dice must not count unseen.
      if (words) field.closest("details")?.toggleAttribute("open", true);
    } else if (words === field.value) keep(field, "");
    else if (words) {
      field.value = words;
      view.busy.add(field);
      commit(field);
    }
  }

  view.on("input", KEPT_FIELDS, (field) => keep(field, hasWords(field) ? field.value : ""));
  view.on("input", CHOICES, ({ form }) => {
    for (const field of form.querySelectorAll(CHOICES)) {
      keep(field, [isTick(field) ? field.checked : field.value]);
    }
  });
  view.on("reset", "form", (form) => {
    for (const field of form.querySelectorAll(`${KEPT_FIELDS}, ${CHOICES}`)) keep(field, "");
  });
  view.on("input", "[data-edit]", (field) => view.busy.add(field));
  view.on("change", "[data-edit]", commit);
  view.on("focusout", "[data-edit]", (field) => {
    if (refused.has(field)) commit(field);
    else if (field.value === field.defaultValue && field.matches(WORDED)) release(field);
  });
  // "Do it anyway" sends refused words again, without their field.
  view.onReply.push(({ edited }) => {
    for (const field of /** @type {Set<HTMLInputElement>} */ (view.busy)) {
      if (refused.has(field) && edited?.[field.name] === field.value) release(field);
    }
  });
  view.when.painted.push(() => {
    if (store !== view.screen.store) {
      store = view.screen.store;
      kept = view.recall("fields") ?? {};
    }
    if (!Object.keys(kept).length) return;
    for (const field of /** @type {HTMLInputElement[]} */ (view.all(`${KEPT_FIELDS}, ${CHOICES}`)))
      restore(field);
  });
});
