// What one Python's folder of campaigns holds, so that it is sent only the files that differ.

import { newId } from "../app/static/scripts/storage.js";
import { lastChanged, SECTOR_FILE } from "./database.js";

/** @import { Campaign, Contents, StoredFile } from "./database.js" */

/**
 * By their paths, which begin with a campaign's name. Null is for a file that has gone.
 * @typedef {Map<string, {content: Uint8Array, changed: number} | null>} FileChanges
 */

export class Mirror {
  /** @type {Map<string, StoredFile>} */
  #files = new Map();
  /** @type {Set<string>} The ids of those that it has only as empty files. */
  #empty = new Set();

  /** Of the files whose contents it has. */
  ids() {
    const ids = [...this.#files.values()].map((file) => file.id);
    return new Set(ids.filter((id) => !this.#empty.has(id)));
  }

  /**
   * A call has one campaign whole, but for any file that storage could not give. That is empty, as
   * are the other campaigns' sector files, which is enough to list them.
   * @param {Campaign[]} campaigns
   * @param {string} name
   * @param {Contents} contents
   */
  changesFor(campaigns, name, contents) {
    const [held, wanted] = [this.ids(), filesFor(campaigns, name)];
    /** @type {FileChanges} */
    const changes = new Map();
    for (const path of this.#files.keys()) if (!wanted.has(path)) changes.set(path, null);
    this.#empty.clear();
    for (const [path, { id, changed }] of wanted) {
      if (held.has(id)) continue;
      if (!contents.has(id)) this.#empty.add(id);
      const isNew = contents.has(id) || this.#files.get(path)?.id !== id;
      if (isNew) changes.set(path, { content: contents.get(id) ?? new Uint8Array(), changed });
    }
    this.#files = wanted;
    return changes;
  }

  /**
   * The paths of a campaign's files that storage could not give.
   * @param {Campaign} [campaign]
   */
  unread(campaign) {
    const files = Object.entries(campaign?.files ?? {});
    return files.filter(([, file]) => this.#empty.has(file?.id)).map(([path]) => path);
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
      if (!file) {
        this.#files.delete(path);
        continue;
      }
      const id = newId();
      contents.set(id, file.content);
      this.#files.set(path, { id, changed: file.changed });
    }
    const [name] = [...written.keys()][0].split("/");
    const own = [...this.#files].filter(([path]) => path.startsWith(`${name}/`));
    const files = Object.fromEntries(
      own.map(([path, file]) => [path.slice(name.length + 1), file]),
    );
    return { name, files, contents };
  }
}

/**
 * @param {Campaign[]} campaigns
 * @param {string} name Of the one that is wanted whole.
 */
function filesFor(campaigns, name) {
  /** @type {Map<string, StoredFile>} */
  const files = new Map();
  for (const each of campaigns) {
    const changed = lastChanged(each);
    files.set(`${each.name}/${SECTOR_FILE}`, { id: `listed at ${changed}`, changed });
  }
  const whole = campaigns.find((each) => each.name === name);
  for (const [path, file] of Object.entries(whole?.files ?? {})) {
    if (file) files.set(`${name}/${path}`, file);
  }
  return files;
}
