// Scrolls to a cell, and keeps the page still while cells change their height.
/** @import { Cell, Notebook } from "./jupyterlab" */

const SETTLE_MS = 4000;
const PLAYER_EVENTS = ["wheel", "pointerdown", "keydown"];
const NEIGHBOURS = 2;

/** @type {WeakMap<Notebook, AbortController>} */
const holds = new WeakMap();

/**
 * JupyterLab puts cells on the page from the top down, which takes many seconds in a long notebook.
 * This puts a cell and its neighbours there now. With "full" windowing, scrolling does that.
 * @param {Notebook} notebook
 * @param {number} index
 */
function attachEarly(notebook, index) {
  if (notebook.notebookConfig.windowingMode === "full") return;
  for (const [at, cell] of notebook.widgets.entries()) {
    if (Math.abs(at - index) > NEIGHBOURS || !cell.isPlaceholder()) continue;
    cell.node.dataset.windowedListIndex = String(at);
    const before = notebook.widgets.slice(0, at).filter((each) => !each.isPlaceholder());
    notebook.layout.insertWidget(before.length, cell);
  }
}

/**
 * Widgets draw after their cells have run and move everything below them, so one scroll is not
 * enough. The cell is held at the top until a while after `running`, or until the player acts.
 * @param {Notebook} notebook
 * @param {Cell} cell
 * @param {Promise<unknown>} [running]
 */
export async function reveal(notebook, cell, running) {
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
  const early = { capture: true, passive: true, signal: hold.signal };
  for (const type of PLAYER_EVENTS) addEventListener(type, () => hold.abort(), early);
  Promise.allSettled([running]).then(() => setTimeout(() => hold.abort(), SETTLE_MS));
  attachEarly(notebook, notebook.widgets.indexOf(cell));
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  await scroll();
}

/**
 * Makes a change to a cell, and keeps still whichever of its edges the player is nearer to.
 * @param {Notebook} notebook
 * @param {Cell} cell
 * @param {() => unknown} change
 */
export function keepingPlace({ outerNode, activeCell }, { node }, change) {
  const [view, before] = [outerNode.getBoundingClientRect(), node.getBoundingClientRect()];
  const active = activeCell?.node.getBoundingClientRect().top ?? -Infinity;
  const inView = active >= view.top - 1 && active < view.bottom;
  const eye = inView ? active : view.top + view.height / 2;
  const edge = eye > before.top + before.height / 2 ? "bottom" : "top";
  const focused = node.contains(document.activeElement);
  change();
  if (focused && !node.contains(document.activeElement)) node.focus({ preventScroll: true });
  const moved = node.getBoundingClientRect()[edge] - before[edge];
  if (moved) outerNode.scrollTop += moved;
}
