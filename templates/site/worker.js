// Runs Python, away from the page. It touches neither storage nor the network: the page does both.

import { Folder } from "./folder.js";
import { pixelsWith } from "./pixels.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { FileChanges } from "./mirror.js" */
/** @import { Fetched } from "./parts.js" */

const CAMPAIGNS = "/campaigns";
const BETWEEN_REPORTS = 150; // milliseconds

/** @type {PyodideAPI} */
let pyodide;
/** @type {Folder} */
let folder;
/** @type {any} As in `browser.py`. */
let browser;
let lastReport = 0;

/**
 * @param {Fetched} bundle
 * @param {string[]} later
 */
async function start({ files, scripts }, later) {
  const [loader, runtime] = await Promise.all([import(scripts.loader), import(scripts.runtime)]);
  // Pyodide asks for its files by name. With this, it can't ask anything of another host either.
  self.fetch = async (url) => {
    const content = files[String(url).split("/").at(-1) ?? ""];
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
  // If its own program won't compile, Pyodide says so on the console, and waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...values) => {
    const instance = instantiate(...values);
    instance.catch(fail);
    return instance;
  };
  pyodide = await loader.loadPyodide({
    indexURL: "./",
    createPyodideModule: runtime.default,
    lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
  });
  self.fetch = () => Promise.reject(new Error("A worker fetches nothing."));
  install(files.libraries);
  install(files.sheets);
  folder = new Folder(pyodide.FS, CAMPAIGNS);
  browser = pyodide.pyimport("sheets.web.browser").Browser(CAMPAIGNS, later, report);
}

/**
 * @param {Fetched} bundle
 * @param {string} module
 */
async function add({ files, scripts }, module) {
  if (module !== "pixels") return install(files.package);
  pyodide.registerJsModule(module, await pixelsWith(await import(scripts.magick), files.magick));
}

/** @param {ArrayBuffer} archive */
function install(archive) {
  const extractDir = pyodide.pyimport("site").getsitepackages()[0];
  pyodide.unpackArchive(archive, "zip", { extractDir });
}

/**
 * @param {string} message
 * @param {string} sender
 * @param {FileChanges} files
 */
function call(message, sender, files) {
  folder.make(files);
  const answer = browser.answer(message, sender);
  const [reply, needs] = answer.toJs();
  answer.destroy();
  return { reply, needs, written: folder.changes() };
}

/** @param {import("../app/static/scripts/transport.js").Progress} progress */
function report(...progress) {
  if (performance.now() - lastReport < BETWEEN_REPORTS) return;
  lastReport = performance.now();
  postMessage({ progress });
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ failure: String(error) });
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const ACTIONS = { start, add, call };

onmessage = async ({ data: { action, values } }) => {
  try {
    postMessage({ result: await ACTIONS[action](...values) });
  } catch (error) {
    fail(error);
  }
};
