// Scrolls to a cell and holds it there while widgets finish drawing.
/** @import { Cell, Notebook } from "./jupyterlab" */

const SETTLE_MS = 4000;
const PLAYER_EVENTS = ["wheel", "pointerdown", "keydown"];

/** @type {WeakMap<Notebook, AbortController>} */
const holds = new WeakMap();

/**
 * Widgets draw after their cells have run and move everything below them, so one scroll is not
 * enough. The hold ends as soon as the player does anything.
 * @param {Notebook} notebook
 * @param {Cell} cell
 */
export async function reveal(notebook, cell) {
  holds.get(notebook)?.abort();
  const hold = new AbortController();
  holds.set(notebook, hold);

  async function scroll() {
    if (cell.isDisposed || !notebook.isVisible) return;
    // JupyterLab rejects a scroll that a later one overtakes.
    await Promise.allSettled([notebook.scrollToItem(notebook.widgets.indexOf(cell), "start", 0)]);
  }

  const observer = new ResizeObserver(scroll);
  observer.observe(notebook.viewportNode);
  hold.signal.addEventListener("abort", () => observer.disconnect());
  for (const type of PLAYER_EVENTS) {
    notebook.node.addEventListener(type, () => hold.abort(), {
      capture: true,
      passive: true,
      signal: hold.signal,
    });
  }
  setTimeout(() => hold.abort(), SETTLE_MS);
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  await scroll();
}
