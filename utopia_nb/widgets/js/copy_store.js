// The browser's copies of saves, in IndexedDB. A copy is a description and a run of pieces, so
// keeping it up to date writes only what is new. The notebook's cells are kept beside them.

/**
 * @typedef {object} Copy
 * @property {string} key
 * @property {string} name
 * @property {number} size
 * @property {string} campaign
 * @property {string} place
 * @property {string} [portable] The name that the save travels under.
 * @property {string} [unit]
 * @property {number} [chapters]
 * @property {number} [at] When it last grew.
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} key */
const piecesUnder = (key) => IDBKeyRange.bound([key, 0], [key, Infinity]);

/**
 * Runs one transaction, which is kept whole or not at all.
 * @template T
 * @param {(copies: IDBObjectStore, pieces: IDBObjectStore) => Promise<T>} work
 */
async function withStores(work) {
  const opening = indexedDB.open("utopia-nb", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("copies", { keyPath: "key" });
    opening.result.createObjectStore("pieces");
  };
  const database = await resultOf(opening);
  const transaction = database.transaction(["copies", "pieces"], "readwrite");
  database.close(); // It waits for the transaction.
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const working = work(transaction.objectStore("copies"), transaction.objectStore("pieces"));
  return (await Promise.all([working, committed]))[0];
}

/** @returns {Promise<Copy[]>} */
export const heldCopies = () => withStores((copies) => resultOf(copies.getAll()));

/**
 * @param {string} key
 * @returns {Promise<[Copy | undefined, string[], (HeldCell | null)[] | undefined]>}
 */
export const readCopy = (key) =>
  withStores((copies, pieces) =>
    Promise.all([
      resultOf(copies.get(key)),
      resultOf(pieces.getAll(piecesUnder(key))),
      resultOf(pieces.get([key, "cells"])),
    ]),
  );

/**
 * Adds text to a copy that is `from` bytes long. Another widget may have got there first.
 * @param {Copy} copy
 * @param {number} from
 * @param {string} text
 */
export const extendCopy = (copy, from, text) =>
  withStores(async (copies, pieces) => {
    if (((await resultOf(copies.get(copy.key)))?.size ?? 0) !== from) return;
    const when = new Date().toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    pieces.put(text, [copy.key, from]);
    copies.put({ ...copy, when, at: Date.now() });
  });

/**
 * @param {string} key
 * @param {(HeldCell | null)[]} cells
 */
export const keepCells = (key, cells) =>
  withStores(async (copies, pieces) => {
    if (await resultOf(copies.get(key))) pieces.put(cells, [key, "cells"]);
  });

/** @param {string} key */
export const forgetCopy = (key) =>
  withStores(async (copies, pieces) => {
    copies.delete(key);
    pieces.delete(piecesUnder(key));
    pieces.delete([key, "cells"]);
  });
