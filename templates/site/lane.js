// One Python, which takes calls in turn. Each call sees the campaigns as they are at that moment.
// If another tab changes one first, what the call wrote is dropped, and it is made again.

import { here } from "../app/static/scripts/address.js";
import * as campaigns from "./campaigns.js";
import { FetchError } from "./parts.js";
import { Python } from "./python.js";

/** @import { Message, Progress, Reply } from "../app/static/scripts/transport.js" */
/** @import { Campaign } from "./database.js" */

/**
 * @typedef {object} Options
 * @property {"referee" | "players"} [sender]
 * @property {(progress: Progress) => void} [onProgress]
 * @property {AbortSignal} [signal]
 *
 * @typedef {object} Answer
 * @property {Reply} reply
 * @property {Campaign} [campaign] That it was made from.
 * @property {string[]} [unread] The paths of that one's files that storage could not give.
 */

// Python can only be stopped for good. Another takes longer to start than most work does to end.
const GRACE = 2000; // this and the next are in milliseconds
const REST_AFTER_FAILURE = 5000;

const STOPPED = { reply: {} };
const DIED = "That work stopped before it was done, perhaps for lack of memory.";
const UNFETCHED = "A part of Star Sheets can’t be fetched. Check your connection, or reload.";

export class Lane {
  /** @type {Python | undefined} */
  #python;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();

  /** Unless its Python is running. A call does this too, but then has to wait. */
  start() {
    if (!this.#python || this.#python.isStopped) this.#python = new Python();
    return this.#python;
  }

  /**
   * @param {Message} message
   * @param {Options} options
   * @returns {Promise<Answer>}
   */
  ask(message, options = {}) {
    const turn = this.#lastTurn.then(() => this.#take(message, options));
    this.#lastTurn = turn;
    return new Promise((resolve) => {
      options.signal?.addEventListener("abort", () => resolve(STOPPED));
      turn.then(resolve);
    });
  }

  /**
   * @param {Message} message
   * @param {Options} options
   * @returns {Promise<Answer>}
   */
  async #take(message, options) {
    const { signal } = options;
    if (signal?.aborted) return STOPPED;
    const python = this.start();
    let timer = 0;
    const stop = () => (timer = setTimeout(() => python.stop(), GRACE));
    try {
      await python.started;
      signal?.addEventListener("abort", stop);
      return await this.#answer(python, message, options);
    } catch (error) {
      if (!signal?.aborted) console.warn(error);
      return { reply: await this.#recover(python, error) };
    } finally {
      signal?.removeEventListener("abort", stop);
      clearTimeout(timer);
    }
  }

  /**
   * @param {Python} python
   * @param {Message} message
   * @param {Options} options
   * @returns {Promise<Answer>}
   */
  async #answer(python, message, { sender = "referee", onProgress = () => {}, signal }) {
    const name = String(message.call.campaign || here(message.address).campaign);
    while (!signal?.aborted) {
      const before = await campaigns.read(name, python.mirror.ids());
      const files = python.mirror.changesFor(before.campaigns, name, before.contents);
      const { reply, needs, written } = await python.call(message, sender, files, onProgress);
      const change = python.mirror.record(written);
      if (needs) await python.add(needs, onProgress);
      if (needs || signal?.aborted) continue;
      const campaign = before.campaigns.find((each) => each.name === (change?.name ?? name));
      const isDone =
        !change ||
        (await campaigns.write(change.name, change.files, change.contents, campaign?.revision));
      const unread = python.mirror.unread(campaign);
      if (isDone) return { reply: JSON.parse(reply), campaign, unread };
    }
    return STOPPED;
  }

  /**
   * @param {Python} python
   * @param {unknown} error
   * @returns {Promise<Reply>}
   */
  async #recover(python, error) {
    const unfetched = { error: UNFETCHED, unreachable: true };
    if (python.hasStarted && error instanceof FetchError) return unfetched;
    python.stop();
    if (python.hasStarted) return { error: DIED, may_pass: true };
    this.#lastTurn = this.#lastTurn.then(() => pause(REST_AFTER_FAILURE));
    return unfetched;
  }
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
