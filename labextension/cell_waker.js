// Runs the kit's cells. A past week shows its static diary until the player comes to it.
/** @import { Cell, Panel } from "./jupyterlab" */
import { numberOf, sourceOf } from "./cells.js";
import { isUndrawn, untilDrawn } from "./drawing.js";
import { outputsOf, replaceOutputs } from "./outputs.js";
import { keepingPlace } from "./scrolling.js";

/** A cell with this class shows its diary, even once its widget is drawn. */
export const WAKING = "un-waking";
/** A week that is scrolled past sooner than this stays asleep. */
const NEAR_FOR_MS = 200;
const UNSAVED_WORDS = /^utopia-nb\/.*\/chapter\/(\d+)\/(?:unsaved|fields)$/;

/** The weeks in which words were typed that no kernel has taken. See widgets/js/view.js. */
function withUnsavedWords() {
  try {
    return Object.keys(localStorage).map((key) => Number(UNSAVED_WORDS.exec(key)?.[1]));
  } catch {
    return []; // Storage is switched off.
  }
}

/** Wakes a notebook's cells, for as long as it keeps its kernel. */
export class CellWaker {
  #panel;
  #signal;
  /** @type {WeakSet<Cell>} */
  #woken = new WeakSet();
  /** @type {unknown} Await it until the cell that ran last shows its widget. */
  drawn;

  /**
   * @param {Panel} panel
   * @param {AbortSignal} signal
   */
  constructor(panel, signal) {
    this.#panel = panel;
    this.#signal = signal;
  }

  /** @param {Cell} cell */
  isAsleep = (cell) => !cell.isDisposed && !this.#woken.has(cell) && numberOf(cell) > 0;

  /** @param {Cell} cell One that JupyterLab is about to run. */
  noteRun(cell) {
    this.#woken.add(cell);
    cell.node.classList.remove(WAKING);
  }

  /**
   * Runs a week, unless it is awake.
   * @param {Cell | null | undefined} cell
   * @param {Promise<boolean>} [opened]
   */
  wake = (cell, opened) => cell && this.isAsleep(cell) && this.run(cell, opened);

  /** @param {Cell} cell A week to run, even if it is awake. */
  wakeAgain(cell) {
    this.#woken.delete(cell);
    return this.run(cell);
  }

  /**
   * Sends a cell to the kernel at once, and resolves to whether it ran. Its widget is drawn later.
   * @param {Cell} cell
   * @param {Promise<boolean>} [opened] Unless the campaign has opened, the cell keeps its outputs.
   */
  async run(cell, opened = Promise.resolve(true)) {
    if (this.#woken.has(cell) || this.#signal.aborted) return true;
    this.#woken.add(cell);
    const [panel, source, { classList, style }] = [this.#panel, sourceOf(cell), cell.node];
    const isWanted = () => !this.#signal.aborted && !cell.isDisposed && classList.contains(WAKING);
    const show = () =>
      isWanted() && keepingPlace(panel.content, cell, () => classList.remove(WAKING));
    async function attempt() {
      const outputs = await outputsOf(panel, source, cell);
      if (!outputs || !(await opened)) return undefined;
      if (isWanted()) replaceOutputs(panel, cell, outputs);
      return outputs;
    }
    const first = attempt();
    keepingPlace(panel.content, cell, () => {
      classList.add(WAKING);
      style.contentVisibility = "visible"; // Or its height would change later, on coming into view.
    });
    const outputs = await first;
    const isAwaited = () => isWanted() && isUndrawn(cell);
    this.drawn = outputs ? untilDrawn(panel, cell.node, attempt, isAwaited).then(show) : show();
    return outputs?.every(({ output_type }) => output_type !== "error") ?? false;
  }

  /**
   * From now on, wakes each week that nears the view or is chosen by a click, a key or Find.
   * @param {Cell[]} weeks
   */
  followPlayer(weeks) {
    const { content } = this.#panel;
    if (this.#signal.aborted) return;
    const cells = new Map(weeks.map((cell) => [cell.node, cell]));
    /** @type {Map<Element, number>} */
    const timers = new Map();
    const nearby = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries) {
          clearTimeout(timers.get(target));
          const wake = () => this.wake(cells.get(/** @type {HTMLElement} */ (target)));
          if (isIntersecting) timers.set(target, setTimeout(wake, NEAR_FOR_MS));
        }
      },
      { root: content.outerNode, rootMargin: "50% 0px" },
    );
    const wakeActive = () => this.wake(content.activeCell);
    content.activeCellChanged.connect(wakeActive);
    this.#signal.addEventListener("abort", () => {
      nearby.disconnect();
      content.activeCellChanged.disconnect(wakeActive);
    });
    wakeActive();
    const unsaved = withUnsavedWords();
    for (const cell of cells.values()) {
      nearby.observe(cell.node);
      if (unsaved.includes(numberOf(cell))) this.wake(cell);
    }
  }
}
