// Runs in_pyodide.py on the files of in.zip, and writes what it makes to out.zip. See compiling.py.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Bytecode is smaller without the columns that tracebacks underline.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: process.cwd(), env });
pyodide.FS.writeFile("/in.zip", readFileSync("in.zip"));
try {
  pyodide.runPython(readFileSync("in_pyodide.py", "utf8"));
  pyodide.globals.get("main")(process.argv[2]);
  writeFileSync("out.zip", pyodide.FS.readFile("/out.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
