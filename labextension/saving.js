// Makes a notebook's saves take turns, whoever asks for them: the kit, a key, a menu or autosave.
/** @import { Panel } from "./jupyterlab" */

/** @type {WeakSet<object>} */
const queued = new WeakSet();

/**
 * Before it writes, JupyterLab checks that the file is as it last left it. A save that begins while
 * another is under way finds the other's writing there, and raises the "File Changed" dialog.
 * @param {Panel["context"]} context
 */
export function takeTurnsSaving(context) {
  if (queued.has(context)) return;
  queued.add(context);
  const save = context.save.bind(context);
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  context.save = () => {
    const saved = last.then(save);
    last = Promise.allSettled([saved]);
    return saved;
  };
}
