// Opens a notebook's campaign and wakes its last week, whenever it meets a fresh kernel or a fresh page.
/** @import { Cell, Panel } from "./jupyterlab" */
/** @import { Consent } from "./consent.js" */
/** @import { Diaries } from "./diaries.js" */

import { CellWaker } from "./cell_waker.js";
import { foldCode, isExample, kitCells, numberOf } from "./cells.js";
import { KEEP_FOLDER_OUT } from "./consent.js";
import { restoreWeeks } from "./missing_weeks.js";
import { outputsOf } from "./outputs.js";
import { reveal } from "./scrolling.js";

/** How long the other weeks wait, at most, for the last one to be drawn. */
const HEAD_START_MS = 2000;

/** Reports on the panel's `data-utopia` attribute: `waking`, then `awake` or `asleep`. */
export class Waker {
  #panel;
  #diaries;
  /** Aborted when a wake is overtaken by another, as after a restart. */
  #turn = new AbortController();
  /** @type {CellWaker | undefined} */
  #cells;
  /** The kernel died, and the server is bringing it back. */
  #reviving = false;
  /** @type {Promise<void>} */
  #latest;
  #onWoken;

  /**
   * @param {Panel} panel
   * @param {Consent} consent
   * @param {Diaries} diaries
   * @param {(woke: boolean) => void} onWoken Called at the end of each try.
   */
  constructor(panel, consent, diaries, onWoken) {
    this.#onWoken = onWoken;
    this.consent = consent;
    this.#panel = panel;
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
    this.#cells?.noteRun(cell);
  }

  /** Adds a cell, with its diary, for each week that lacks one. Resolves to whether any did. */
  async addMissingWeeks() {
    const [{ content }, cells, { signal }] = [this.#panel, this.#cells, this.#turn];
    const had = new Set(content.widgets);
    await restoreWeeks(this.#panel);
    const added = kitCells(content).weeks.filter((cell) => !had.has(cell));
    if (!cells || added.length === 0) return false;
    await this.#diaries.refresh(added, cells.isAsleep, signal);
    cells.followPlayer(added);
    return true;
  }

  /** @param {number} number Scrolls to this week, and draws it afresh. */
  async showWeek(number) {
    const { content } = this.#panel;
    const cell = kitCells(content).weeks.find((each) => numberOf(each) === number);
    if (!cell) return;
    const running = this.#cells?.wakeAgain(cell);
    await reveal(content, cell, running);
    cell.node.focus({ preventScroll: true });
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
    this.#cells = new CellWaker(this.#panel, signal);
    dataset.utopia = "waking";
    this.#latest = this.#begin(this.#cells, signal).then((woke) => {
      if (signal.aborted) return;
      dataset.utopia = woke ? "awake" : "asleep";
      this.#onWoken(woke);
    });
    return this.#latest;
  }

  /**
   * @param {CellWaker} cells
   * @param {AbortSignal} signal
   */
  async #begin(cells, signal) {
    const { content, sessionContext } = this.#panel;
    await Promise.all([this.consent.ready, sessionContext.ready]);
    const kernel = sessionContext.session?.kernel;
    const { setup, weeks: stored } = kitCells(content);
    if (!kernel || signal.aborted || !this.consent.given || setup.length === 0) return false;

    foldCode([...setup, ...stored]);
    const [lastUsed, storedLast] = [content.activeCell, stored.at(-1)];
    if (storedLast && !isExample(content)) reveal(content, storedLast, this.#latest);
    await kernel.info;
    if (signal.aborted) return false;
    // All are sent at once, since a page that is laying out a long notebook is slow to answer.
    outputsOf(this.#panel, KEEP_FOLDER_OUT);
    const running = kitCells(content).setup.map((cell) => cells.run(cell));
    const opened = Promise.all(running).then((ran) => ran.every(Boolean));
    const waking = [storedLast, lastUsed].map((cell) => storedLast && cells.wake(cell, opened));
    const failed = !(await opened);
    if (failed && storedLast && !signal.aborted) reveal(content, setup[0]); // It says why.
    if (failed || signal.aborted) return false;

    await Promise.all([restoreWeeks(this.#panel), ...waking]);
    const { weeks } = kitCells(content);
    const last = weeks.at(-1);
    if (!last || signal.aborted) return true;
    if (last !== storedLast) reveal(content, last);
    await cells.wake(last);
    Promise.race([cells.drawn, new Promise((done) => setTimeout(done, HEAD_START_MS))]).then(() => {
      cells.followPlayer(kitCells(content).weeks);
      this.#diaries.refresh(weeks, cells.isAsleep, signal);
    });
    return true;
  }
}
