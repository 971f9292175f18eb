// Files that are chosen or dropped: a sector to bring in, or a picture for a field.

import { here } from "./address.js";
import { byId, on } from "./dom.js";
import { enter } from "./fields.js";
import { read } from "./files.js";
import { tell } from "./notes.js";
import { insert } from "./picker.js";
import { enqueue } from "./screen.js";
import { startWork } from "./work.js";

/** @param {Error} error */
function refuse(error) {
  tell({ error: error.message });
}

/** @param {File[]} chosen */
async function bring(chosen) {
  if (chosen.length) await startWork({ do: "bring", files: await Promise.all(chosen.map(read)) });
}

/**
 * @param {HTMLInputElement} chooser
 * @param {File} file
 */
async function upload(chooser, file) {
  const field = /** @type {HTMLTextAreaElement} */ (byId(chooser.dataset.upload ?? ""));
  const reply = await enqueue({ do: "upload", ...(await read(file)) });
  if (!reply.text) return tell(reply);
  if (!("inserts" in chooser.dataset)) return enter(field, reply.text);
  field.setSelectionRange(field.value.length, field.value.length);
  insert(field, `\n\n![](${reply.text})\n`);
}

/** @param {HTMLInputElement} chooser */
function takeFiles(chooser) {
  const files = [...(chooser.files ?? [])];
  chooser.value = ""; // so that the same file can be chosen again
  return files;
}

/** @param {DragEvent} event */
function drop(event) {
  const files = [...(event.dataTransfer?.files ?? [])];
  if (!files.length) return;
  event.preventDefault();
  const near = event.target instanceof Element && event.target.closest(".field");
  const chooser = near && near.querySelector("input[data-upload]");
  if (chooser instanceof HTMLInputElement) upload(chooser, files[0]).catch(refuse);
  else if (!here().campaign) bring(files).catch(refuse);
  else tell({ error: "Drop a picture on its own field, or a sector on the list of campaigns." });
}

export function startUploads() {
  on("change", "#bring", (chooser) => bring(takeFiles(chooser)).catch(refuse));
  on("change", "[data-upload]", (chooser) => {
    for (const file of takeFiles(chooser)) upload(chooser, file).catch(refuse);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", drop);
}
