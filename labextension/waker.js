// Runs a notebook's kit cells whenever it meets a fresh kernel or a fresh page.
/** @import { Panel, RunCells } from "./jupyterlab" */
/** @import { Consent } from "./consent.js" */
import { kitCells } from "./cells.js";
import { keepFolderOut } from "./consent.js";
import { retryUndrawn } from "./drawing.js";
import { reveal } from "./reveal.js";
import { restoreWeeks } from "./weeks.js";

/** Reports on the panel's `data-utopia` attribute: `waking`, then `awake` or `asleep`. */
export class Waker {
  #panel;
  #run;
  /** Counts wakes, so that one overtaken by a restart gives way. */
  #turn = 0;
  /** The kernel died, and the server is bringing it back. */
  #reviving = false;
  /** @type {Promise<void>} */
  #latest;

  /**
   * @param {Panel} panel
   * @param {RunCells} run
   * @param {Consent} consent
   */
  constructor(panel, run, consent) {
    this.consent = consent;
    this.#panel = panel;
    this.#run = run;
    // JupyterLab reports a restart as a change of kernel too.
    panel.sessionContext.kernelChanged.connect(() => this.#wake());
    panel.sessionContext.statusChanged.connect((_, status) => this.#onStatus(status));
    this.#latest = this.#wake();
  }

  /**
   * Wakes the notebook even if it came from someone else.
   * @param {boolean} again Even if it is awake.
   */
  async invite(again) {
    await this.consent.give();
    if (again || this.#panel.node.dataset.utopia !== "awake") this.#wake();
    // A kernel that is still starting begins a later wake: wait for the last.
    for (let awaited; awaited !== this.#latest; await awaited) awaited = this.#latest;
  }

  /** @param {string} status */
  #onStatus(status) {
    if (status === "autorestarting") {
      // If waking is what killed the kernel, waking again would loop.
      this.#reviving ||= this.#panel.node.dataset.utopia === "awake";
    } else if (status === "idle" && this.#reviving) {
      this.#reviving = false;
      this.#wake();
    }
  }

  #wake() {
    const turn = ++this.#turn;
    const isCurrent = () => turn === this.#turn && !this.#panel.isDisposed;
    const { dataset } = this.#panel.node;
    dataset.utopia = "waking";
    this.#latest = this.#runKitCells(isCurrent).then((woke) => {
      if (isCurrent()) dataset.utopia = woke ? "awake" : "asleep";
      if (woke) retryUndrawn(this.#panel, this.#run, isCurrent);
    });
    return this.#latest;
  }

  /** @param {() => boolean} isCurrent */
  async #runKitCells(isCurrent) {
    const panel = this.#panel;
    await Promise.all([this.consent.ready, panel.sessionContext.ready]);
    const kernel = panel.sessionContext.session?.kernel;
    await kernel?.info;
    if (!kernel || !isCurrent() || !this.consent.given) return false;

    const { setup } = kitCells(panel.content);
    if (setup.length === 0) return false;
    await keepFolderOut(kernel);
    // Running a week clears its saved story, so the weeks wait until the campaign has opened.
    if (!isCurrent() || !(await this.#run(panel, setup)) || !isCurrent()) return false;
    await restoreWeeks(panel);
    if (!isCurrent()) return false;
    const { weeks } = kitCells(panel.content);
    const last = weeks.at(-1);
    if (!last) return true;
    const ran = await this.#run(panel, weeks);
    const fromTop = panel.content.widgets[0]?.model.getMetadata("tags")?.includes("read-from-top");
    if (isCurrent() && !fromTop) await reveal(panel.content, last);
    return ran;
  }
}
