// The site's files in IndexedDB (see stored_folder.py), and the pages as they were last painted.

/** @typedef {[file: string, number: number, content: Uint8Array]} Block */

const LISTING = "listing";

/**
 * @param {string} file
 * @param {number} first
 */
const blocksOf = (file, first = 0) => IDBKeyRange.bound([file, first], [file, Infinity]);

export class Database {
  /** @param {string} name It holds the site's path, since many sites may share an origin. */
  constructor(name) {
    this.name = name;
    /** @type {Promise<IDBDatabase> | undefined} */
    this.connection = undefined;
  }

  connect() {
    this.connection ??= new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.name, 1);
      opening.onupgradeneeded = () => {
        for (const store of ["files", "pages"]) opening.result.createObjectStore(store);
      };
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        opening.result.onversionchange = () => opening.result.close();
        resolve(opening.result);
      };
    });
    return this.connection;
  }

  /**
   * Runs one transaction, which is kept whole or not at all. If it fails, the error's message names
   * the cause: Pyodide would wait for ever on a promise that is rejected with a `DOMException`.
   * @param {"files" | "pages"} store
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest} work
   * @returns {Promise<any>} The result of the request that `work` returns.
   */
  async #transact(store, mode, work) {
    const durability = store === "files" ? "strict" : "relaxed";
    const begin = async () => (await this.connect()).transaction(store, mode, { durability });
    try {
      // Safari drops the connection of a tab in the background, and so does clearing site data.
      const transaction = await begin().catch(() => {
        this.connection = undefined;
        return begin();
      });
      return await new Promise((resolve, reject) => {
        const request = work(transaction.objectStore(store));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error ?? { name: "Overtaken" });
      });
    } catch (error) {
      throw new Error(/** @type {Error} */ (error).name);
    }
  }

  /** @returns {Promise<string>} */
  async listing() {
    return (await this.#transact("files", "readonly", (files) => files.get(LISTING))) ?? "";
  }

  /**
   * @param {string} file
   * @param {number} first
   */
  async read(file, first) {
    /** @type {Uint8Array[]} */
    const blocks = await this.#transact("files", "readonly", (files) =>
      files.getAll(blocksOf(file, first)),
    );
    const content = new Uint8Array(blocks.reduce((size, block) => size + block.length, 0));
    let end = 0;
    for (const block of blocks) {
      content.set(block, end);
      end += block.length;
    }
    return content;
  }

  /**
   * @param {string} before Nothing is written unless this is still the listing.
   * @param {string} after
   * @param {Block[]} blocks
   * @param {string[]} gone
   */
  async write(before, after, blocks, gone) {
    await this.#transact("files", "readwrite", (files) => {
      const listing = files.get(LISTING);
      listing.onsuccess = () => {
        if ((listing.result ?? "") !== before) return files.transaction.abort();
        for (const file of gone) files.delete(blocksOf(file));
        for (const [file, number, content] of blocks) files.put(content, [file, number]);
        files.put(after, LISTING);
      };
      return listing;
    });
  }

  /** @param {string} kind */
  page(kind) {
    return this.#transact("pages", "readonly", (pages) => pages.get(kind));
  }

  /**
   * Only the latest page of each kind is kept.
   * @param {{kind: string, build: string}} page
   */
  keepPage(page) {
    return this.#transact("pages", "readwrite", (pages) => pages.put(page, page.kind));
  }

  /** @param {string} kind */
  forgetPage(kind) {
    return this.#transact("pages", "readwrite", (pages) => pages.delete(kind));
  }
}
