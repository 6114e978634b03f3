// What may run by itself: only a notebook that the player has accepted, and none of its folder.
/** @import { Cell, Panel } from "./jupyterlab" */
import { isTrusted, kitCells } from "./cells.js";

const NEVER_RUN = "utopia_never_run";

// See hosts/jupyter/own_modules.py. A kernel that lacks the kit is left as it was.
export const KEEP_FOLDER_OUT = `
if "" in __import__("sys").path:
    __import__("sys").path.remove("")
    try:
        get_ipython().extension_manager.load_extension("utopia_nb.hosts.jupyter.own_modules")
    except ImportError:
        __import__("sys").path.append("")
`;

/**
 * Jupyter signs any notebook that is saved with no outputs, so a signature alone is not consent.
 * One that was opened unsigned is marked in its metadata until the player runs it.
 */
export class Consent {
  #panel;
  given = false;

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    const { content, context } = panel;
    context.saveState.connect((_, state) => state === "started" && this.#mark());
    this.ready = context.ready.then(() => {
      this.given ||= isTrusted(content) && !content.model.getMetadata(NEVER_RUN);
      const { dirty } = content.model;
      this.#mark();
      content.model.dirty = dirty;
    });
  }

  async give() {
    this.given = true;
    await this.ready;
    this.#mark();
  }

  /** @param {Cell} cell One that is about to run. */
  noteRun(cell) {
    if (!this.given && kitCells(this.#panel.content).setup.includes(cell)) this.give();
  }

  #mark() {
    const { content } = this.#panel;
    if (this.given) content.model.deleteMetadata(NEVER_RUN);
    else if (kitCells(content).setup.length > 0) content.model.setMetadata(NEVER_RUN, true);
  }
}
