// Runs code for a cell without JupyterLab's Run, which would blank the cell, scroll and take the focus.
/** @import { Cell, Message, Output, Panel } from "./jupyterlab" */
import { keepingPlace } from "./scrolling.js";

const OUTPUT_TYPES = ["display_data", "execute_result", "stream", "error"];

/**
 * What the code displays. There is nothing if the kernel goes away first.
 * @param {Panel} panel
 * @param {string} code
 * @param {Cell} [cell] The cell that the code is from. Without one, it runs silently.
 * @returns {Promise<Output[]>}
 */
export const outputsOf = ({ sessionContext }, code, cell) =>
  new Promise((resolve) => {
    const future = sessionContext.session?.kernel?.requestExecute(
      { code, silent: !cell, store_history: false, stop_on_error: false },
      true,
      { cellId: cell?.model.id ?? "" },
    );
    if (!future) return resolve([]);
    /** @type {Output[]} */
    const outputs = [];
    future.onIOPub = (/** @type {Message} */ { header: { msg_type: output_type }, content }) => {
      const { transient: _, ...output } = content;
      if (OUTPUT_TYPES.includes(output_type)) outputs.push({ ...output, output_type });
      // The reply comes by another channel, so a later change to a diary could overtake it.
      if (content.execution_state === "idle") resolve(outputs);
    };
    future.done.catch(() => resolve([]));
  });

/**
 * @param {Panel} panel
 * @param {Cell} cell
 * @param {Output[]} outputs From the kernel, and so to be trusted.
 */
export const replaceOutputs = ({ content }, cell, outputs) =>
  keepingPlace(content, cell, () => {
    cell.model.outputs?.clear(); // First, or a stranger's outputs would be drawn again as trusted.
    cell.model.trusted = true;
    cell.model.outputs?.fromJSON(outputs);
    cell.outputArea.node.style.minHeight = ""; // JupyterLab would keep the old height for a moment.
  });
