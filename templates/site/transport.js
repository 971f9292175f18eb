// How a call reaches Python with no server. It has all that the app's own `transport.js` has.

import { askTelevision } from "./broadcast.js";
import { noteDownload } from "./downloads.js";
import { Lane } from "./lane.js";

/** @import { Message, Progress, Reply } from "../app/static/scripts/transport.js" */

/** More than a server takes, as a zip file is the only way back in. Base 64 must fit a string. */
export const MOST_BYTES = 256 * 2 ** 20;

export const [edits, work] = [new Lane(), new Lane()];

/**
 * @param {Message} message
 * @param {"call" | "television"} to
 * @returns {Promise<Reply>}
 */
export async function send(message, to = "call") {
  return to === "call" ? (await edits.ask(message)).reply : askTelevision(message);
}

/**
 * @param {Message} message
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function sendWork(message, onProgress, signal) {
  // To get a whole campaign out, nobody should have to wait for a book.
  const isWholeCampaign = message.call.do === "fetch" && !message.call.file;
  const lane = isWholeCampaign ? edits : work;
  const { reply, campaign } = await lane.ask(message, { onProgress, signal });
  if (isWholeCampaign && reply.download && campaign) noteDownload(campaign);
  return reply;
}
