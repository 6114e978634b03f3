// Brings the browser's copy of the save up to date in pauses of play, and gives it back on request.

import { extendCopy, forgetCopy, heldCopies, readCopy } from "./copies.js";
import { features } from "./view.js";

const MIRROR_PAUSE_MS = 1000;
const MIRROR_AT_LATEST_MS = 15_000;
const UPLOAD_CHARACTERS = 500_000;

features.push((view) => {
  /**
   * @param {import("./link.js").Message} intent
   * @returns {Promise<import("./link.js").Message>}
   */
  const ask = (intent) => new Promise((resolve) => view.post(() => intent, resolve));
  let timer = 0;
  let due = Infinity;
  /** @type {unknown} The last reply to a mirror intent, whose own repaint calls for no other. */
  let answered;

  async function mirror() {
    due = Infinity;
    const held = await heldCopies();
    view.post(
      () => ({ do: "mirror", held }),
      async (reply) => {
        answered = reply;
        if (reply.text) await extendCopy(reply.copy, reply.from, reply.text);
        await Promise.all((reply.spare ?? []).map(forgetCopy));
        if (reply.more) schedule(0);
      },
    );
  }

  /** @param {number} pause */
  function schedule(pause) {
    clearTimeout(timer);
    due = Math.min(due, Date.now() + MIRROR_AT_LATEST_MS);
    // The kernel may have gone by then, or storage be off or full. It is only a second copy.
    timer = setTimeout(() => mirror().catch(() => {}), Math.min(pause, due - Date.now()));
  }

  view.when.painted.push(() => {
    const { reply } = view.frame;
    // A notebook has many past chapters. Each speaks up only when it is itself edited.
    const past = view.root.firstElementChild?.matches(".un-stage-closed, .un-stage-future");
    if (reply ? reply !== answered : !past) schedule(answered ? MIRROR_PAUSE_MS : 0);
  });
  view.when.closed.push(() => clearTimeout(timer));

  view.on("click", "[data-rescue]", async (button) => {
    const key = button.dataset.rescue;
    button.disabled = true;
    const [copy, pieces] = await readCopy(key);
    // The server refuses very large messages. The `u` flag keeps a surrogate pair together.
    const texts = pieces.join("").match(new RegExp(`.{1,${UPLOAD_CHARACTERS}}`, "gsu")) ?? [];
    for (const [piece, text] of texts.entries()) {
      const last = piece === texts.length - 1;
      await ask({ do: "rescue", key, name: copy?.name, piece, text, last });
    }
    button.disabled = false;
  });
  view.on("click", "[data-forget]", async (button) => {
    if (!confirm("Delete this browser's copy? The play that only it holds will be lost.")) return;
    await forgetCopy(button.dataset.forget);
    await mirror();
  });
});
