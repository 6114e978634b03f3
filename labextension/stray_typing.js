// Words that are typed while the focus has fallen to the notebook would act as its shortcuts: "x"
// cuts a cell. They go to the week's writing box instead, and wait in a spare one until it is there.
/** @import { Cell, Panel } from "./jupyterlab" */

import { WAKING } from "./cell_waker.js";
import { kitCells } from "./cells.js";
import { isUndrawn } from "./drawing.js";

const TEXT_FIELD = `textarea, select, [contenteditable=true],
  input:not([type=checkbox], [type=radio], [type=range], [type=button])`;
const WRITING_BOX = ".un-compose";
const POLL_MS = 30;

/** @param {KeyboardEvent} event */
function isTyping(event) {
  const { key } = event;
  if ((event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph")) {
    return /^[vxyz]$/i.test(key);
  }
  if (key === "Enter") return !event.shiftKey && !event.altKey;
  return [...key].length === 1 || ["Backspace", "Delete", "Dead", "Process"].includes(key);
}

/**
 * A selector that finds a field again once its widget has been drawn afresh.
 * @param {Element} field
 */
function selectorFor(field) {
  if (field.matches(WRITING_BOX)) return WRITING_BOX;
  const known = ["data-entry", "data-edit", "name", "aria-label"].flatMap((name) => {
    const value = field.getAttribute(name);
    return value === null ? [] : `[${name}="${CSS.escape(value)}"]`;
  });
  return field.localName + known.join("");
}

export class StrayTyping {
  #panel;
  #spare = document.createElement("textarea");
  /** The player has turned to the notebook itself, by a click or a key. */
  #chosen = false;
  /** @type {{cell: Cell | null, field: string} | null} Where the player last was in a widget. */
  #last = null;
  /** @type {Element | null} The widget whose Next button is being answered. */
  #leaving = null;
  #adding = 0;
  #waiting = false;

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#spare.className = "un-spare";
    this.#spare.ariaLabel = "What you type while the page gets ready";
    const closed = new AbortController();
    panel.disposed.connect(() => closed.abort());
    const early = { capture: true, signal: closed.signal };
    addEventListener("keydown", (event) => this.#onKey(event), early);
    for (const type of ["pointerdown", "focusin", "click"]) {
      panel.node.addEventListener(type, (event) => this.#notePlace(event), early);
    }
  }

  /**
   * Holds what is typed until this is done.
   * @param {Promise<unknown>} adding
   */
  async awaitCell(adding) {
    this.#adding += 1;
    await adding.finally(() => this.#adding--);
  }

  /** @param {Event} event */
  #notePlace({ type, target }) {
    const element = /** @type {Element} */ (target);
    const widget = element.closest(".un-live");
    if (element.closest(".un-offline")) return;
    if (widget || type === "pointerdown") this.#chosen = !widget;
    if (!widget) return;
    if (type === "focusin") {
      const cell = this.#panel.content.widgets.find((each) => each.node.contains(widget)) ?? null;
      this.#last = {
        cell,
        field: element.matches(TEXT_FIELD) ? selectorFor(element) : WRITING_BOX,
      };
    } else if (type === "click" && element.closest("[data-cell]")) {
      [this.#leaving, this.#last] = [widget, { cell: null, field: WRITING_BOX }];
      this.#handOver();
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { content } = this.#panel;
    const target = /** @type {Element} */ (event.target);
    const nowhere = target === document.body && content.isVisible && this.#last && !this.#chosen;
    if ((!nowhere && !content.node.contains(target)) || content.node.closest("[inert]")) return;
    const inWidget = target.closest(".un-live") !== null;
    if (!isTyping(event)) {
      if (inWidget) this.#chosen = event.key === "Escape";
      else this.#chosen ||= /^(Arrow|Escape|Enter)/.test(event.key);
      return;
    }
    if (target.matches(TEXT_FIELD)) {
      this.#chosen = !inWidget;
    } else if (this.#leaving || (!inWidget && this.#isAstray(event, target))) {
      event.stopPropagation();
      const box = this.#waiting || this.#isPending() ? this.#openSpare() : this.#box();
      if (box) box.focus({ preventScroll: true });
      else event.preventDefault();
    }
  }

  /**
   * A cell of the player's own keeps its shortcuts, once the player has chosen it.
   * @param {KeyboardEvent} event
   * @param {Element} target
   */
  #isAstray({ key, ctrlKey, metaKey }, target) {
    const { content } = this.#panel;
    const { setup, weeks } = kitCells(content);
    const presses = key === "Enter" || key === " ";
    if (presses && target.matches("button, a, summary, input, jp-button")) return false;
    if (!this.#chosen) return setup.length > 0 || this.#last !== null;
    if (presses || ctrlKey || metaKey) return false;
    return [...setup, ...weeks].some((cell) => cell === content.activeCell);
  }

  #isPending() {
    const { node } = this.#panel;
    if (this.#adding > 0 || node.dataset.utopia === "waking") return true;
    if (this.#leaving?.isConnected && this.#leaving.hasAttribute("data-sending")) return true;
    const cell = this.#cell();
    if (!cell || node.dataset.utopia !== "awake") return false;
    return cell.node.classList.contains(WAKING) || isUndrawn(cell);
  }

  #cell() {
    return (this.#chosen ? null : this.#last?.cell) ?? this.#panel.content.activeCell;
  }

  /** @returns {HTMLTextAreaElement | null | undefined} */
  #box() {
    return this.#cell()?.node.querySelector(`.un-live ${this.#last?.field ?? WRITING_BOX}`);
  }

  #openSpare() {
    if (!this.#spare.isConnected) this.#panel.node.append(this.#spare);
    this.#handOver();
    return this.#spare;
  }

  /**
   * Words that found no box are shown, and never put into another: they may be private.
   * @param {string} words
   */
  #showLeftover(words) {
    const note = Object.assign(document.createElement("p"), {
      className: "un-spare",
      role: "status",
    });
    const close = Object.assign(document.createElement("button"), { textContent: "Close" });
    close.addEventListener("click", () => note.remove());
    note.append(`You typed this where there was no box for it: ${words} `, close);
    this.#panel.node.append(note);
  }

  async #handOver() {
    if (this.#waiting) return;
    this.#waiting = true;
    const busy = () => this.#isPending() || this.#cell()?.node.querySelector("[data-sending]");
    do await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    while (!this.#panel.isDisposed && busy());
    [this.#waiting, this.#leaving] = [false, null];
    if (this.#panel.isDisposed) return;

    const [box, words, focused] = [this.#box(), this.#spare.value, document.activeElement];
    if (!box && words.trim()) this.#showLeftover(words);
    const elsewhere = this.#chosen || focused?.matches(TEXT_FIELD);
    if (focused === this.#spare || !elsewhere) box?.focus({ preventScroll: true });
    this.#spare.value = "";
    this.#spare.remove();
    if (!box || !words) return;
    box.value += box.value ? words : words.trimStart();
    box.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
  }
}
