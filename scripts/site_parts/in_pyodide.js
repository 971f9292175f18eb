// Runs one Python file in Pyodide, with a folder of this computer's as `/work`.
//
//     node in_pyodide.js PYODIDE FOLDER FILE

import { readFileSync } from "node:fs";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, folder, file] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/work", folder);
pyodide.runPython(readFileSync(file, "utf8"));
