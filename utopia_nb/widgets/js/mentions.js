// In a writing box, @ lists the cast and [[ the pages. Nobody is made but by a deliberate choice.

import { features } from "./view.js";

/** @typedef {{name: string, label: string, hint: string, category?: string}} Completion */

const BEGUN_MENTION = /(?<![\p{Cased}\d])@([^@\n]{0,60})$/u;
const BEGUN_LINK = /\[\[([^[\]|\n]{0,60})$/u;
/** What follows a word with no space between. */
const CLOSE_UP = /^[\s\p{Terminal_Punctuation}\p{Pe}\p{Pf}'"…—*_]/u;

/**
 * Puts a popover under something, or over it if there is no room.
 * @param {HTMLElement} popover
 * @param {DOMRect} beside
 */
export function placeBeside(popover, { left, top, bottom }) {
  const fits = bottom + popover.offsetHeight < innerHeight;
  popover.style.left = `${Math.max(0, Math.min(left, innerWidth - popover.offsetWidth))}px`;
  popover.style.top = `${fits ? bottom : Math.max(0, top - popover.offsetHeight)}px`;
}

/** @param {string} text */
const withoutAccents = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * What has been typed since the @ or [[ before the caret, and where it starts.
 * @param {HTMLTextAreaElement} box
 */
function begunMention(box) {
  const caret = box.selectionEnd;
  const before = box.value.slice(Math.max(0, caret - 70), caret);
  const link = BEGUN_LINK.exec(before);
  const typed = (link ?? BEGUN_MENTION.exec(before))?.[1];
  return typed === undefined ? null : { typed, start: caret - typed.length, link: Boolean(link) };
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
  /**
   * The list for what was `typed`. With no `active` row, which is -1, Enter is a line break.
   * @type {{box: HTMLTextAreaElement, typed: string, options: Completion[], active: number} | null}
   */
  let open = null;
  let asked = 0;
  /** Where the caret stands after a space that was added to a chosen name. */
  let afterSpace = -1;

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
    placeBeside(list, box.getBoundingClientRect());
    box.setAttribute("aria-controls", list.id);
    if (rows[active]) box.setAttribute("aria-activedescendant", rows[active].id);
    else box.removeAttribute("aria-activedescendant");
  }

  /** @param {number} index */
  function choose(index) {
    const begun = open && begunMention(open.box);
    if (!open || !begun) return close();
    const { box } = open;
    const { start } = begun;
    const { category, name: listed } = open.options[index];
    // A newcomer is named by all that was typed, even if the list lags behind, less a full stop.
    const whole = open.typed === begun.typed ? listed : begun.typed.trim().replace(/\.+$/, "");
    const name = category ? whole : listed;
    const stop = category ? begun.typed.trim().slice(name.length) : "";
    const rest = box.value.slice(box.selectionEnd);
    const closed = begun.link && /^[^[\n]*\]\]/.test(rest);
    const space = closed || stop || CLOSE_UP.test(rest) ? "" : " ";
    const ending = `${begun.link && !closed ? "]]" : ""}${stop}${space}`;
    putInBox(box, name + ending, start, box.selectionEnd);
    afterSpace = space ? box.selectionEnd : -1;
    close();
    if (!category) return;
    view.send({ do: "mention_newcomer", name, category, entry: box.dataset.entry }, (reply) => {
      if (reply.failed || !box.value.startsWith(`@${name}`, start - 1)) return;
      putInBox(box, reply.name, start, start + name.length);
      if (afterSpace >= 0) afterSpace += reply.name.length - name.length;
    });
  }

  // The added space gives way to punctuation, a line break, or a space of the player's own.
  view.on("beforeinput", "[data-entry]", (box, event) => {
    const typed = event.inputType === "insertLineBreak" ? "\n" : (event.data ?? "");
    const caret = box.selectionStart;
    if (caret === afterSpace && box.value[caret - 1] === " " && CLOSE_UP.test(typed)) {
      box.setRangeText("", caret - 1, caret, "end");
    }
    afterSpace = -1;
  });
  view.on("input", "[data-entry]", (box, event) => {
    if (!event.isTrusted) return;
    const begun = begunMention(box);
    if (!begun) return close();
    const { typed, link } = begun;
    // Until the next list comes, Enter must not take a row that no longer fits.
    const label = withoutAccents(open?.options[open.active]?.label ?? "");
    const fits = label.includes(withoutAccents(typed)) && label !== withoutAccents(typed);
    if (open && (!fits || open.options[open.active]?.category)) open.active = -1;
    const turn = ++asked;
    view.post(
      () => (turn === asked ? { do: "complete", typed, link } : null),
      ({ options, active }) => {
        if (turn !== asked) return;
        if (options?.length) open = { box, typed, options, active };
        else close();
      },
    );
  });
  view.on("keydown", "[data-entry]", (_, event) => {
    if (!open || event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[/** @type {string} */ (event.key)];
    const alone = !event.shiftKey && !event.ctrlKey && !event.metaKey;
    const { length } = open.options;
    if (step) open.active = (Math.max(open.active, step > 0 ? -1 : 0) + step + length) % length;
    else if (event.key === "Escape") close();
    else if (["Enter", "Tab"].includes(event.key) && alone && open.active >= 0) choose(open.active);
    else return /^(Arrow|Home|End|Page|Enter)/.test(event.key) ? close() : undefined;
    event.preventDefault();
    draw();
  });
  view.on("focusout", "[data-entry]", close);
  view.on("click", "[data-entry]", close);
  view.when.painted.push(draw);
  view.when.closed.push(close);
});
