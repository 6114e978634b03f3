// Keeps withdrawn words out of the notebook's file. See hosts/jupyter/diaries.py.
/** @import { Message, Panel } from "./jupyterlab" */

const SAVE_AFTER_MS = 1500;
const WIDGET_STATE = "application/vnd.jupyter.widget-state+json";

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

/** @param {Panel} panel */
function* diariesIn(panel) {
  for (const { outputs } of panel.content.widgets.map((cell) => cell.model)) {
    for (let index = 0; outputs && index < outputs.length; index++) {
      const { data, metadata } = outputs.get(index);
      const key = metadata.utopia_diary;
      if (key) yield { key, html: String(data["text/html"]), outputs, index };
    }
  }
}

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

/**
 * JupyterLab updates only the outputs that this page saw being made. This updates the others, and
 * saves the notebook when a diary has lost a word.
 * @param {Panel} panel
 * @param {(panel: Panel) => Promise<void>} save
 */
export async function keepDiariesCurrent(panel, save) {
  await panel.context.ready;
  dropStoredScreens(panel);
  const latest = new Map([...diariesIn(panel)].map(({ key, html }) => [key, html]));
  let timer = 0;

  /** @param {Message} message */
  function take({ header, parent_header, content: { data, metadata } }) {
    const key = header.msg_type.endsWith("display_data") && metadata?.utopia_diary;
    if (!key) return;
    const [before, html] = [latest.get(key), String(data["text/html"])];
    latest.set(key, html);
    if (before === undefined || before === html) return;
    for (const diary of diariesIn(panel)) {
      if (diary.key !== key || diary.html === html) continue;
      diary.outputs.set(diary.index, { output_type: "display_data", data, metadata });
    }
    // Only the tab that made the change saves, or the other would find its file changed.
    const ours = parent_header.session === panel.sessionContext.session?.kernel?.clientId;
    if (!ours || !losesWords(before, html)) return;
    clearTimeout(timer);
    timer = setTimeout(() => panel.isDisposed || save(panel).catch(() => {}), SAVE_AFTER_MS);
  }

  panel.sessionContext.iopubMessage.connect((_, message) => take(message));
}
