// Writing boxes save themselves. Until the kernel confirms, local storage holds every keystroke.

import { COMPOSER, features } from "./view.js";

const AUTOSAVE_MS = 700;
/** A save repaints the story, so it waits for a pause in the typing, but no longer than this. */
const LONGEST_WAIT_MS = 4000;
const RETRY_MS = 5000;

/** @typedef {{text: string, revision: number}} Draft */

/**
 * A stored collection with one entry set, or dropped if it is empty. Null when none is left.
 * @param {object | null} all
 * @param {string} key
 * @param {unknown} value
 */
export function withEntry(all, key, value) {
  const entries = Object.entries({ ...all, [key]: value }).filter(([, each]) => each);
  return entries.length ? Object.fromEntries(entries) : null;
}

features.push((view) => {
  /** @type {Record<string, Draft>} Unconfirmed text, by entry. */
  const drafts = {};
  /** @type {Set<string>} */
  const queued = new Set();
  let timer = 0;
  let waitingSince = 0;

  // Other tabs, and other copies of the campaign, keep their drafts in the same store.
  const tab = Math.random().toString(36).slice(2);
  /** @returns {Record<string, Draft & {entry: string, place: string}>} */
  const stored = () => view.recall("unsaved") ?? {};

  /**
   * @param {string} key
   * @param {object | undefined} draft Without one, the key is forgotten.
   */
  function keep(key, draft) {
    view.keep("unsaved", withEntry(stored(), key, draft));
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
        view.post(() => ({ do: "write", entry, text, revision, stray: key, force }));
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
      const box = [...view.busy].find((each) => each.getAttribute("data-entry") === entry);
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
    [timer, waitingSince] = [0, Date.now()];
    for (const entry of Object.keys(drafts)) if (!queued.has(entry)) save(entry);
  }

  /**
   * @param {HTMLTextAreaElement} box
   * @param {string} text
   */
  function note(box, text) {
    const entry = box.dataset.entry ?? "";
    const revision = drafts[entry]?.revision ?? Number(box.dataset.revision);
    // Half of a surrogate pair is not text that a file can hold.
    drafts[entry] = { text: text.replace(/\p{Surrogate}/gu, "\ufffd"), revision };
    view.busy.add(box);
    store(entry);
    if (!timer) waitingSince = Date.now();
    else if (Date.now() - waitingSince > LONGEST_WAIT_MS) return;
    clearTimeout(timer);
    timer = setTimeout(flush, AUTOSAVE_MS);
  }

  view.on("input", "[data-entry]", (box) => note(box, box.value));
  view.on("focusout", "[data-entry]", () => setTimeout(flush));
  view.on("focusout", ".un-title", (title) => title.scrollTo(0, 0)); // A long one shows its start.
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
  let recovered = "";
  view.when.painted.push(() => {
    if (view.screen.place && recovered !== view.screen.store) {
      recovered = view.screen.store ?? "";
      recover();
    }
    if (!Object.keys(drafts).length) return;
    for (const box of /** @type {HTMLTextAreaElement[]} */ (view.all("[data-entry]"))) {
      const entry = box.dataset.entry ?? "";
      if (!drafts[entry] || view.busy.has(box)) continue;
      box.value = drafts[entry].text;
      view.busy.add(box);
    }
  });

  // An action, a finished passage or a reload swaps the story's box for another. What was typed
  // while the kernel had yet to answer goes along, so that no sentence is cut in two.
  /** @type {HTMLTextAreaElement | null} */
  let composer = null;
  /** Its text when the latest intent was sent. */
  let settled = "";
  /** @type {{from: HTMLTextAreaElement, typed: string} | null} */
  let moving = null;
  view.on("focusin", COMPOSER, (box) => {
    if (box !== composer) [composer, settled] = [box, box.value];
  });
  view.when.flush.push(() => {
    settled = composer?.value ?? "";
  });
  view.onReply.push((reply) => {
    const entry = composer?.dataset.entry ?? "";
    if (!composer?.isConnected || reply.ui?.draft === entry) return;
    // A write that forks the passage has taken all its words along already.
    const added = !reply.entry && composer.value.startsWith(settled);
    const typed = added ? composer.value.slice(settled.length) : "";
    if (!typed) return;
    moving = { from: composer, typed };
    note(composer, settled);
  });
  view.when.painted.push(() => {
    if (!moving) return;
    const { from, typed } = moving;
    moving = null;
    const [box] = /** @type {HTMLTextAreaElement[]} */ (view.all(COMPOSER));
    if (box) {
      [composer, settled] = [box, box.value];
      box.setRangeText(typed, settled.length, settled.length, "end");
    }
    note(box ?? from, (box ?? from).value);
  });

  // The player writes on after finishing a passage or taking an idea.
  view.on("click", "[data-finish], .un-idea > button", (button) => {
    const box = button.closest(".un-composer")?.querySelector("[data-entry]");
    (box ?? view.all(".un-compose")[0])?.focus({ preventScroll: true });
  });
});

// The story stays scrolled to its newest passage.
features.push((view) => {
  /** @type {Set<string | null>} What it held when it was last painted. */
  let known = new Set();
  /** @type {Element | null} */
  let story = null;
  /** @type {string | null | undefined} */
  let draft;
  view.when.painted.push(() => {
    if (!story?.isConnected) story = view.root.querySelector("[data-follow]");
    const blocks = [...(story?.querySelectorAll(":scope > .un-block, :scope > .un-recap") ?? [])];
    const keys = blocks.map((block) => block.getAttribute("data-key"));
    // Arranging it is no reason to jump to its end.
    const grew = keys.length && !known.has(keys[keys.length - 1]);
    // A draft that has ended may stand above the last line, which a mention in it added.
    const before = draft;
    draft = view.root.querySelector(COMPOSER)?.getAttribute("data-entry");
    const ended = before !== draft && keys.includes(before ?? "");
    if (grew || ended) requestAnimationFrame(() => story?.scrollTo(0, story.scrollHeight));
    known = new Set(keys);
  });
});
