// What one Python's folder of campaigns holds, so that it is sent only the files that differ.

import { newId } from "../app/static/scripts/storage.js";

/** @import { Campaign, Contents, StoredFile } from "./database.js" */

/**
 * By their paths, which begin with a campaign's name. Null is for a file that has gone.
 * @typedef {Map<string, {content: Uint8Array, changed: number} | null>} FileChanges
 */

const SECTOR_FILE = "sector.toml";

export class Mirror {
  /** @type {Map<string, StoredFile>} */
  #files = new Map();

  ids() {
    return new Set([...this.#files.values()].map((file) => file.id));
  }

  /**
   * A call has one campaign whole. The others are empty files, which is enough to list them.
   * @param {Campaign[]} campaigns
   * @param {string} name
   * @param {Contents} contents
   */
  changesFor(campaigns, name, contents) {
    /** @type {Map<string, StoredFile>} */
    const wanted = new Map();
    for (const each of campaigns) {
      const changed = each.files?.[SECTOR_FILE]?.changed ?? 0;
      wanted.set(`${each.name}/${SECTOR_FILE}`, { id: `listed at ${changed}`, changed });
      for (const [path, file] of Object.entries((each.name === name && each.files) || {})) {
        if (file) wanted.set(`${name}/${path}`, file);
      }
    }
    /** @type {FileChanges} */
    const changes = new Map();
    for (const path of this.#files.keys()) if (!wanted.has(path)) changes.set(path, null);
    for (const [path, { id, changed }] of wanted) {
      if (this.#files.get(path)?.id === id) continue;
      changes.set(path, { content: contents.get(id) ?? new Uint8Array(), changed });
    }
    this.#files = wanted;
    return changes;
  }

  /**
   * Gives the campaign that a call has written, if it has. No call writes two.
   * @param {FileChanges} written
   */
  record(written) {
    if (!written.size) return null;
    /** @type {Contents} */
    const contents = new Map();
    for (const [path, file] of written) {
      const id = newId();
      if (file) contents.set(id, file.content);
      if (file) this.#files.set(path, { id, changed: file.changed });
      else this.#files.delete(path);
    }
    const [name] = [...written.keys()][0].split("/");
    const own = [...this.#files].filter(([path]) => path.startsWith(`${name}/`));
    const files = Object.fromEntries(
      own.map(([path, file]) => [path.slice(name.length + 1), file]),
    );
    return { name, files, contents };
  }
}
