// Putting away the notebooks that the start page is about to copy, rewrite or move.
/** @import { App, Panel, Tracker } from "./jupyterlab" */

/**
 * Saves those that are open and have changed. With `close`, it also closes them and stops their
 * kernels, since an open notebook would be written back to where it was.
 * @param {{app: App, tracker: Tracker, save: (panel: Panel) => Promise<void>}} lab
 * @param {string[]} paths
 * @param {boolean} close
 */
export async function saveNotebooks({ app, tracker, save }, paths, close) {
  /** @type {Panel[]} */
  const panels = [];
  tracker.forEach((panel) => {
    if (paths.includes(panel.context.path)) panels.push(panel);
  });
  for (const panel of panels) if (panel.content.model.dirty) await save(panel);
  if (!close) return;
  for (const panel of panels) panel.dispose();
  await Promise.all(paths.map((path) => app.serviceManager.sessions.stopIfNeeded(path)));
}
