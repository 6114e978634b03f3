// The parts of JupyterLab's API that the extension uses.

interface Signal<T> {
  connect(slot: (sender: unknown, value: T) => unknown): void;
  disconnect(slot: (sender: unknown, value: T) => unknown): void;
}

export interface Output {
  output_type?: string;
  data?: Record<string, unknown>;
  metadata?: { utopia_diary?: string };
}

interface Outputs {
  length: number;
  get(index: number): Output;
  set(index: number, output: object): void;
  clear(): void;
  fromJSON(outputs: Output[]): void;
}

export interface Message {
  header: { msg_type: string };
  parent_header: { session?: string };
  content: Output & { transient?: object; execution_state?: string };
}

type StoredWidgets = Record<string, { state?: { _anywidget_id?: string; frame?: object } }>;

export interface Cell {
  node: HTMLElement;
  isDisposed: boolean;
  isPlaceholder(): boolean;
  outputArea: { node: HTMLElement };
  model: {
    id: string;
    type: string;
    trusted: boolean;
    sharedModel: { getSource(): string; getAttachments?(): object | undefined };
    /** Only a code cell has these. */
    outputs?: Outputs;
    getMetadata(key: "tags"): string[] | undefined;
    getMetadata(key: "jupyter"): { source_hidden?: boolean } | undefined;
    setMetadata(key: "jupyter", value: object): void;
  };
}

/** A Lumino widget that draws one output. */
export interface Renderer {
  node: HTMLElement;
  constructor: { attach(widget: Renderer, host: HTMLElement): void };
  renderModel(model: unknown): Promise<void>;
  dispose(): void;
}

export interface Notebook {
  rendermime: {
    createRenderer(mimeType: string): Renderer;
    createModel(options: object): unknown;
  };
  node: HTMLElement;
  outerNode: HTMLElement;
  viewportNode: HTMLElement;
  notebookConfig: { windowingMode: string };
  layout: { insertWidget(index: number, cell: Cell): void };
  activeCellChanged: Signal<Cell | null>;
  isVisible: boolean;
  activeCellIndex: number;
  widgets: readonly Cell[];
  activeCell: Cell | null;
  model: {
    dirty: boolean;
    defaultKernelName: string;
    contentChanged: Signal<void>;
    sharedModel: {
      insertCell(index: number, cell: object): void;
      deleteCell(index: number): void;
    };
    getMetadata(key: "widgets"): Record<string, { state?: StoredWidgets }> | undefined;
    getMetadata(key: string): unknown;
    setMetadata(key: string, value: unknown): void;
    deleteMetadata(key: string): void;
  };
  scrollToItem(index: number, align: "start", margin: number): Promise<void>;
}

export interface Kernel {
  clientId: string;
  status: string;
  info: Promise<unknown>;
  requestExecute(
    request: object,
    disposeOnDone?: boolean,
    metadata?: object,
  ): { done: Promise<unknown>; onIOPub: (message: Message) => void };
}

interface SessionContext {
  ready: Promise<void>;
  session: { kernel: Kernel | null } | null;
  kernelChanged: Signal<unknown>;
  statusChanged: Signal<string>;
  connectionStatusChanged: Signal<string>;
  iopubMessage: Signal<Message>;
  shutdown(): Promise<void>;
  changeKernel(options: object): Promise<unknown>;
}

export interface Panel {
  node: HTMLElement;
  isDisposed: boolean;
  disposed: Signal<void>;
  dispose(): void;
  content: Notebook;
  context: {
    path: string;
    ready: Promise<void>;
    saveState: Signal<string>;
    save(): Promise<void>;
  };
  sessionContext: SessionContext;
}

export interface Tracker {
  currentWidget: Panel | null;
  widgetAdded: Signal<Panel>;
  find(test: (panel: Panel) => boolean): Panel | undefined;
  forEach(visit: (panel: Panel) => unknown): void;
}

export interface App {
  restored: Promise<unknown>;
  shell: {
    node: HTMLElement;
    currentWidget: unknown;
    collapseLeft(): void;
    currentChanged?: Signal<{ newValue: unknown }>;
  };
  commands: {
    execute(id: string, args: object): Promise<unknown>;
    commandExecuted: Signal<{ id: string; result: Promise<unknown> }>;
  };
  serviceManager: {
    contents: { get(path: string, options: object): Promise<unknown> };
    sessions: {
      startNew(model: object, options: object): Promise<{ kernel: Kernel | null; dispose(): void }>;
      stopIfNeeded(path: string): Promise<void>;
    };
  };
}

interface ContentsTable {
  configuration: { includeOutput: boolean };
  setConfiguration(changes: { includeOutput: boolean }): void;
}

export interface ContentsTables {
  get(panel: Panel): ContentsTable | null;
}

export interface NotebookPackage {
  INotebookTracker: unknown;
  NotebookActions: {
    runCells(notebook: Notebook, cells: Cell[], session: SessionContext): Promise<boolean>;
    executionScheduled: Signal<{ notebook: Notebook; cell: Cell }>;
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
