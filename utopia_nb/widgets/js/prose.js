// Writing boxes save themselves. Until the kernel confirms, local storage holds every keystroke.

import { features } from "./view.js";

const AUTOSAVE_MS = 700;

features.push((view) => {
  /** @type {Record<string, {text: string, revision: number}>} Unconfirmed text, by entry. */
  const drafts = view.recall("drafts") ?? {};
  /** @type {Map<string, HTMLTextAreaElement>} */
  const boxes = new Map();
  /** @type {Set<string>} */
  const queued = new Set();
  let timer = 0;

  const store = () => view.keep("drafts", Object.keys(drafts).length ? drafts : null);

  /** @param {string} entry */
  function save(entry) {
    let sent = "";
    queued.add(entry);
    const make = () => {
      queued.delete(entry);
      if (!drafts[entry]) return null;
      sent = drafts[entry].text;
      return { do: "write", entry, ...drafts[entry] };
    };
    view.post(make, (reply) => {
      if (reply.failed) return;
      const { text } = drafts[entry];
      const box = boxes.get(entry);
      delete drafts[entry];
      if (text !== sent) drafts[reply.entry] = { text, revision: reply.revision };
      if (box && (text === sent || reply.entry !== entry)) view.busy.delete(box);
      store();
      if (text !== sent) timer ||= setTimeout(flush, AUTOSAVE_MS);
    });
  }

  function flush() {
    clearTimeout(timer);
    timer = 0;
    for (const entry of Object.keys(drafts)) if (!queued.has(entry)) save(entry);
  }

  view.on("input", "[data-entry]", (box) => {
    const entry = box.dataset.entry;
    const revision = drafts[entry]?.revision ?? Number(box.dataset.revision);
    // Half of a surrogate pair is not text that a file can hold.
    drafts[entry] = { text: box.value.replace(/\p{Surrogate}/gu, "\ufffd"), revision };
    boxes.set(entry, box);
    view.busy.add(box);
    store();
    timer ||= setTimeout(flush, AUTOSAVE_MS);
  });
  view.on("focusout", "[data-entry]", () => setTimeout(flush));
  view.on("keydown", "[data-entry]", (box, event) => {
    if (event.key !== "Enter") return;
    if (box.matches(".un-title")) event.preventDefault();
    if (event.ctrlKey || event.metaKey)
      box.closest(".un-composer")?.querySelector("[data-finish]")?.click();
  });
  view.when.flush.push(flush);
  view.when.closed.push(() => clearTimeout(timer));

  // Text that could not be saved stays in its box, even in one that has just been drawn.
  view.when.painted.push(() => {
    for (const box of /** @type {HTMLTextAreaElement[]} */ (view.all("[data-entry]"))) {
      const entry = box.dataset.entry ?? "";
      if (!drafts[entry] || view.busy.has(box)) continue;
      box.value = drafts[entry].text;
      boxes.set(entry, box);
      view.busy.add(box);
    }
  });
  flush();
});

// Finishing a passage leaves the caret in the next one, where a keystroke cannot roll dice.
features.push((view) => {
  /** @type {Element | null} */
  let finished = null;
  view.on("click", "[data-finish], .un-idea > button", (button) => {
    finished = button.closest(".un-composer")?.querySelector("[data-entry]") ?? button;
  });
  view.when.painted.push(() => {
    if (!finished || finished.isConnected) return;
    finished = null;
    if (view.root.contains(document.activeElement)) {
      view.all(".un-compose")[0]?.focus({ preventScroll: true });
    }
  });
});

// The story stays scrolled to its newest passage.
features.push((view) => {
  let newest = "";
  view.when.painted.push(() => {
    const [story] = view.all("[data-follow]");
    const key = story?.lastElementChild?.getAttribute("data-key") ?? "";
    if (story && key !== newest) requestAnimationFrame(() => story.scrollTo(0, story.scrollHeight));
    newest = key;
  });
});
