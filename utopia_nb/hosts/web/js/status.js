// The line that says what the site itself is doing: loading, failing, or waiting to be reloaded.

import { DOWNLOADED } from "./archives.js";

const line = /** @type {HTMLElement} */ (document.getElementById("status"));
const [words, progress, reload, later] = /** @type {HTMLElement[]} */ ([...line.children]);
reload.onclick = () => location.reload();
later.onclick = () => status.ready();

/**
 * @param {string} state
 * @param {string} text
 */
function show(state, text) {
  line.dataset.state = state;
  words.textContent = text;
}

export const status = {
  /** @param {number} share */
  downloading(share) {
    if (line.dataset.state !== "loading") return;
    progress.setAttribute("value", `${share}`);
    words.textContent = share < DOWNLOADED - 0.001 ? "Downloading the kit…" : "Starting the kit…";
  },
  opening: () => line.dataset.state === "ready" && show("loading", "Opening…"),
  ready: () => show("ready", ""),
  updated: () => show("updated", "A new version is ready. Your campaigns carry over."),
  /** @param {Error} error */
  failed: (error) =>
    show(
      "failed",
      `The kit has stopped (${error.message}). What was saved is safe, and so is what you have` +
        " typed. If you are offline, connect once, and if the browser is old, update it. Then reload.",
    ),
  noStorage: () =>
    show(
      "failed",
      "This browser does not let the site store anything, so nothing could be saved. Allow" +
        " cookies and site data for it, or leave the private window. Then reload.",
    ),
};
