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
  const [channel, id] = [new BroadcastChannel(CHANNEL), newId()];
  return new Promise((resolve) => {
    let timer = setTimeout(finish, UNTIL_HEARD);
    function finish(reply = NOBODY) {
      clearTimeout(timer);
      channel.close();
      resolve(reply);
    }
    channel.onmessage = ({ data }) => {
      if (data.hasTakenOver) finish();
      if (data.id !== id) return;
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
      channel.postMessage({ id });
      const sender = message.call.do === "present" ? "referee" : "players";
      channel.postMessage({ id, reply: (await lane.ask(message, { sender })).reply });
    };
    channel.postMessage({ hasTakenOver: true });
    return new Promise(() => {});
  });
}
