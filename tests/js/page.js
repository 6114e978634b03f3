// A page in jsdom with one of the kit's widgets on it, and a kernel that the test plays by hand.

import { afterEach, beforeEach, mock } from "node:test";
import { JSDOM } from "jsdom";
import main from "../../utopia_nb/widgets/js/main.js";

const { window } = new JSDOM("", { url: "http://localhost/", pretendToBeVisual: true });
const names = Object.getOwnPropertyNames(window).filter((name) => /Element$|Event$/.test(name));
for (const name of [...names, "document", "localStorage"]) globalThis[name] = window[name];
globalThis.CSS = { escape: (text) => text }; // jsdom has none.

beforeEach(() => mock.timers.enable({ apis: ["setTimeout"] }));
afterEach(() => {
  mock.reset();
  mock.timers.reset();
  document.body.replaceChildren();
  localStorage.clear();
});

export const wait = (milliseconds) => mock.timers.tick(milliseconds);

/** Types at the end of a field. */
export function type(field, words) {
  field.focus();
  field.value += words;
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
}

/** A widget with the features that the test has imported. `place` tells copies of a save apart. */
export class Widget {
  /** The intents that the kernel has yet to answer. */
  unanswered = [];

  constructor(body, place = "here") {
    this.body = body;
    this.place = place;
    this.el = document.body.appendChild(document.createElement("div"));
    const model = {
      get: (name) => ({ address: "address" })[name],
      send: (intent) => this.unanswered.push(intent),
    };
    const bundle = {
      frames: new Map([["address", this.#frame()]]),
      on: (_, listener) => Object.assign(this, { paint: listener }),
      off() {},
    };
    this.close = main.render({ model, el: this.el, bundle });
  }

  #frame(reply) {
    const screen = `data-store="a/chapter/1" data-place="${this.place}" data-fresh`;
    return { html: `<div ${screen}>${this.body}</div>`, reply };
  }

  find(selector) {
    return this.el.querySelector(selector);
  }

  /** A repaint that answers nothing, as when another widget has played. */
  repaint(body = this.body) {
    this.body = body;
    this.paint(this.#frame());
  }

  /** Answers the oldest intent, and returns it. */
  answer(reply = {}, body = this.body) {
    const { ticket, ...intent } = this.unanswered.shift();
    this.body = body;
    this.paint(this.#frame({ ...reply, ticket }));
    return intent;
  }

  /** The same widget on a new page, which has only local storage from this one. */
  reloaded(place = this.place) {
    this.close();
    return new Widget(this.body, place);
  }
}
