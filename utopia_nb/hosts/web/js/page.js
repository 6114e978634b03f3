// The site's page: it shows what the address names, and passes clicks to Python.
//
// A page is first drawn as it was last painted, so it can be read and typed in while Python loads.
// Clicks wait their turn, and typed words are in local storage until Python has saved them.

import { keepOffline, storageOf } from "./app.js";
import { Database } from "./database.js";
import { takeDroppedFiles } from "./dropping.js";
import { Python } from "./python.js";
import { Sections } from "./sections.js";
import { status } from "./status.js";

/** @typedef {import("./python.js").Message} Message */
/** @typedef {import("./sections.js").Page} Page */

const LIBRARY = "start.ipynb";
const home = new URL(".", location.href);
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const built = JSON.parse(document.getElementById("build")?.textContent ?? "");
/** It keys the database, the lock, the caches and local storage. */
const name = `utopia-nb:${home.pathname}`;

for (const archive of Object.values(built.archives)) archive.url = `${new URL(archive.url, home)}`;
const pyodide = `${new URL(built.pyodide, home)}`;
const python = new Python(
  { name, pyodide, archives: built.archives },
  status.downloading,
  status.failed,
);
const database = new Database(name);
const otherTabs = new BroadcastChannel(name);
const { default: widgets } = await import(`${new URL("widgets.js", import.meta.url)}`);

/** @type {Sections | undefined} */
let shown;
let storage = await storageOf();
let loaded = false;
let opening = true;
/** How many pages have been asked for. Answers about an earlier one are dropped. */
let visits = 0;

function wanted() {
  try {
    return decodeURIComponent(location.hash.slice(1)) || LIBRARY;
  } catch {
    return LIBRARY;
  }
}

/** @param {string} address */
const linkTo = (address) =>
  `#${address === LIBRARY ? "" : address.split("/").map(encodeURIComponent).join("/")}`;

/** @param {Page} page */
function draw(page) {
  shown?.close();
  document.title = [page.title, "Utopia"].filter(Boolean).join(" · ");
  document.body.dataset.kind = page.kind;
  /** @type {(section: number, intent: Message) => void} */
  const send = (section, intent) => {
    // The next visit must not begin with a campaign that has left its address.
    if (page.kind === "library" && ["rename", "move"].includes(intent.do))
      database.forgetPage("campaign").catch(() => {});
    ask({ address: page.address, section, intent });
  };
  shown = new Sections(page, main, { widgets, storage: name, send });
  scrollTo(0, 0);
}

/** @param {Message} request */
async function ask(request) {
  const visit = visits;
  try {
    const answer = await python.ask({ ...request, storage });
    if (answer.stored) otherTabs.postMessage("stored");
    if (visit === visits) receive(answer);
  } catch (error) {
    status.failed(/** @type {Error} */ (error));
  }
}

/** @param {Message} answer */
function receive({ address, kind, title, sections, frames, ui }) {
  let changed = false;
  if (sections && shown?.page.address !== address) {
    changed = true;
    if (address !== wanted()) history.replaceState(null, "", linkTo(address));
    draw({ address, kind, title, sections, ui });
  } else if (shown) {
    changed = shown.paint(sections ?? frames ?? {});
    shown.page.ui = ui;
  }
  // It is only a picture of the page, so it may fail.
  if (shown && changed) database.keepPage({ ...shown.page, build: built.id }).catch(() => {});
  if (sections && opening) opened(kind);
  for (const { reply } of Object.values(frames ?? {})) {
    if (reply?.open) location.hash = linkTo(reply.open);
  }
}

/** @param {string} kind */
async function opened(kind) {
  opening = false;
  status.ready();
  if (!loaded) keepOffline(status.updated);
  loaded = true;
  // Firefox asks the player, who by now has something to keep.
  if (kind !== "campaign" || storage === "persistent") return;
  const before = storage;
  storage = await storageOf({ ask: true });
  if (storage !== before) repaint();
}

function showLibrary() {
  if (wanted() !== LIBRARY) location.hash = "";
}

function repaint() {
  if (loaded && shown && !document.hidden) ask({ address: shown.page.address });
}

/**
 * @param {string} address
 * @returns {Promise<Page | undefined>} The page as it was last painted by this build.
 */
async function remembered(address) {
  const page = await database.page(address === LIBRARY ? "library" : "campaign").catch(() => {});
  if (page?.address === address && page.build === built.id) return page;
  const untouched = address === LIBRARY && !(await database.listing().catch(() => ""));
  return untouched ? structuredClone(built.library) : undefined;
}

/**
 * For a link in a published book, its campaign and the chapter to play on from.
 * @param {string} address
 */
async function publishedAt(address) {
  const [, book, after] = /^play-on\/([^/]+)\/(\d{1,7})$/.exec(address) ?? [];
  if (!book) return {};
  const response = await fetch(`./${encodeURIComponent(book)}.ipynb`).catch(() => {});
  return { notebook: response?.ok ? await response.text() : "", after: Number(after) };
}

async function visit() {
  /** @type {HTMLElement | null} */ (document.activeElement)?.blur(); // This sends typed words.
  if (loaded) {
    do await new Promise((resolve) => setTimeout(resolve, 10));
    while (python.waiting.size);
  }
  const [address, mine] = [wanted(), ++visits];
  const [page, reading] = [await remembered(address), await publishedAt(address)];
  if (mine !== visits) return;
  opening = true;
  status.opening();
  ask({ open: address, ui: page?.ui ?? {}, published: built.published, ...reading });
  shown?.close();
  shown = undefined;
  if (page) draw(page);
  else main.replaceChildren();
}

try {
  await database.connect();
  // With no address, carry on where play stopped. Back then leads to the library.
  const [last, resuming] = [await database.page("campaign"), !location.href.includes("#")];
  if (last && resuming) {
    history.replaceState(null, "", "#");
    history.pushState(null, "", linkTo(last.address));
  }
  addEventListener("hashchange", visit);
  document.addEventListener("visibilitychange", repaint);
  otherTabs.onmessage = repaint;
  main.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest(".un-to-library")) showLibrary();
  });
  takeDroppedFiles(main, showLibrary);
  visit();
} catch {
  status.noStorage();
}
