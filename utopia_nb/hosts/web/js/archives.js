// Downloads the site's archives and unpacks them into Python's files. See publish/site/archives.py.

/** @typedef {{url: string, size: number, modules: string[]}} Archive */

/** The share of the progress bar that downloading fills. Starting Python fills the rest. */
export const DOWNLOADED = 0.8;

/**
 * @param {Archive} archive
 * @param {(bytes: number) => void} arrived
 */
export async function download({ url }, arrived) {
  const { ok, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} could not be downloaded.`);
  const counting = new TransformStream({
    transform(chunk, controller) {
      arrived(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return body.pipeThrough(counting).pipeThrough(new DecompressionStream("gzip"));
}

/** @param {ReadableStream} stream */
export const bytesOf = async (stream) => new Uint8Array(await new Response(stream).arrayBuffer());

/**
 * For an import that comes before its archive has, and that cannot wait for a promise.
 * @param {any} pyodide
 * @param {Archive} archive
 * @returns {Uint8Array}
 */
export function downloadNow(pyodide, { url }) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url} could not be downloaded.`);
  const content = pyodide.pyimport("gzip").decompress(pyodide.toPy(request.response));
  const bytes = content.toJs();
  content.destroy();
  return bytes;
}

/**
 * @param {any} FS Emscripten's file system.
 * @param {string} folder
 * @param {Uint8Array} archive A line of JSON with each file's path and size, and their contents.
 */
export function unpack(FS, folder, archive) {
  let start = archive.indexOf(10) + 1;
  const made = new Set();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, start)))) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) FS.mkdirTree(parent);
    made.add(parent);
    FS.writeFile(path, archive.subarray(start, start + size), { canOwn: true });
    if (name.endsWith(".py")) FS.utime(path, 0, 0); // As it was when its bytecode was made.
    start += size;
  }
}
