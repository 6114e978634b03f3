// Runs a kit cell again if its widget never appears. On a slow processor, anywidget gives up on a
// widget after two seconds, and the widget manager can miss the models that widgets share.
/** @import { Cell, Panel, RunCells } from "./jupyterlab" */
import { kitCells } from "./cells.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const CHECK_MS = 1000;
/** Before each retry, how many checks in a row must find that nothing more was drawn. */
const PATIENCE = [3, 5, 8, 15, 30, 60];
const SEND_BUNDLE_AGAIN = `__import__("sys").modules["utopia_nb.hosts.jupyter.painter"].forget_bundle()`;

/** @param {Cell} cell */
export function isUndrawn({ model: { outputs }, node }) {
  const all = Array.from({ length: outputs?.length ?? 0 }, (_, index) => outputs?.get(index));
  return all.some((output) => output?.data[WIDGET]) && !node.querySelector(".un-live");
}

/**
 * @param {Panel} panel
 * @param {RunCells} run
 * @param {() => boolean} isCurrent
 */
export async function retryUndrawn(panel, run, isCurrent) {
  const patience = [...PATIENCE];
  let [checks, before] = [0, 0];
  while (patience.length > 0) {
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
    if (!isCurrent()) return;
    const kernel = panel.sessionContext.session?.kernel;
    if (!panel.content.isVisible || kernel?.status !== "idle") continue;
    const undrawn = Object.values(kitCells(panel.content)).flat().filter(isUndrawn);
    if (undrawn.length === 0) return;
    // JupyterLab puts off the outputs of cells that are out of sight.
    const dead = undrawn.filter((cell) => cell.node.querySelector(".jp-OutputArea-child"));
    checks = dead.length > 0 && dead.length === before ? checks + 1 : 0;
    before = dead.length;
    if (checks < patience[0]) continue;
    patience.shift();
    checks = 0;
    kernel.requestExecute({ code: SEND_BUNDLE_AGAIN, silent: true, stop_on_error: false });
    await run(panel, dead);
  }
}
