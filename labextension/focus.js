// Focus: a widget of the campaign that covers all of JupyterLab. It belongs to no cell.
/** @import { Panel, Renderer } from "./jupyterlab" */
/** @import { Consent } from "./consent.js" */
import { isExample, kitCells } from "./cells.js";
import { untilDrawn, WIDGET } from "./drawing.js";
import { outputsOf } from "./outputs.js";

const CHOICE = "utopia-nb/focus";
const NARROW = "(max-width: 720px), (max-height: 480px) and (pointer: coarse)";
const WIDGETS = `__import__("importlib").import_module("utopia_nb.hosts.jupyter.widget")`;

/** @type {WeakMap<Panel, HTMLElement>} */
const covers = new WeakMap();

/** @param {Panel} panel Wherever its widgets can be: its cells, and Focus. */
export const placesOf = (panel) =>
  panel.isDisposed
    ? []
    : [covers.get(panel) ?? [], panel.content.widgets.map(({ node }) => node)].flat();

/** The player's last choice. Until there is one, a narrow screen has Focus. */
function isWanted() {
  try {
    const chosen = localStorage.getItem(CHOICE);
    if (chosen) return chosen === "on";
  } catch {
    // Storage is switched off.
  }
  return matchMedia(NARROW).matches;
}

/** @param {"on" | "off"} choice */
function remember(choice) {
  try {
    localStorage.setItem(CHOICE, choice);
  } catch {
    // Storage is full or switched off.
  }
}

/** @param {Panel} panel Whether it is a campaign in play. An example is read as a notebook. */
const isCampaign = ({ content }) => kitCells(content).weeks.length > 0 && !isExample(content);

export class Focus {
  #shell;
  #cover = document.createElement("div");
  #waiting = document.createElement("p");
  /** @type {Panel | undefined} The notebook in front. */
  #front;
  /** @type {Panel | undefined} The notebook that is covered. */
  #panel;
  /** @type {Renderer[]} The widget, and any that is being drawn to take its place. */
  #renderers = [];
  #turn = 0;

  /**
   * @param {HTMLElement} shell All of JupyterLab's own page.
   * @param {() => unknown} onLeave
   */
  constructor(shell, onLeave) {
    this.#shell = shell;
    this.#cover.className = "un-cover";
    this.#cover.role = "main";
    this.#cover.toggleAttribute("data-jp-suppress-context-menu");
    const back = Object.assign(document.createElement("button"), { textContent: "Notebook" });
    back.addEventListener("click", () => onLeave());
    this.#waiting.role = "status";
    this.#waiting.append("Opening your campaign…", back);
  }

  /**
   * @param {Panel} panel
   * @param {string} address The widget whose campaign it shows.
   * @param {number} number
   */
  enter(panel, address, number) {
    remember("on");
    this.#coverUp(panel);
    this.#draw(panel, JSON.stringify(address), number);
  }

  /** Returns the notebook that was covered. */
  leave() {
    const panel = this.#panel;
    remember("off");
    this.#uncover();
    return panel;
  }

  /** JupyterLab brings a document to the front by focusing it, which it cannot while covered. */
  makeWay() {
    this.#front = undefined;
    this.#uncover();
  }

  /**
   * A campaign that comes to the front is covered at once, though it may have yet to wake.
   * @param {Panel | undefined} panel
   * @param {Consent | undefined} consent
   */
  async noteFront(panel, consent) {
    this.#front = panel;
    if (panel === this.#panel) return;
    this.#uncover();
    await consent?.ready;
    if (!panel || !consent?.given || this.#panel) return;
    const state = panel.node.dataset.utopia;
    if (state === "awake") this.noteWoken(panel, true);
    else if (state === "waking" && this.#isDue(panel)) this.#coverUp(panel);
  }

  /**
   * A notebook that failed to wake is uncovered, since its cells say why.
   * @param {Panel} panel
   * @param {boolean} woke
   */
  noteWoken(panel, woke) {
    if (woke && (panel === this.#panel || this.#isDue(panel))) {
      const shown = this.#cover.querySelector("[data-chapter]")?.getAttribute("data-chapter");
      this.#coverUp(panel);
      this.#draw(panel, "game.session", Number(shown));
    } else if (panel === this.#panel && panel.sessionContext.session?.kernel) this.#uncover();
  }

  /** @param {Panel} panel */
  #isDue = (panel) => panel === this.#front && isWanted() && isCampaign(panel);

  /** @param {Panel} panel */
  #coverUp(panel) {
    if (panel === this.#panel) return;
    this.#uncover();
    this.#panel = panel;
    covers.set(panel, this.#cover);
    panel.disposed.connect(this.#uncover);
    this.#cover.replaceChildren(this.#waiting);
    document.body.append(this.#cover);
    this.#shell.inert = true;
    this.#shell.classList.add("un-covered");
  }

  #uncover = () => {
    const panel = this.#panel;
    if (!panel) return;
    [this.#panel, this.#turn] = [undefined, this.#turn + 1];
    covers.delete(panel);
    panel.disposed.disconnect(this.#uncover);
    for (const renderer of this.#renderers.splice(0)) renderer.dispose();
    this.#cover.remove();
    this.#shell.inert = false;
    this.#shell.style.contentVisibility = "";
    this.#shell.classList.remove("un-covered");
    if (!panel.isDisposed) outputsOf(panel, `${WIDGETS}.close_focus()`);
  };

  /**
   * An earlier widget stays until this one is there, so that no keystroke falls between them.
   * @param {Panel} panel
   * @param {string} source Python for the campaign.
   * @param {number} number The chapter. Without one, the current.
   */
  async #draw(panel, source, number) {
    const turn = ++this.#turn;
    const { rendermime } = panel.content;
    /** @type {Renderer | undefined} */
    let renderer;
    const attempt = async () => {
      const outputs = await outputsOf(
        panel,
        `${WIDGETS}.show_focus(${source}, ${number || "None"})`,
      );
      const data = outputs?.find((output) => output.data?.[WIDGET])?.data;
      if (turn !== this.#turn) return;
      if (!data) return this.#uncover();
      renderer = rendermime.createRenderer(WIDGET);
      renderer.node.classList.add("jp-OutputArea-child");
      this.#renderers.push(renderer);
      renderer.constructor.attach(renderer, this.#cover);
      renderer.renderModel(rendermime.createModel({ data, trusted: true }));
    };
    const live = () => renderer?.node.querySelector(".un-live");
    await attempt();
    await untilDrawn(panel, this.#cover, attempt, () => turn === this.#turn && !live());
    if (turn !== this.#turn) return;
    const root = live();
    if (!renderer || !root) return this.#uncover();
    for (const earlier of this.#renderers.splice(0, this.#renderers.length - 1)) earlier.dispose();
    this.#waiting.remove();
    renderer.node.classList.add("un-drawn");
    this.#shell.style.contentVisibility = "hidden"; // A long notebook is slow to lay out.
    // On a phone the caret would raise the keyboard.
    const box = matchMedia("(hover: hover)").matches && root.querySelector(".un-compose");
    /** @type {HTMLElement} */ (box || root).focus({ preventScroll: true });
  }
}
