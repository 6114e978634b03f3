// The parts of JupyterLab's API that the extension uses.

interface Signal<T> {
  connect(slot: (sender: unknown, value: T) => unknown): void;
}

export interface Cell {
  node: HTMLElement;
  isDisposed: boolean;
  model: {
    type: string;
    trusted: boolean;
    sharedModel: { getSource(): string };
    getMetadata(key: "tags"): string[] | undefined;
  };
}

export interface Notebook {
  node: HTMLElement;
  viewportNode: HTMLElement;
  isVisible: boolean;
  activeCellIndex: number;
  widgets: readonly Cell[];
  model: { sharedModel: { insertCell(index: number, cell: object): void } };
  scrollToItem(index: number, align: "start", margin: number): Promise<void>;
}

interface SessionContext {
  ready: Promise<void>;
  session: { kernel: { info: Promise<unknown> } | null } | null;
  kernelChanged: Signal<unknown>;
  statusChanged: Signal<string>;
}

export interface Panel {
  node: HTMLElement;
  isDisposed: boolean;
  content: Notebook;
  context: { path: string; ready: Promise<void>; save(): Promise<void> };
  sessionContext: SessionContext;
}

export interface Tracker {
  widgetAdded: Signal<Panel>;
  find(test: (panel: Panel) => boolean): Panel | undefined;
  forEach(visit: (panel: Panel) => unknown): void;
}

export interface App {
  restored: Promise<unknown>;
  shell: { collapseLeft(): void };
  commands: { execute(id: string, args: object): Promise<unknown> };
  serviceManager: {
    contents: { get(path: string, options: object): Promise<unknown> };
    sessions: { startNew(options: object): Promise<{ dispose(): void }> };
  };
}

/** Resolves to whether every cell ran without an error. */
export type RunCells = (panel: Panel, cells: Cell[]) => Promise<boolean>;

export interface NotebookPackage {
  INotebookTracker: unknown;
  NotebookActions: {
    runCells(notebook: Notebook, cells: Cell[], session: SessionContext): Promise<boolean>;
  };
}

export interface CoreUtilsPackage {
  PageConfig: { getOption(name: string): string };
  PathExt: {
    basename(path: string): string;
    dirname(path: string): string;
    join(...parts: string[]): string;
  };
}

/** Package name, then version, then its provider. */
export type ShareScope = Record<string, Record<string, { get(): Promise<() => unknown> }>>;

declare global {
  var _JUPYTERLAB: Record<string, { init(scope: ShareScope): void; get(): Promise<() => object> }>;
}
