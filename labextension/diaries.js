// Keeps withdrawn words out of the notebook's file. See hosts/jupyter/diaries.py.
/** @import { Cell, Message, Output, Panel } from "./jupyterlab" */
import { numberOf, outputsIn } from "./cells.js";
import { outputsOf, replaceOutputs } from "./outputs.js";
import { keepingPlace } from "./scrolling.js";

const SAVE_AFTER_MS = 1500;
const AT_A_TIME = 5;
const WIDGET_STATE = "application/vnd.jupyter.widget-state+json";

/** @param {number[]} numbers */
const showDiaries = (numbers) =>
  `__import__("sys").modules["utopia_nb.hosts.jupyter.diaries"].show_diaries(game.session, ${numbers})`;

/** @param {string} html */
const wordsOf = (html) => html.replace(/<[^>]*>/g, " ").match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * A word that has only grown, as it does while it is typed, is not lost.
 * @param {string} before
 * @param {string} after
 */
function losesWords(before, after) {
  if (before === after) return false;
  const kept = new Set(wordsOf(after));
  const text = [...kept].join(" ");
  return wordsOf(before).some((word) => !kept.has(word) && !text.includes(word));
}

/** @param {Output} output */
const htmlOf = ({ data }) => String(data?.["text/html"] ?? "");

/** @param {Output} output A diary's key ends with its week's number. */
const keyOf = ({ metadata }) => metadata?.utopia_diary;

/**
 * Version 0.1 kept each screen in its widget's state, which may have been saved.
 * @param {Panel} panel
 */
function dropStoredScreens({ content: { model } }) {
  const stored = model.getMetadata("widgets");
  const states = stored?.[WIDGET_STATE]?.state ?? {};
  const screens = Object.keys(states).filter(
    (id) => states[id].state?._anywidget_id?.startsWith("utopia_nb.") && states[id].state.frame,
  );
  for (const id of screens) delete states[id];
  if (screens.length > 0) model.setMetadata("widgets", stored);
}

/** Updates a notebook's static diaries, and saves it when one has lost a word. */
export class Diaries {
  #panel;
  #timer = 0;
  /** @type {Map<unknown, string>} Each diary's HTML by its key, as last seen. */
  #latest = new Map();

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    panel.context.ready.then(() => {
      dropStoredScreens(panel);
      const outputs = panel.content.widgets.flatMap(outputsIn).filter(keyOf);
      this.#latest = new Map(outputs.map((output) => [keyOf(output), htmlOf(output)]));
      panel.sessionContext.iopubMessage.connect((_, message) => this.#take(message));
    });
  }

  /**
   * Gives each sleeping week its diary as the save now tells it, and nothing else. What was stored
   * may be from an export, or from before play went on elsewhere. A few at a time, so clicks get in.
   * @param {Cell[]} weeks
   * @param {(cell: Cell) => boolean} isAsleep
   * @param {AbortSignal} signal
   */
  async refresh(weeks, isAsleep, signal) {
    for (let end = weeks.length; end > 0 && !signal.aborted; end -= AT_A_TIME) {
      const some = weeks.slice(Math.max(0, end - AT_A_TIME), end).filter(isAsleep);
      if (some.length === 0) continue;
      const diaries = await outputsOf(this.#panel, showDiaries(some.map(numberOf)));
      for (const cell of signal.aborted ? [] : some.filter(isAsleep)) {
        const diary = diaries?.find((each) => keyOf(each)?.endsWith(`/${numberOf(cell)}`));
        if (diary) this.#leaveOnly(cell, diary);
      }
    }
  }

  /**
   * @param {Cell} cell
   * @param {Output} diary
   */
  #leaveOnly(cell, diary) {
    const [stored, { trusted }] = [outputsIn(cell), cell.model];
    const [before, after] = [stored.map(htmlOf).join(""), htmlOf(diary)];
    if (trusted && before === after && keyOf(stored[0]) === keyOf(diary)) return;
    replaceOutputs(this.#panel, cell, [diary]);
    // Jupyter signs a notebook that is saved with every cell trusted.
    if (!trusted || losesWords(before, after)) this.#saveSoon();
  }

  /**
   * JupyterLab updates only the outputs that it saw being made by its Run. This updates the others.
   * @param {Message} message
   */
  #take({ header, parent_header, content }) {
    const key = header.msg_type.endsWith("display_data") && keyOf(content);
    if (!key) return;
    const [before, html] = [this.#latest.get(key), htmlOf(content)];
    this.#latest.set(key, html);
    if (before === undefined || before === html) return;
    const { content: notebook, sessionContext } = this.#panel;
    const diary = { output_type: "display_data", data: content.data, metadata: content.metadata };
    for (const cell of notebook.widgets) {
      const at = outputsIn(cell).findIndex((each) => keyOf(each) === key && htmlOf(each) !== html);
      if (at >= 0) keepingPlace(notebook, cell, () => cell.model.outputs?.set(at, diary));
    }
    // Only the tab that made the change saves, or the other would find its file changed.
    const ours = parent_header.session === sessionContext.session?.kernel?.clientId;
    if (ours && losesWords(before, html)) this.#saveSoon();
  }

  #saveSoon() {
    clearTimeout(this.#timer);
    const save = () => this.#panel.isDisposed || this.#panel.context.save().catch(() => {});
    this.#timer = setTimeout(save, SAVE_AFTER_MS);
  }
}
