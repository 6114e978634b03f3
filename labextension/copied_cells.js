// A notebook's cells, as the browser keeps them beside its copy of the save.
/** @import { Notebook, Panel } from "./jupyterlab" */
import { kitCells, sourceOf } from "./cells.js";
import { tellWidgets } from "./kernel_status.js";

const PAUSE_MS = 1000;
/** Tags what an export added: its remarks, and the save that it carries. */
const KIT_TAG = "utopia-nb";
const BARE_TITLE = /^# .*\n\n\*No buttons below\?[^\n]*$/;

/**
 * Without outputs, and with null in place of the cell that opens the save.
 * @param {Notebook} notebook
 * @returns {(HeldCell | null)[]}
 */
export function heldCells(notebook) {
  const { setup } = kitCells(notebook);
  return notebook.widgets.flatMap((cell) => {
    const tags = cell.model.getMetadata("tags");
    if (setup.includes(cell)) return [null];
    if (tags?.includes(KIT_TAG)) return [];
    const attachments = cell.model.sharedModel.getAttachments?.();
    return { cell_type: cell.model.type, source: sourceOf(cell), metadata: { tags }, attachments };
  });
}

/**
 * Puts back the held cells that a notebook lacks, each after the one that it followed.
 * @param {Notebook} notebook
 * @param {(HeldCell | null)[]} held
 */
export function restoreCells(notebook, held) {
  const { sharedModel } = notebook.model;
  const titled = held[0]?.cell_type === "markdown" && held[0].source.startsWith("# ");
  if (titled && BARE_TITLE.test(sourceOf(notebook.widgets[0]))) sharedModel.deleteCell(0);
  const present = new Map(notebook.widgets.map((cell) => [sourceOf(cell), cell]));
  let next = 0;
  for (const each of held) {
    const cell = each ? present.get(each.source) : kitCells(notebook).setup[0];
    if (cell) next = notebook.widgets.indexOf(cell) + 1;
    else if (each) sharedModel.insertCell(next++, JSON.parse(JSON.stringify(each)));
  }
}

/**
 * Tells the widgets when the notebook has been edited.
 * @param {Panel} panel
 */
export function announceEdits(panel) {
  let timer = 0;
  panel.content.model.contentChanged.connect(() => {
    clearTimeout(timer);
    timer = setTimeout(() => tellWidgets(panel, "utopia-cells"), PAUSE_MS);
  });
}
