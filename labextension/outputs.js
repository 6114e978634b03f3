// Runs code for a cell without JupyterLab's Run, which would blank the cell, scroll and take the focus.
/** @import { Cell, Message, Output, Panel } from "./jupyterlab" */
import { keepingPlace } from "./scrolling.js";

const OUTPUT_TYPES = ["display_data", "execute_result", "stream", "error"];

/**
 * What the code displays. It is undefined if the kernel goes away, or skips the cell.
 * @param {Panel} panel
 * @param {string} code
 * @param {Cell} [cell] The cell that the code is from. Without one, it runs silently.
 * @returns {Promise<Output[] | undefined>}
 */
export const outputsOf = ({ sessionContext }, code, cell) =>
  new Promise((resolve) => {
    const future = sessionContext.session?.kernel?.requestExecute(
      { code, silent: !cell, store_history: false, stop_on_error: false },
      true,
      { cellId: cell?.model.id ?? "" },
    );
    if (!future) return resolve(undefined);
    /** @type {Output[]} */
    const outputs = [];
    let began = !cell;
    future.onIOPub = (/** @type {Message} */ { header: { msg_type: output_type }, content }) => {
      const { transient: _, ...output } = content;
      if (OUTPUT_TYPES.includes(output_type)) outputs.push({ ...output, output_type });
      began ||= output_type === "execute_input";
      // The reply comes by another channel, so a later change to a diary could overtake it.
      if (content.execution_state === "idle") resolve(began ? outputs : undefined);
    };
    future.done.catch(() => resolve(undefined));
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
