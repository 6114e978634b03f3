// Opens a notebook's campaign and wakes its last week, whenever it meets a fresh kernel or a fresh page.
/** @import { Cell, Kernel, Panel, RunCells } from "./jupyterlab" */
/** @import { Consent } from "./consent.js" */
/** @import { Diaries } from "./diaries.js" */
import { isExample, kitCells } from "./cells.js";
import { keepFolderOut } from "./consent.js";
import { untilDrawn } from "./drawing.js";
import { restoreWeeks } from "./missing_weeks.js";
import { reveal } from "./scrolling.js";
import { Weeks } from "./weeks.js";

/** How long the other weeks wait, at most, for the last one to be drawn. */
const HEAD_START_MS = 2000;

/** Reports on the panel's `data-utopia` attribute: `waking`, then `awake` or `asleep`. */
export class Waker {
  #panel;
  #run;
  #diaries;
  /** Aborted when a wake is overtaken by another, as after a restart. */
  #turn = new AbortController();
  /** @type {Weeks | undefined} */
  #weeks;
  /** The kernel died, and the server is bringing it back. */
  #reviving = false;
  /** @type {Promise<void>} */
  #latest;

  /**
   * @param {Panel} panel
   * @param {RunCells} run
   * @param {Consent} consent
   * @param {Diaries} diaries
   */
  constructor(panel, run, consent, diaries) {
    this.consent = consent;
    this.#panel = panel;
    this.#run = run;
    this.#diaries = diaries;
    panel.disposed.connect(() => this.#turn.abort());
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

  /** @param {Cell} cell One that JupyterLab is about to run. */
  noteRun(cell) {
    this.consent.noteRun(cell);
    this.#weeks?.noteRun(cell);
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
    this.#turn.abort();
    this.#turn = new AbortController();
    const [{ signal }, { dataset }] = [this.#turn, this.#panel.node];
    this.#weeks = new Weeks(this.#panel, signal);
    dataset.utopia = "waking";
    this.#latest = this.#begin(this.#weeks, signal).then((woke) => {
      if (!signal.aborted) dataset.utopia = woke ? "awake" : "asleep";
    });
    return this.#latest;
  }

  /**
   * @param {Weeks} weeks
   * @param {AbortSignal} signal
   */
  async #begin(weeks, signal) {
    const { content, sessionContext } = this.#panel;
    await Promise.all([this.consent.ready, sessionContext.ready]);
    const kernel = sessionContext.session?.kernel;
    if (!kernel || signal.aborted || !this.consent.given) return false;

    const [lastUsed, storedLast] = [content.activeCell, kitCells(content).weeks.at(-1)];
    const opening = this.#runSetup(kernel, signal);
    if (storedLast && !isExample(content)) reveal(content, storedLast, opening);
    if (!(await opening) || signal.aborted) return false;
    await restoreWeeks(this.#panel);
    const all = signal.aborted ? [] : kitCells(content).weeks;
    const last = all.at(-1);
    if (!last) return true;
    if (last !== storedLast && !isExample(content)) reveal(content, last);
    await Promise.all([weeks.wake(last), weeks.wake(lastUsed)]);
    Promise.race([weeks.drawn, new Promise((done) => setTimeout(done, HEAD_START_MS))]).then(() => {
      weeks.followPlayer();
      this.#diaries.refresh(all, weeks.isAsleep, signal);
    });
    return true;
  }

  /**
   * Whether there are cells that set up, and they all ran.
   * @param {Kernel} kernel
   * @param {AbortSignal} signal
   */
  async #runSetup(kernel, signal) {
    const panel = this.#panel;
    await kernel.info;
    const { setup } = kitCells(panel.content);
    if (setup.length === 0 || signal.aborted) return false;
    await keepFolderOut(kernel);
    if (signal.aborted || !(await this.#run(panel, setup))) return false;
    for (const cell of setup) {
      untilDrawn(
        panel,
        cell,
        () => this.#run(panel, [cell]),
        () => !signal.aborted,
      );
    }
    return true;
  }
}
