// How a call reaches Python with no server. It has all that the app's own `transport.js` has.

import { askTelevision } from "./broadcast.js";
import { noteDownload } from "./downloads.js";
import { Lane } from "./lane.js";

/** @import { Message, Progress, Reply } from "../app/static/scripts/transport.js" */

/** More than a server takes, as a zip file is the only way back in. Base 64 must fit a string. */
export const MOST_BYTES = 256 * 2 ** 20;

const UNREAD =
  "Keep any older download too. In this one, the browser could not read and left empty:";
const TOO_LARGE = `At over ${MOST_BYTES / 2 ** 20} MB, this file opens only with “sheets import”.`;

const edits = new Lane();
export const work = new Lane();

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
  const { reply, campaign, unread = [] } = await lane.ask(message, { onProgress, signal });
  if (!(isWholeCampaign && reply.download && campaign)) return reply;
  const lost = unread.filter((path) => !path.startsWith(".") && !path.endsWith(".bak"));
  if (lost.length) return { ...reply, error: `${UNREAD} ${lost.join(", ")}.` };
  noteDownload(campaign);
  const isTooLarge = (reply.download.content.length * 3) / 4 > MOST_BYTES;
  return isTooLarge ? { ...reply, error: TOO_LARGE } : reply;
}
