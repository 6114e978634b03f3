// Intents go to the kernel one at a time, each answered along with a repaint.

/** @typedef {Record<string, any>} Message */
/**
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(message: Message) => void} send
 * @property {(event: string, listener: (value: any) => void) => void} on
 * @property {(event: string, listener: (value: any) => void) => void} off
 */

const PATIENCE_MS = 3000;

/**
 * Sends a message that gets no reply.
 * @param {Model} model
 * @param {Message} message
 */
export function transmit(model, message) {
  try {
    model.send(message);
  } catch {
    // The kernel has gone. An unanswered intent shows as stalled, and typed text is kept.
  }
}

export class IntentQueue {
  /**
   * @param {Model} model
   * @param {HTMLElement} root Marked while an intent is out.
   */
  constructor(model, root) {
    this.model = model;
    this.root = root;
    /** @type {{ticket: string, make: () => Message | null, done: (reply: Message) => void}[]} */
    this.queue = [];
    this.timer = 0;
    /** Called when a reply is long in coming. */
    this.onStall = /** @type {() => unknown} */ (() => {});
  }

  /**
   * @param {() => Message | null} make Called when its turn comes; null withdraws it.
   * @param {(reply: Message) => void} done Called before the repaint that comes with the reply.
   */
  send(make, done = () => {}) {
    this.queue.push({ ticket: Math.random().toString(36).slice(2), make, done });
    if (this.queue.length === 1) this.next();
  }

  /** @param {Message | null | undefined} reply */
  receive(reply) {
    if (!reply || reply.ticket !== this.queue[0]?.ticket) return;
    clearTimeout(this.timer);
    this.queue[0].done(reply);
    this.queue.shift();
    this.next();
  }

  next() {
    while (this.queue.length) {
      const message = this.queue[0].make();
      if (message) {
        this.timer = setTimeout(() => this.onStall(), PATIENCE_MS);
        this.root.toggleAttribute("data-sending", true);
        transmit(this.model, { ...message, ticket: this.queue[0].ticket });
        return;
      }
      this.queue.shift();
    }
    this.root.toggleAttribute("data-sending", false);
  }
}
