/** A notebook's cell, without its outputs. */
interface HeldCell {
  cell_type: string;
  source: string;
  metadata: { tags?: string[] };
  attachments?: object;
}

/** What the extension offers the kit's widgets. `element` is any element in a cell's output. */
interface UtopiaLab {
  /**
   * Inserts a code cell after the element's cell and the Markdown cells that directly follow it,
   * unless the notebook has one with this source. Then runs it, scrolls to it and saves.
   */
  addCell(element: Element, source: string): Promise<void>;
  /** Whether the notebook has this code cell. False until the element is attached to its cell. */
  hasCell(element: Element, source: string): boolean;
  /**
   * Opens a notebook, by a path relative to the element's, and wakes it even if it is untrusted.
   * Rejects if there is no such file.
   */
  open(
    element: Element,
    relativePath: string,
    again?: boolean,
    held?: (HeldCell | null)[],
  ): Promise<void>;
  /**
   * Wakes the element's notebook afresh after a restore, having put back the `held` cells that it
   * lacks. With `again`, `open` does the same.
   */
  wake(element: Element, held?: (HeldCell | null)[]): Promise<void>;
  /**
   * The cells of the element's notebook, with null for the one that opens the save. There are none
   * unless it is that save's own notebook.
   */
  cells(element: Element, saveName: string): (HeldCell | null)[] | undefined;
  /** Covers the element's notebook with Focus on a chapter of the widget at `address`. */
  enterFocus(element: Element, address: string, number: number): void;
  /** Goes back from Focus to the notebook, at this chapter's cell. */
  leaveFocus(number: number): Promise<void>;
  /** Gives the element's notebook a cell for each chapter that lacks one. */
  addMissingWeeks(element: Element): Promise<void>;
  /** Gives the element's notebook a new kernel. */
  replaceKernel(element: Element): Promise<void>;
  /** Saves other notebooks that are open, by paths relative to the element's, and may close them. */
  saveOthers(element: Element, relativePaths: string[], close: boolean): Promise<void>;
  /** Saves the element's notebook, and resolves to its file's name. */
  save(element: Element): Promise<string>;
}

/** Absent outside JupyterLab, so read it as `globalThis.utopiaLab`. */
declare var utopiaLab: UtopiaLab | undefined;
