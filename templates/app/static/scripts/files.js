// Files, to and from a call.

import { make } from "./dom.js";
import { MOST_BYTES } from "./transport.js";

/** @param {import("./transport.js").Reply} reply */
export function download(reply) {
  if (!reply.download) return;
  const { name, content } = reply.download;
  const text = atob(content);
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * With its content in base 64.
 * @param {File} file
 * @returns {Promise<{name: string, content: string}>}
 */
export function read(file) {
  return new Promise((resolve, reject) => {
    // So that a film that is dropped by mistake is never read.
    if (file.size > MOST_BYTES) {
      throw new Error(`“${file.name}” is over the limit of ${MOST_BYTES / 2 ** 20} MB.`);
    }
    const reader = new FileReader();
    reader.onload = () => {
      const content = String(reader.result).split(";base64,")[1] ?? "";
      resolve({ name: file.name, content });
    };
    reader.onerror = () =>
      reject(new Error(`“${file.name}” can’t be read. If it is a folder, zip it first.`));
    reader.readAsDataURL(file);
  });
}
