// Runs a kit cell again if its widget never appears. On a slow processor, anywidget gives up on a
// widget after two seconds, and the widget manager can miss the models that widgets share.
/** @import { Cell, Panel } from "./jupyterlab" */
import { outputsIn } from "./cells.js";
import { outputsOf } from "./outputs.js";

export const WIDGET = "application/vnd.jupyter.widget-view+json";
const CHECK_MS = 15;
const PATIENCE_MS = [4000, 6000, 9000, 15_000, 30_000, 60_000];
const SEND_BUNDLE_AGAIN = `__import__("sys").modules["utopia_nb.hosts.jupyter.view_widget"].forget_bundle()`;

/** @param {Cell} cell */
export const isUndrawn = (cell) =>
  outputsIn(cell).some(({ data }) => data?.[WIDGET]) && !cell.node.querySelector(".un-live");

/**
 * Resolves when a widget is no longer awaited, or there is no more to try.
 * @param {Panel} panel
 * @param {HTMLElement} place Where it is to be drawn.
 * @param {() => Promise<unknown>} runAgain
 * @param {() => boolean} isAwaited
 */
export async function untilDrawn(panel, place, runAgain, isAwaited) {
  for (let patience of PATIENCE_MS) {
    while (patience > 0) {
      await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
      if (!isAwaited()) return;
      // JupyterLab puts off the outputs of cells that are out of sight.
      const due = panel.content.isVisible && place.querySelector(".jp-OutputArea-child");
      if (due && panel.sessionContext.session?.kernel?.status === "idle") patience -= CHECK_MS;
    }
    outputsOf(panel, SEND_BUNDLE_AGAIN);
    await runAgain();
  }
}
