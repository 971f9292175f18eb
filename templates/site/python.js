// A worker with Python in it, as the page sees it. `worker.js` is the other end.

import { Mirror } from "./mirror.js";
import { arrivals, bundles, fetchBundle, FetchError, progressOf } from "./parts.js";

/** @import { Message, Progress } from "../app/static/scripts/transport.js" */
/** @import { FileChanges } from "./mirror.js" */

export class Python {
  mirror = new Mirror();
  hasStarted = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #stopped = new AbortController();

  constructor() {
    this.#worker.onerror = () => this.stop();
    this.started = this.#start();
    this.started.catch(() => this.stop());
  }

  get isStopped() {
    return this.#stopped.signal.aborted;
  }

  async #start() {
    const later = Object.keys(bundles()).filter((name) => name !== "python");
    await this.#request("start", [await fetchBundle("python"), later]);
    this.hasStarted = true;
  }

  /**
   * @param {Message} message
   * @param {string} sender
   * @param {FileChanges} files To be made first.
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<{reply: string, needs: string, written: FileChanges}>}
   */
  call(message, sender, files, onProgress) {
    return this.#request("call", [JSON.stringify(message), sender, files], onProgress);
  }

  /**
   * @param {string} module One that a call has stopped for.
   * @param {(progress: Progress) => void} onProgress
   */
  async add(module, onProgress) {
    function report() {
      const { done, total } = progressOf(module);
      onProgress(["Fetching more of Star Sheets", done, total]);
    }
    arrivals.addEventListener("progress", report);
    try {
      await this.#request("add", [await fetchBundle(module), module]);
    } catch (cause) {
      // A worker never asks again for a script that it has failed to get.
      if (!(cause instanceof FetchError)) this.stop();
      throw new FetchError(module, { cause });
    } finally {
      arrivals.removeEventListener("progress", report);
    }
  }

  stop() {
    this.#worker.terminate();
    this.#stopped.abort(new Error("Python has stopped."));
  }

  /**
   * @param {string} action
   * @param {unknown[]} values
   * @param {(progress: Progress) => void} [onProgress]
   * @returns {Promise<any>}
   */
  #request(action, values, onProgress) {
    const { signal } = this.#stopped;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = () => reject(signal.reason);
      this.#worker.onmessage = ({ data }) => {
        if (data.progress) onProgress?.(data.progress);
        else if (data.failure) reject(new Error(data.failure));
        else resolve(data.result);
      };
      this.#worker.postMessage({ action, values });
    });
  }
}
