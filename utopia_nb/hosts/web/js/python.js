// The page's end of the worker.

/** @typedef {Record<string, any>} Message */

export class Python {
  /**
   * @param {import("./worker.js").Build} build
   * @param {(share: number) => void} onProgress
   * @param {(error: Error) => void} onFailure
   */
  constructor(build, onProgress, onFailure) {
    this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {Map<number, {resolve: (answer: Message) => void, reject: (error: Error) => void}>} */
    this.waiting = new Map();
    this.asked = 0;
    this.worker.postMessage(build);
    this.worker.onmessage = ({ data: { id, answer, fault, progress } }) => {
      if (progress) return onProgress(progress);
      if (answer) this.waiting.get(id)?.resolve(JSON.parse(answer));
      else this.waiting.get(id)?.reject(new Error(fault));
      this.waiting.delete(id);
    };
    this.worker.onerror = ({ message }) => onFailure(new Error(message ?? "it could not load"));
  }

  /**
   * Requests are answered in order, and those made while Python loads wait for it.
   * @param {Message} request
   * @returns {Promise<Message>}
   */
  ask(request) {
    const id = ++this.asked;
    this.worker.postMessage({ id, request: JSON.stringify(request) });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }
}
