// One widget on the page: its element, its queue of intents, and its corner of local storage.

import { IntentQueue, transmit } from "./intent_queue.js";
import { morph } from "./morph.js";
import { Parser, partsOf } from "./parsing.js";

/** @typedef {import("./intent_queue.js").Message} Message */
/**
 * @typedef {object} Frame
 * @property {string} [html]
 * @property {(string | number)[]} [parts] In place of `html`. See hosts/jupyter/view_widget.py.
 * @property {number} [number] One more than the frame before, from a host that sends `parts`.
 * @property {Message | null} [reply]
 */

/**
 * Each feature module adds a function that sets itself up on a new view.
 * @type {((view: View) => void)[]}
 */
export const features = [];
/** The box for the story's next passage. */
export const COMPOSER = ".un-compose:not(.un-editing)";

export class View {
  #parser = new Parser();

  /**
   * @param {import("./intent_queue.js").Model} model
   * @param {HTMLElement} root
   * @param {Frame} frame
   */
  constructor(model, root, frame) {
    this.frame = frame;
    this.root = root;
    this.parts = partsOf(frame, []);
    root.replaceChildren(this.#parser.parse(this.parts).cloneNode(true));
    this.intents = new IntentQueue(model, root);
    /** @type {Set<Element>} Fields and forms with input that the kernel has not seen. */
    this.busy = new Set();
    /** @type {Record<"flush" | "painted" | "closed", (() => void)[]>} */
    this.when = { flush: [], painted: [], closed: [] };
    /** @type {((reply: Message) => void)[]} */
    this.onReply = [];
    /** @type {import("./copy_store.js").Copy | undefined} The browser's copy, which it updates. */
    this.copy = undefined;
  }

  /** The data attributes of the painted screen. */
  get screen() {
    return /** @type {HTMLElement} */ (this.root.firstElementChild).dataset;
  }

  /** Whether it shows a chapter that play has left, or has not reached. */
  get isPast() {
    const over = this.root.firstElementChild?.matches(".un-stage-closed, .un-stage-future");
    return Boolean(over) && !this.root.querySelector("[data-due]");
  }

  /** Whether it fills the window, and moves from chapter to chapter. */
  get isFocus() {
    return Boolean(this.root.firstElementChild?.matches(".un-focus"));
  }

  /** @param {Frame} frame */
  paint(frame) {
    const { parts, number = 0, reply } = frame;
    if (reply?.unchanged) return this.intents.receive(reply);
    // It answers another view, and builds on a frame that this one has missed.
    if (parts && this.frame.number !== number - 1)
      return transmit(this.intents.model, { do: "send_frame" });
    this.frame = frame;
    this.parts = partsOf(frame, this.parts);
    this.intents.receive(reply);
    const focused = this.root.contains(document.activeElement) && document.activeElement;
    morph(this.root, this.#parser.parse(this.parts), (field) => {
      const form = field.closest("form");
      return this.busy.has(field) || (form !== null && this.busy.has(form));
    });
    for (const each of this.busy) if (!this.root.contains(each)) this.busy.delete(each);
    if (focused && !this.root.contains(document.activeElement)) this.#handOnFocus(focused);
    for (const listener of this.when.painted) listener();
  }

  /**
   * A writing box that is swapped under the caret hands it to the next, so no keystroke rolls dice.
   * @param {Element} gone What had the focus.
   */
  #handOnFocus(gone) {
    const targets = [".un-editing", ".un-prompt [data-autofocus]", "[data-autofocus]"];
    if (gone.matches(".un-compose")) targets.splice(gone.matches(COMPOSER) ? 0 : 1, 0, COMPOSER);
    const block = CSS.escape(gone.getAttribute("data-entry") ?? "");
    targets.splice(-1, 0, `[data-key="${block}"] > .un-handle`); // A closed chapter has no box.
    const found = targets.flatMap((target) => this.all(target));
    const next = found.find((each) => !each.hidden) ?? this.root;
    next.focus({ preventScroll: true });
    if (next instanceof HTMLTextAreaElement) next.selectionStart = next.value.length;
  }

  /**
   * Sends an intent, after any typing that is still waiting to go.
   * @param {Message} intent
   * @param {(reply: Message) => void} done
   */
  send(intent, done = () => {}) {
    for (const flush of this.when.flush) flush();
    const message = { ...intent, head: this.screen.head };
    return this.post(() => message, done);
  }

  /**
   * @param {() => Message | null} make
   * @param {(reply: Message) => void} done Called before the repaint that comes with the reply.
   * @returns {Promise<Message>} The reply, after that repaint.
   */
  post(make, done = () => {}) {
    const withFrame = () => {
      const [message, holds] = [make(), this.frame.number];
      return message && holds ? { ...message, holds } : message;
    };
    return new Promise((resolve) =>
      this.intents.send(withFrame, (reply) => {
        done(reply);
        for (const listener of this.onReply) listener(reply);
        resolve(reply);
      }),
    );
  }

  /**
   * Listens for an event on anything inside that matches a selector.
   * @param {string} type
   * @param {string} selector
   * @param {(target: any, event: any) => void} listener
   */
  on(type, selector, listener) {
    this.root.addEventListener(type, (event) => {
      const target = event.target instanceof Element && event.target.closest(selector);
      if (target && this.root.contains(target)) listener(target, event);
    });
  }

  /** @param {string} selector */
  all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.root.querySelectorAll(selector)]);
  }

  /** @param {string} name Sites that share an origin each give a `storage` of their own. */
  #keyOf(name) {
    return `${this.intents.model.get("storage") ?? "utopia-nb"}/${this.screen.store}/${name}`;
  }

  /** @param {string} name */
  recall(name) {
    try {
      return JSON.parse(localStorage.getItem(this.#keyOf(name)) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * Keeps a value across reloads and restarts; null forgets it.
   * @param {string} name
   * @param {unknown} value
   */
  keep(name, value) {
    const key = this.#keyOf(name);
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Storage is full or switched off. It is only a second copy.
    }
  }
}
