// The folder of campaigns in Python's own file system, which lasts only as long as its worker.

/** @import { FileChanges } from "./mirror.js" */

export class Folder {
  /** @type {any} */
  #fs;
  /** @type {string} */
  #root;
  /** @type {Map<string, number>} Python never writes into a file, but puts a new one there. */
  #inodes = new Map();

  /**
   * @param {any} fs Emscripten's.
   * @param {string} root
   */
  constructor(fs, root) {
    [this.#fs, this.#root] = [fs, root];
    fs.mkdirTree(root);
  }

  /** @param {FileChanges} changes */
  make(changes) {
    if (!changes.size) return;
    for (const [name, file] of changes) if (!file) this.#fs.unlink(`${this.#root}/${name}`);
    for (const [name, file] of changes) {
      if (!file) continue;
      const path = `${this.#root}/${name}`;
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#fs.writeFile(path, file.content, { canOwn: true });
      this.#fs.utime(path, file.changed, file.changed);
    }
    this.#inodes = new Map(this.#sweep(this.#root));
  }

  /** Those that Python has made. */
  changes() {
    const [before, now] = [this.#inodes, new Map(this.#sweep(this.#root))];
    /** @type {FileChanges} */
    const changes = new Map();
    for (const name of before.keys()) if (!now.has(name)) changes.set(name, null);
    for (const [name, inode] of now) {
      if (before.get(name) === inode) continue;
      const path = `${this.#root}/${name}`;
      const changed = this.#fs.stat(path).mtime.getTime();
      changes.set(name, { content: this.#fs.readFile(path), changed });
    }
    this.#inodes = now;
    return changes;
  }

  /**
   * Lists the files. It removes empty folders, which would keep their names from new campaigns.
   * @param {string} folder
   * @returns {[name: string, inode: number][]}
   */
  #sweep(folder) {
    /** @type {[string, number][]} */
    const files = [];
    for (const name of this.#fs.readdir(folder)) {
      if (name === "." || name === "..") continue;
      const path = `${folder}/${name}`;
      const { mode, ino } = this.#fs.stat(path);
      if (this.#fs.isDir(mode)) files.push(...this.#sweep(path));
      else files.push([path.slice(this.#root.length + 1), ino]);
    }
    if (!files.length && folder !== this.#root) this.#fs.rmdir(folder);
    return files;
  }
}
