// Draws a page's sections: text, and views, which are the same ones as in Jupyter.

/** @typedef {import("./python.js").Message} Message */
/**
 * @typedef {object} Page
 * @property {string} address
 * @property {string} kind
 * @property {string} title
 * @property {Message[]} sections Each has `text`, or is a view's frame.
 * @property {Message} ui
 */

export class Sections {
  /**
   * @param {Page} page
   * @param {HTMLElement} main
   * @param {object} host
   * @param {{render: (context: any) => () => void}} host.widgets The entry point of main.js.
   * @param {string} host.storage What the keys in local storage begin with.
   * @param {(section: number, intent: Message) => void} host.send
   */
  constructor(page, main, { widgets, storage, send }) {
    this.page = page;
    /** @type {Map<number, (frame: Message) => void>} */
    this.painters = new Map();
    const bundle = {
      frames: new Map(page.sections.entries()),
      on: this.painters.set.bind(this.painters),
      off: this.painters.delete.bind(this.painters),
    };
    main.replaceChildren();
    this.closers = page.sections.map((section, address) => {
      const el = main.appendChild(document.createElement("div"));
      if ("text" in section) {
        Object.assign(el, { className: "site-text", innerHTML: section.text });
        return () => {};
      }
      const model = {
        get: (/** @type {"address" | "storage"} */ name) => ({ address, storage })[name],
        // A pause in clicking only matters to a notebook's static diary.
        send: (/** @type {Message} */ intent) => intent.do === "paused" || send(address, intent),
      };
      return widgets.render({ model, el, bundle });
    });
  }

  /**
   * @param {Record<string, Message> | Message[]} frames By section.
   * @returns {boolean} Whether the page looks any different.
   */
  paint(frames) {
    let changed = false;
    for (const [key, frame] of Object.entries(frames)) {
      const section = Number(key);
      if (frame.html && frame.html !== this.page.sections[section].html) {
        this.page.sections[section] = { html: frame.html };
        changed = true;
      }
      this.painters.get(section)?.(frame);
    }
    return changed;
  }

  close() {
    for (const close of this.closers) close();
  }
}
