// Brings the browser's copy of the save up to date in pauses of play, and gives it back on request.

import { extendCopy, forgetCopy, heldCopies, keepCells, readCopy } from "./copy_store.js";
import { features } from "./view.js";

const SYNC_PAUSE_MS = 1000;
const SYNC_AT_LATEST_MS = 15_000;
const UPLOAD_CHARACTERS = 500_000;

/**
 * The server refuses very large messages. The `u` flag keeps a surrogate pair together.
 * @param {string[]} pieces
 */
function uploadsOf(pieces) {
  const texts = pieces.join("").match(new RegExp(`.{1,${UPLOAD_CHARACTERS}}`, "gsu")) ?? [];
  return texts.map((text, piece) => ({ piece, text, last: piece === texts.length - 1 }));
}

features.push((view) => {
  let timer = 0;
  let due = Infinity;
  /** @type {unknown} The last reply to a `sync_copy`, whose own repaint calls for no other. */
  let answered;

  let keptCells = "";

  /** @param {{key: string}} [upload] Part of a copy that the kernel has asked to compare. */
  async function sync(upload) {
    due = Infinity;
    const copies = await heldCopies();
    const held = copies.map((copy) => (copy.key === upload?.key ? { ...copy, upload } : copy));
    const reply = await view.post(
      () => ({ do: "sync_copy", held }),
      (each) => (answered = each),
    );
    if (reply.text) await extendCopy(reply.copy, reply.from, reply.text);
    view.copy = reply.copy;
    await syncCells();
    await Promise.all((reply.spare ?? []).map(forgetCopy));
    if (reply.more) schedule(0);
  }

  async function syncCells() {
    const cells = view.copy && globalThis.utopiaLab?.cells(view.root, view.copy.name);
    const text = JSON.stringify([view.copy?.key, cells]);
    if (!view.copy || !cells || text === keptCells) return;
    keptCells = text;
    await keepCells(view.copy.key, cells);
  }
  view.root.addEventListener("utopia-cells", () => syncCells().catch(() => {}));

  let comparing = false;
  async function compare() {
    const key = view.all("[data-compare]")[0]?.dataset.compare;
    if (!key || comparing) return;
    comparing = true;
    const [copy, pieces] = await readCopy(key);
    for (const upload of uploadsOf(pieces)) await sync({ ...upload, key });
    comparing = false;
    if (copy) schedule(SYNC_PAUSE_MS); // There may be another.
  }
  view.when.painted.push(() => compare().catch(() => {}));

  /** @param {number} pause */
  function schedule(pause) {
    clearTimeout(timer);
    due = Math.min(due, Date.now() + SYNC_AT_LATEST_MS);
    // The kernel may have gone by then, or storage be off or full. It is only a second copy.
    timer = setTimeout(() => sync().catch(() => {}), Math.min(pause, due - Date.now()));
  }

  view.when.painted.push(() => {
    const { reply } = view.frame;
    // A notebook has many past chapters. Each speaks up only when it is itself edited.
    if (reply ? reply !== answered : !view.isPast) schedule(answered ? SYNC_PAUSE_MS : 0);
  });
  view.when.closed.push(() => clearTimeout(timer));

  view.on("click", "[data-restore]", async (button) => {
    const key = button.dataset.restore;
    view.root.focus({ preventScroll: true });
    button.disabled = true;
    const [copy, pieces, cells] = await readCopy(key);
    for (const upload of uploadsOf(pieces)) {
      const intent = { do: "restore_copy", key, name: copy?.name, ...upload };
      // notebook.js, which hears the reply next, hands the cells to the notebook.
      await view.post(
        () => intent,
        (reply) => Object.assign(reply, { held: cells }),
      );
    }
    button.disabled = false;
  });
  view.on("click", "[data-forget]", async (button) => {
    if (!confirm("Delete this browser's copy? The play that only it holds will be lost.")) return;
    await forgetCopy(button.dataset.forget);
    await sync();
  });
});
