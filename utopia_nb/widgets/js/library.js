// The start page: staying current, and taking in a file.

import { base64Of } from "./base64.js";
import { features } from "./view.js";

const SIGHT_CHECK_MS = 250;
const LOOK_AGAIN_MS = 3000;
/** The server refuses very large messages. */
const FILE_PIECE_BYTES = 600_000;

/**
 * JupyterLab hides a tab in several ways, and sends a widget no event for any of them.
 * @param {HTMLElement} root
 */
function isInSight(root) {
  const isBehind = root.closest("[aria-hidden='true']") !== null;
  // Safari before 17.4 cannot check.
  return (
    !document.hidden && !isBehind && (root.checkVisibility?.({ opacityProperty: true }) ?? true)
  );
}

features.push((view) => {
  if (!view.screen.library) return;
  let lookedAt = Date.now();
  let asking = false;
  async function look() {
    if (!isInSight(view.root)) lookedAt = 0;
    else if (
      !asking &&
      (view.screen.library === "reading" || Date.now() > lookedAt + LOOK_AGAIN_MS)
    ) {
      asking = true;
      await view.post(() => ({ do: "look" }));
      [asking, lookedAt] = [false, Date.now()];
    }
  }
  const timer = setInterval(look, SIGHT_CHECK_MS);
  view.when.closed.push(() => clearInterval(timer));

  /**
   * @param {File} file
   * @param {boolean} more Whether another file follows, so that this one is not yet opened.
   */
  async function upload(file, more) {
    const { name, size } = file;
    for (let at = 0; at === 0 || at < size; at += FILE_PIECE_BYTES) {
      const piece = await base64Of(file.slice(at, at + FILE_PIECE_BYTES));
      if ((await view.send({ do: "receive", name, size, at, piece, more })).failed)
        throw new Error("The notice says why.");
    }
  }

  /** One file at a time, since the kernel joins the pieces of one. */
  let uploads = Promise.resolve();
  /** @param {File[]} files A save goes before the notebook that shows it. */
  function take(files) {
    const isNotebook = (/** @type {File} */ file) => Number(/\.ipynb$/i.test(file.name));
    files.sort((one, other) => isNotebook(one) - isNotebook(other));
    for (const file of files) uploads = uploads.then(() => upload(file, file !== files.at(-1)));
    uploads = uploads.catch(() => {});
  }
  view.on("change", "input[type=file]", (field) => {
    take([...field.files]);
    field.value = "";
  });
  view.on("utopia-files", "[data-library]", (_, event) => take(event.detail));
  view.on("focusin", "[data-closes] > input", (field) => field.select());
});
