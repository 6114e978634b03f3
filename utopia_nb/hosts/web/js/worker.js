// Starts Python, and hands it the page's requests one at a time. See host.py.

import { bytesOf, DOWNLOADED, download, downloadNow, unpack } from "./archives.js";
import { Database } from "./database.js";

/** @typedef {import("./archives.js").Archive} Archive */
/** @typedef {{name: string, pyodide: string, archives: Record<string, Archive>}} Build */

/**
 * @param {Build} build
 * @returns {Promise<(request: string) => Promise<string>>}
 */
async function startPython(build) {
  const { python, stdlib, ...others } = build.archives;
  const first = Object.values(others).filter((each) => !each.modules.length);
  const later = Object.values(others).filter((each) => each.modules.length);
  const total = [python, stdlib, ...first].reduce((sum, each) => sum + each.size, 0);
  let [done, told] = [0, 0];
  /** @param {number} bytes */
  function arrived(bytes) {
    done += bytes;
    if (done === total || done > told + total / 50) {
      told = done;
      postMessage({ progress: (DOWNLOADED * done) / total });
    }
  }

  // Pyodide fetches these two by name. They are gzipped here, and need no type from the server.
  const own = {
    "pyodide.asm.wasm": download(python, arrived),
    "python_stdlib.zip": download(stdlib, arrived),
  };
  const contents = Promise.all(first.map((each) => download(each, arrived).then(bytesOf)));
  const fetchOthers = fetch;
  globalThis.fetch = async (url, options) => {
    const [, stream] = Object.entries(own).find(([name]) => `${url}`.endsWith(name)) ?? [];
    if (!stream) return fetchOthers(url, options);
    return new Response(await stream, { headers: { "Content-Type": "application/wasm" } });
  };
  const [{ loadPyodide }, runtime] = await Promise.all([
    import(`${build.pyodide}pyodide.js`),
    import(`${build.pyodide}pyodide.asm.js`),
    ...Object.values(own),
  ]);
  // Pyodide only logs it when its WebAssembly is cut short, or is too new for the browser.
  const cannotRun = new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instantiating = instantiate(source, imports);
      instantiating.catch(reject);
      return instantiating;
    };
  });
  const loading = Promise.all([
    loadPyodide({
      indexURL: build.pyodide,
      createPyodideModule: runtime.default,
      lockFileURL: `${build.pyodide}pyodide-lock.json`,
      env: { PYDANTIC_DISABLE_PLUGINS: "1" },
    }),
    contents,
  ]);
  const [pyodide, unpacked] = await /** @type {typeof loading} */ (
    Promise.race([loading, cannotRun])
  );
  postMessage({ progress: (1 + DOWNLOADED) / 2 });
  const folder = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of unpacked) unpack(pyodide.FS, folder, archive);

  /** @type {Map<Archive, Uint8Array | null>} Null once it is unpacked. */
  const ready = new Map();
  /** @param {string} module */
  function unpackFor(module) {
    for (const archive of later.filter((each) => each.modules.includes(module))) {
      const content = ready.has(archive) ? ready.get(archive) : downloadNow(pyodide, archive);
      if (content) unpack(pyodide.FS, folder, content);
      ready.set(archive, null);
    }
  }
  // Fetching these after the first answer lets play go on offline, or after the site has changed.
  fetchLater = () => {
    for (const archive of later.filter((each) => !ready.has(each))) {
      download(archive, () => {})
        .then(bytesOf)
        .then((content) => ready.has(archive) || ready.set(archive, content))
        .catch(() => {}); // It is tried again when it is wanted.
    }
  };

  pyodide.runPython("import gc, importlib; gc.disable(); importlib.invalidate_caches()");
  const modules = later.flatMap((each) => each.modules);
  const database = new Database(build.name);
  return pyodide.pyimport("utopia_nb.hosts.web.worker").start(database, modules, unpackFor);
}

/** @type {(() => void) | undefined} */
let fetchLater;

self.onmessage = ({ data: build }) => {
  const starting = startPython(build);
  /** @type {Promise<unknown>} */
  let last = starting.catch(() => {});
  self.onmessage = ({ data: { id, request } }) => {
    last = last.then(async () => {
      try {
        const python = await starting;
        const ask = async () => python(request);
        // There are no locks over plain http. Then a write that is overtaken is refused instead.
        const answer = await (navigator.locks ? navigator.locks.request(build.name, ask) : ask());
        postMessage({ id, answer });
        fetchLater?.();
        fetchLater = undefined;
      } catch (error) {
        console.error(error);
        postMessage({ id, fault: `${error}`.trim().split("\n").at(-1) });
      }
    });
  };
};
