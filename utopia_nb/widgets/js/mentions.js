// @ in a writing box lists the cast, and a mention in the story opens its card.

import { features } from "./view.js";

/** @typedef {{name: string, label: string, hint: string, category?: string}} Completion */

const BEGUN_MENTION = /(?<![\p{Cased}\d])@([^@\n]{0,60})$/u;

/**
 * What has been typed since the @ before the caret, and where it starts.
 * @param {HTMLTextAreaElement} box
 */
function begunMention(box) {
  const caret = box.selectionEnd;
  const typed = BEGUN_MENTION.exec(box.value.slice(Math.max(0, caret - 70), caret))?.[1];
  return typed === undefined ? null : { typed, start: caret - typed.length };
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {string} text
 * @param {number} start
 * @param {number} end
 */
function putInBox(box, text, start, end) {
  box.setRangeText(text, start, end, box.selectionEnd === end ? "end" : "preserve");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

features.push((view) => {
  const list = document.createElement("div");
  list.id = `un-cast-${Math.random().toString(36).slice(2)}`;
  list.className = "un-live un-completions";
  list.popover = "manual";
  list.role = "listbox";
  list.ariaLabel = "Who do you mean?";
  /** @type {{box: HTMLTextAreaElement, options: Completion[], active: number} | null} */
  let open = null;
  let asked = 0;

  function close() {
    asked += 1;
    for (const name of ["aria-controls", "aria-activedescendant"]) open?.box.removeAttribute(name);
    open = null;
    list.remove();
  }

  function draw() {
    if (!open) return;
    const { box, options, active } = open;
    if (document.activeElement !== box) return close();
    const rows = options.map(({ label, hint }, index) => {
      const row = document.createElement("div");
      Object.assign(row, { id: `${list.id}-${index}`, role: "option" });
      row.ariaSelected = String(index === active);
      row.append(label, " ", Object.assign(document.createElement("small"), { textContent: hint }));
      row.addEventListener("mousedown", (event) => {
        event.preventDefault(); // The box keeps the focus.
        choose(index);
      });
      return row;
    });
    list.replaceChildren(...rows);
    if (!list.isConnected) {
      view.root.after(list);
      list.showPopover();
    }
    const { left, top, bottom } = box.getBoundingClientRect();
    const fits = bottom + list.offsetHeight < innerHeight;
    list.style.left = `${Math.max(0, Math.min(left, innerWidth - list.offsetWidth))}px`;
    list.style.top = `${fits ? bottom : Math.max(0, top - list.offsetHeight)}px`;
    box.setAttribute("aria-controls", list.id);
    box.setAttribute("aria-activedescendant", rows[active].id);
  }

  /** @param {number} index */
  function choose(index) {
    const begun = open && begunMention(open.box);
    if (!open || !begun) return close();
    const { box } = open;
    const { start } = begun;
    const { category, name: listed } = open.options[index];
    // A newcomer is named by all that was typed, even if the list lags behind.
    const name = category ? begun.typed.trim() : listed;
    const spaced = /^\s/.test(box.value.slice(box.selectionEnd));
    putInBox(box, spaced ? name : `${name} `, start, box.selectionEnd);
    close();
    if (!category) return;
    view.send({ do: "mention_newcomer", name, category, entry: box.dataset.entry }, (reply) => {
      if (reply.failed || !box.value.startsWith(`@${name}`, start - 1)) return;
      putInBox(box, reply.name, start, start + name.length);
    });
  }

  view.on("input", "[data-entry]", (box, event) => {
    if (!event.isTrusted) return;
    const begun = begunMention(box);
    if (!begun) return close();
    const turn = ++asked;
    view.post(
      () => (turn === asked ? { do: "complete", typed: begun.typed } : null),
      ({ options }) => {
        if (turn !== asked) return;
        if (options?.length) open = { box, options, active: 0 };
        else close();
      },
    );
  });
  view.on("keydown", "[data-entry]", (_, event) => {
    if (!open || event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[/** @type {string} */ (event.key)];
    if (step) open.active = (open.active + step + open.options.length) % open.options.length;
    else if (event.key === "Escape") close();
    else if (
      ["Enter", "Tab"].includes(event.key) &&
      !event.shiftKey &&
      !event.ctrlKey &&
      !event.metaKey
    )
      choose(open.active);
    else return /^(Arrow|Home|End|Page)/.test(event.key) ? close() : undefined;
    event.preventDefault();
    draw();
  });
  view.on("focusout", "[data-entry]", close);
  view.on("click", "[data-entry]", close);
  view.when.painted.push(draw);
  view.when.closed.push(close);

  view.on("click", "a[data-person]", (mention, event) => {
    event.preventDefault();
    view.send({ do: "show", ui: { "sphere.person": mention.dataset.person, tab: "sphere" } });
  });
});
