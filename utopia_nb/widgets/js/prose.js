// Writing boxes save themselves. Until the kernel confirms, local storage holds every keystroke.

import { features } from "./view.js";

const AUTOSAVE_MS = 700;
const RETRY_MS = 5000;

/** @typedef {{text: string, revision: number}} Draft */

features.push((view) => {
  /** @type {Record<string, Draft>} Unconfirmed text, by entry. */
  const drafts = {};
  /** @type {Map<string, HTMLTextAreaElement>} */
  const boxes = new Map();
  /** @type {Set<string>} */
  const queued = new Set();
  let timer = 0;

  // Other tabs, and other copies of the campaign, keep their drafts in the same store.
  const tab = Math.random().toString(36).slice(2);
  /** @returns {Record<string, Draft & {entry: string, place: string}>} */
  const stored = () => view.recall("unsaved") ?? {};

  /**
   * @param {string} key
   * @param {object | undefined} draft Without one, the key is forgotten.
   */
  function keep(key, draft) {
    const all = Object.entries({ ...stored(), [key]: draft }).filter(([, each]) => each);
    view.keep("unsaved", all.length ? Object.fromEntries(all) : null);
  }

  /** @param {string} entry */
  function store(entry) {
    const { place } = view.screen;
    keep(`${tab}/${entry}`, drafts[entry] && { ...drafts[entry], entry, place });
  }

  /** Takes over what a reload, a restart or a closed tab left unsaved. */
  function recover() {
    for (const [key, { entry, place, text, revision }] of Object.entries(stored())) {
      if (place !== view.screen.place || drafts[entry]) {
        const force = place === view.screen.place;
        const write = () => ({ do: "write", entry, text, revision, stray: key, force });
        view.post(write, () => {});
      } else {
        drafts[entry] = { text, revision };
        store(entry);
        keep(key, undefined);
        save(entry);
      }
    }
  }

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
      if (reply.failed) {
        timer ||= setTimeout(flush, RETRY_MS);
        return;
      }
      const { text } = drafts[entry];
      const box = boxes.get(entry);
      delete drafts[entry];
      if (text !== sent) drafts[reply.entry] = { text, revision: reply.revision };
      if (box && (text === sent || reply.entry !== entry)) view.busy.delete(box);
      store(reply.entry);
      store(entry);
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
    store(entry);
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

  view.onReply.push((reply) => reply.adopted && keep(reply.adopted, undefined));

  // Text that could not be saved stays in its box, even in one that has just been drawn.
  let recovered = false;
  view.when.painted.push(() => {
    if (!recovered && view.screen.place) {
      recovered = true;
      recover();
    }
    for (const box of /** @type {HTMLTextAreaElement[]} */ (view.all("[data-entry]"))) {
      const entry = box.dataset.entry ?? "";
      if (!drafts[entry] || view.busy.has(box)) continue;
      box.value = drafts[entry].text;
      boxes.set(entry, box);
      view.busy.add(box);
    }
  });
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
