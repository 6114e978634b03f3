// Makes a backup notebook from the browser's copy, with no kernel. See publish/notebook/save_cell.py.

import { base64Of } from "./base64.js";
import { readCopy } from "./copy_store.js";

const FOLDED = { jupyter: { source_hidden: true } };
const BACKUP_WARNING =
  "**This is your backup, made from the browser's copy.** It holds everything, **private entries," +
  " private notes and erased prose included**, so keep it to yourself. With utopia-nb installed," +
  " Run All restores the campaign beside this notebook.";

/**
 * Little-endian fields.
 * @param {[number, number][]} fields Each one's value, and its width in bytes.
 */
const zipFields = (...fields) =>
  Uint8Array.from(
    fields.flatMap(([value, width]) =>
      Array.from({ length: width }, (_, n) => Math.floor(value / 256 ** n) % 256),
    ),
  );

/**
 * A zip archive of one file. Gzip has the parts: a 10-byte header, the data, its CRC and its size.
 * @param {string} name
 * @param {Blob} file
 */
async function zipOf(name, file) {
  const gzip = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const data = gzip.slice(10, -8);
  const about = new Blob([
    zipFields([20, 2], [0, 2], [8, 2], [0, 2], [33, 2]), // version, flags, deflate, time, date
    gzip.slice(-8, -4),
    zipFields([data.size, 4], [file.size, 4], [name.length, 2], [0, 2]),
  ]);
  const entry = new Blob(["PK\x03\x04", about, name, data]);
  const index = new Blob(["PK\x01\x02", zipFields([20, 2]), about, zipFields([0, 14]), name]);
  const end = zipFields([0, 4], [1, 2], [1, 2], [index.size, 4], [entry.size, 4], [0, 2]);
  return new Blob([entry, index, "PK\x05\x06", end]);
}

/**
 * @param {string} source
 * @param {string} tag
 */
const taggedText = (source, tag) => ({ cell_type: "markdown", source, metadata: { tags: [tag] } });

/**
 * The notebook's file name and text.
 * @param {import("./copy_store.js").Copy} copy
 * @param {string[]} unsaved Words that the kernel never took.
 */
export async function backupOf({ key, name, portable = name, unit, chapters = 0 }, unsaved) {
  const [, pieces, held = []] = await readCopy(key);
  const carried = await base64Of(await zipOf("save.campaign", new Blob(pieces)));
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(16).padStart(16, "0");
  const call = `Campaign.restore(${JSON.stringify(portable)}, "${id}")`;
  const opening = {
    cell_type: "code",
    source: `from utopia_nb import Campaign\n\ngame = ${call}`,
    metadata: FOLDED,
  };
  const sources = new Set(held.map((cell) => cell?.source));
  const weeks = Array.from({ length: chapters }, (_, n) => `game.${unit}(${n + 1})`);
  const own = held.filter((cell) => cell !== null);
  // Code that opens a campaign itself could play into another save where the copy is restored.
  const runnable = !own.some((cell) => cell.cell_type === "code" && /Campaign\./.test(cell.source));
  const setAside = (/** @type {HeldCell} */ cell) =>
    !runnable && cell.cell_type === "code" && !weeks.includes(cell.source);
  const title = own[0]?.cell_type === "markdown" ? own.splice(0, 1) : [];
  const cells = [
    ...title,
    taggedText(BACKUP_WARNING, "utopia-nb"),
    opening,
    ...own.map((cell) => (setAside(cell) ? { ...cell, cell_type: "raw" } : cell)),
    ...weeks
      .filter((source) => !sources.has(source))
      .map((source) => ({ cell_type: "code", source, metadata: {} })),
    ...unsaved.map((text) => taggedText(`**Typed, but not yet saved:**\n\n${text}`, "private")),
    {
      id,
      cell_type: "raw",
      source: `This cell holds the campaign's save. Leave it as it is.\n${carried}`,
      metadata: { ...FOLDED, tags: ["utopia-nb"], raw_mimetype: "application/zip" },
    },
  ];
  const notebook = {
    cells: cells.map((cell, n) => ({
      id: `cell-${n}`,
      ...cell,
      ...(cell.cell_type === "code" && { outputs: [], execution_count: null }),
    })),
    metadata: { kernelspec: { name: "python3", display_name: "Python 3", language: "python" } },
    nbformat: 4,
    nbformat_minor: 5,
  };
  return [portable.replace(/\.campaign$/, "-backup.ipynb"), JSON.stringify(notebook, null, 1)];
}
