// The ticks, menus and numbers of a form that the kernel sees only when it is submitted. Until
// then local storage holds them, as fields.js has it hold the form's words.

import { slotOf } from "./fields.js";
import { withEntry } from "./prose.js";
import { features } from "./view.js";

const UNPREVIEWED = "form[data-submit]:not([data-form])";
const CHOICES = ":is(select, [type=checkbox], [type=radio], [type=number])[name]";

/** @param {HTMLInputElement} field */
const isTick = (field) => field.type === "checkbox" || field.type === "radio";

features.push((view) => {
  /** @type {WeakSet<Element>} */
  const seen = new WeakSet();
  /** @type {Record<string, [string | boolean]>} */
  const kept = view.recall("choices") ?? {};

  /** @param {HTMLInputElement} field */
  const keyOf = (field) => `${slotOf(view, field)}/${isTick(field) ? field.value : ""}`;

  /**
   * @param {HTMLFormElement} form
   * @param {boolean} forget
   */
  function keep(form, forget) {
    let all = view.recall("choices");
    for (const field of /** @type {NodeListOf<HTMLInputElement>} */ (
      form.querySelectorAll(CHOICES)
    )) {
      delete kept[keyOf(field)];
      all = withEntry(all, keyOf(field), !forget && [isTick(field) ? field.checked : field.value]);
    }
    view.keep("choices", all);
  }

  view.on("input", `${UNPREVIEWED} ${CHOICES}`, (field) => keep(field.form, false));
  view.on("reset", UNPREVIEWED, (form) => keep(form, true));
  view.when.painted.push(() => {
    if (!Object.keys(kept).length) return;
    for (const field of /** @type {HTMLInputElement[]} */ (view.all(`${UNPREVIEWED} ${CHOICES}`))) {
      const [value] = kept[keyOf(field)] ?? [];
      if (seen.has(field) || value === undefined) continue;
      seen.add(field);
      const offered =
        !(field instanceof HTMLSelectElement) ||
        [...field.options].some((option) => option.value === value);
      if (typeof value === "boolean") field.checked = value;
      else if (offered) field.value = value;
    }
  });
});
