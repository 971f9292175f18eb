// The players' window runs no Python and opens no storage. It asks one of the referee's tabs, and
// is sent what a server would send it.

import { newId, withLock } from "../app/static/scripts/storage.js";
import { Lane } from "./lane.js";

/** @import { Message, Reply } from "../app/static/scripts/transport.js" */

// It has the release in it, so windows from before and after an upgrade never talk.
const CHANNEL = import.meta.url;
const [UNTIL_HEARD, UNTIL_ANSWERED] = [2000, 60_000]; // milliseconds
/** @type {Reply} */
const NOBODY = { error: "The players’ window can’t be reached.", unreachable: true };

/**
 * @param {Message} message
 * @returns {Promise<Reply>}
 */
export function askTelevision(message) {
  return ask(message).catch(() => NOBODY); // where Firefox refuses storage, it refuses channels too
}

/**
 * @param {Message} message
 * @returns {Promise<Reply>}
 */
async function ask(message) {
  // The answer has a channel to itself, since one for the referee may quote the sector file.
  const id = newId();
  const [channel, answers] = [CHANNEL, id].map((name) => new BroadcastChannel(name));
  return new Promise((resolve) => {
    let timer = setTimeout(finish, UNTIL_HEARD);
    function finish(reply = NOBODY) {
      clearTimeout(timer);
      channel.close();
      answers.close();
      resolve(reply);
    }
    channel.onmessage = ({ data }) => data.hasTakenOver && finish();
    answers.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.reply) finish(data.reply);
      else timer = setTimeout(finish, UNTIL_ANSWERED);
    };
    channel.postMessage({ id, message });
  });
}

/** Of the referee's tabs, the oldest answers. */
export function serveTelevision() {
  withLock(CHANNEL, () => {
    const [channel, lane] = [new BroadcastChannel(CHANNEL), new Lane()];
    channel.onmessage = async ({ data: { id, message } }) => {
      if (!message) return;
      const answers = new BroadcastChannel(id);
      answers.postMessage({ isHeard: true });
      const sender = message.call.do === "present" ? "referee" : "players";
      answers.postMessage({ reply: (await lane.ask(message, { sender })).reply });
      answers.close();
    };
    channel.postMessage({ hasTakenOver: true });
    return new Promise(() => {});
  }).catch(console.warn);
}
