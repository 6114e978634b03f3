// The plugin: watches every notebook, and gives the kit's widgets `globalThis.utopiaLab`.
/** @import { App, ContentsTables, CoreUtilsPackage, NotebookPackage, Panel, Tracker } from "./jupyterlab" */

import { findCell, insertCell, kitCells } from "./cells.js";
import { Consent } from "./consent.js";
import { putOffWeekHeadings } from "./contents_table.js";
import { announceEdits, heldCells, restoreCells } from "./copied_cells.js";
import { Diaries } from "./diaries.js";
import { Focus, placesOf } from "./focus.js";
import { replaceKernel, watchKernel } from "./kernel_status.js";
import { takeTurnsSaving } from "./saving.js";
import { reveal } from "./scrolling.js";
import { StrayTyping } from "./stray_typing.js";
import { Waker } from "./waker.js";

/**
 * @param {NotebookPackage} notebook
 * @param {CoreUtilsPackage} coreutils
 * @param {{ITableOfContentsTracker: unknown}} toc
 */
export function createPlugin({ INotebookTracker, NotebookActions }, { PageConfig, PathExt }, toc) {
  /** @type {WeakMap<Panel, Waker>} */
  const wakers = new WeakMap();
  /** @type {WeakMap<Panel, StrayTyping>} */
  const typing = new WeakMap();
  /** @type {Focus | undefined} */
  let focus;

  /**
   * The first call for a notebook begins to look after it.
   * @param {Panel} panel
   */
  function wakerOf(panel) {
    const known = wakers.get(panel);
    if (known) return known;
    takeTurnsSaving(panel.context);
    const waker = new Waker(panel, new Consent(panel), new Diaries(panel), (woke) =>
      focus?.noteWoken(panel, woke),
    );
    wakers.set(panel, waker);
    typing.set(panel, new StrayTyping(panel));
    watchKernel(panel);
    announceEdits(panel);
    return waker;
  }

  /**
   * @param {Panel} panel
   * @param {boolean} [again] Even if it is awake, as when its save has been restored.
   * @param {(HeldCell | null)[]} [held] The cells that the browser kept with that save.
   */
  async function wake(panel, again = false, held) {
    await panel.context.ready;
    if (held) restoreCells(panel.content, held);
    await wakerOf(panel).invite(again);
    if (held) await panel.context.save();
  }

  /**
   * @param {App} app
   * @param {Tracker} tracker
   * @param {ContentsTables | null} tables
   */
  function activate(app, tracker, tables) {
    /**
     * Asks each cell, since a long notebook detaches those that are scrolled away.
     * @param {Element} element
     */
    const panelOf = (element) =>
      tracker.find((panel) => placesOf(panel).some((node) => node.contains(element)));

    /** @param {Element} element */
    function requirePanel(element) {
      const panel = panelOf(element);
      if (!panel) throw new Error("This widget is not in a notebook's cell.");
      return panel;
    }

    /** @param {Panel} panel */
    async function addMissingWeeks(panel) {
      if (await wakerOf(panel).addMissingWeeks()) await panel.context.save();
    }

    /** @param {number} [number] The week to go to. */
    async function leaveFocus(number) {
      const panel = focus?.leave();
      if (!panel || !number) return;
      await addMissingWeeks(panel);
      await wakerOf(panel).showWeek(number);
    }

    focus = new Focus(app.shell.node, leaveFocus);
    globalThis.utopiaLab = {
      enterFocus: (element, address, number) =>
        focus?.enter(requirePanel(element), address, number),
      leaveFocus,
      addMissingWeeks: (element) => addMissingWeeks(requirePanel(element)),
      hasCell(element, source) {
        const panel = panelOf(element);
        return panel !== undefined && findCell(panel.content, source) !== undefined;
      },
      async addCell(element, source) {
        const panel = requirePanel(element);
        const cell = findCell(panel.content, source) ?? insertCell(panel.content, element, source);
        const running = NotebookActions.runCells(panel.content, [cell], panel.sessionContext);
        await typing.get(panel)?.awaitCell(running.then(() => reveal(panel.content, cell)));
        await panel.context.save();
      },
      async open(element, relativePath, again, held) {
        const folder = PathExt.dirname(requirePanel(element).context.path);
        const path = PathExt.join(folder, relativePath);
        // Asking first turns a missing file into a rejection, not a dialog.
        await app.serviceManager.contents.get(path, { content: false });
        // With a session waiting on the default kernel, there is no kernel to pick. The server
        // answers with the notebook's session if it already has one.
        const name = PathExt.basename(path);
        const session = await app.serviceManager.sessions.startNew(
          { path, name, type: "notebook" },
          { kernelConnectionOptions: { handleComms: false } },
        );
        // Hanging up while the kernel starts would make the server print a traceback.
        session.kernel?.info.then(() => session.dispose());
        const panel = await app.commands.execute("docmanager:open", { path, factory: "Notebook" });
        await wake(/** @type {Panel} */ (panel), again, held);
      },
      async saveOthers(element, relativePaths, close) {
        const folder = PathExt.dirname(requirePanel(element).context.path);
        for (const path of relativePaths.map((each) => PathExt.join(folder, each))) {
          const find = () => tracker.find((each) => each.context.path === path && !each.isDisposed);
          const panel = find();
          if (panel?.content.model.dirty) await panel.context.save();
          if (!close) continue;
          while (find()) find()?.dispose(); // Any view would write it back to where it was.
          await app.serviceManager.sessions.stopIfNeeded(path);
        }
      },
      wake: (element, held) => wake(requirePanel(element), true, held),
      cells(element, saveName) {
        const panel = panelOf(element);
        if (!panel) return undefined;
        const named = PathExt.basename(panel.context.path) === saveName.replace(/\w+$/, "ipynb");
        return named || kitCells(panel.content).weeks.length ? heldCells(panel.content) : undefined;
      },
      replaceKernel: (element) => replaceKernel(requirePanel(element)),
      async save(element) {
        const panel = requirePanel(element);
        await panel.context.save();
        return PathExt.basename(panel.context.path);
      },
    };

    const href = new URL("diary.css", import.meta.url).href;
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "stylesheet", href }),
    );
    tracker.forEach(wakerOf);
    tracker.widgetAdded.connect((_, panel) => wakerOf(panel));
    app.shell.currentChanged?.connect((_, { newValue }) => {
      const panel = tracker.find((each) => each === newValue);
      if (panel && tables) putOffWeekHeadings(panel, tables);
    });
    NotebookActions.executionScheduled.connect((_, { notebook, cell }) => {
      const panel = tracker.find((each) => each.content === notebook);
      if (panel) wakerOf(panel).noteRun(cell);
    });
    app.commands.commandExecuted.connect(async (_, { id, result }) => {
      const panel = tracker.currentWidget;
      if (id !== "notebook:trust" || !panel) return;
      if (/** @type {{trusted?: boolean}} */ (await result)?.trusted) wakerOf(panel).invite(false);
    });
    function noteFront() {
      const panel = tracker.find((each) => each === app.shell.currentWidget);
      focus?.noteFront(panel, panel && wakerOf(panel).consent);
    }
    app.shell.currentChanged?.connect(noteFront);
    app.restored.then(noteFront); // Notebook 7 has one notebook, in front from the start.
    app.commands.commandExecuted.connect(async (_, { id, result }) => {
      if (id !== "docmanager:open") return;
      focus?.makeWay();
      const opened = await result.catch(() => undefined);
      // Nothing will come to the front if the document was there already, or could not be opened.
      if (!opened || opened === app.shell.currentWidget) noteFront();
    });
    if (PageConfig.getOption("utopiaPlay")) app.restored.then(() => app.shell.collapseLeft());
  }

  return {
    id: "utopia-nb:plugin",
    description: "Wakes utopia-nb notebooks and lets their widgets add cells.",
    autoStart: true,
    requires: [INotebookTracker],
    optional: [toc.ITableOfContentsTracker],
    activate,
  };
}
