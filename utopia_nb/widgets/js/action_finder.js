// Finds one of the tray's actions by a few letters. It reads the tray's own list, and picks from it.

import { NEAREST } from "./scrolling.js";
import { features } from "./view.js";

const MOST_ACTIONS_FOUND = 6;

/** @param {string} text */
const lettersOf = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
/** @param {string} text */
const wordsOfAction = (text) => lettersOf(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * The options in which each typed word begins a word. A title counts before a group or a summary.
 * @param {HTMLOptionElement[]} options
 * @param {string} typed
 */
export function actionsMatching(options, typed) {
  const wanted = wordsOfAction(typed);
  /** @param {string} text */
  const isIn = (text) => wanted.every((w) => wordsOfAction(text).some((x) => x.startsWith(w)));
  /** @type {((option: HTMLOptionElement) => boolean)[]} */
  const tests = [
    ({ text }) => wordsOfAction(text).join(" ").startsWith(wanted.join(" ")),
    ({ text }) => isIn(text),
    ({ text, parentElement }) => isIn(`${text} ${parentElement?.getAttribute("label")}`),
    ({ text, title }) => isIn(`${text} ${title}`),
    ({ text }) => wanted.every((word) => lettersOf(text).includes(word)),
  ];
  return wanted.length ? [...new Set(tests.flatMap((test) => options.filter(test)))] : [];
}

features.push((view) => {
  const box = Object.assign(document.createElement("input"), {
    type: "text",
    role: "combobox",
    placeholder: "Find an action",
    title: "Ctrl+K",
    ariaLabel: "Find what to do",
    ariaAutoComplete: "list",
    autocomplete: "off",
    spellcheck: false,
  });
  const list = Object.assign(document.createElement("div"), {
    id: `un-actions-${Math.random().toString(36).slice(2)}`,
    role: "listbox",
    ariaLabel: "What you can do",
  });
  box.setAttribute("aria-controls", list.id);
  const select = () => box.closest(".un-action")?.querySelector("select");
  /** @type {HTMLOptionElement[]} */
  let found = [];
  let active = 0;

  /**
   * @param {string} title
   * @param {string} about
   * @param {number} index
   */
  function row(title, about, index) {
    const item = Object.assign(document.createElement("div"), {
      id: `${list.id}-${index}`,
      role: "option",
      ariaSelected: String(found.length > 0 && index === active),
      onclick: () => pick(index),
    });
    item.append(
      Object.assign(document.createElement("b"), { textContent: title }),
      Object.assign(document.createElement("small"), { textContent: about }),
    );
    return item;
  }

  function draw() {
    found = actionsMatching([...(select()?.options ?? [])], box.value).slice(0, MOST_ACTIONS_FOUND);
    const rows = found.map(({ text, title }, index) => row(text, title, index));
    const none = row("Nothing by that name", "Try another word, or open the whole list.", 0);
    list.hidden = !box.value.trim();
    list.replaceChildren(...(rows.length || list.hidden ? rows : [none]));
    box.ariaExpanded = String(!list.hidden);
    box.setAttribute("aria-activedescendant", rows[active]?.id ?? "");
    rows[active]?.scrollIntoView(NEAREST);
  }

  function clear() {
    [box.value, active] = ["", 0];
    draw();
  }

  /** @param {number} index */
  async function pick(index) {
    if (!found[index]) return;
    const ui = { "tray.action": found[index].value };
    clear();
    await view.send({ do: "show", ui });
    if (document.activeElement !== box || box.value) return;
    // A finger would only have to put the keyboard away again.
    const fields = matchMedia("(hover: hover)").matches ? "label > [type=text], " : "";
    const form = box.closest(".un-action")?.nextElementSibling;
    /** @type {HTMLElement | null | undefined} */ (
      form?.querySelector(`${fields}[data-key=go]`)
    )?.focus();
  }

  box.addEventListener("input", () => {
    active = 0;
    draw();
  });
  box.addEventListener("blur", clear);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // The box keeps the focus.
  box.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!box.value || event.isComposing) return;
    if (step) {
      active = (active + step + found.length) % (found.length || 1);
      draw();
    } else if (event.key === "Enter") pick(active);
    else if (event.key === "Escape") clear();
    else return;
    event.preventDefault();
  });

  view.root.addEventListener("keydown", async (event) => {
    if (event.key !== "k" || !(event.ctrlKey || event.metaKey)) return;
    if (!view.all(".un-stage-open").length) return;
    event.preventDefault();
    Object.assign(view.root.dataset, { column: "dice", tray: true });
    if (!box.offsetHeight)
      await view.send({ do: "show", ui: { tab: "", side: "tray", "pane.at": "" } });
    box.focus();
  });

  view.when.painted.push(() => {
    const [place] = view.all(".un-finder");
    if (!place || place === box.parentElement) return;
    place.append(box, list);
    clear();
  });
});
