// How a call reaches Python. Nothing else here knows that there is a server, and the static site
// puts `site/transport.js` in this one's place.

/**
 * @typedef {{do: string, stamp?: string, [field: string]: unknown}} Call
 * @typedef {{call: Call, address: string, dark: boolean}} Message
 * @typedef {[task: string, done: number, total: number]} Progress
 *
 * @typedef {object} Reply As in `reply.py`, which leaves out what is empty.
 * @property {Record<string, string>} [regions]
 * @property {string} [title]
 * @property {string} [version]
 * @property {string} [map_version]
 * @property {string} [go]
 * @property {Record<string, string>} [restamped]
 * @property {boolean} [shifted]
 * @property {string[]} [notes]
 * @property {string} [error]
 * @property {{text: string, stamp: string}} [conflict]
 * @property {boolean} [unreadable]
 * @property {boolean} [may_pass]
 * @property {string} [text]
 * @property {{name: string, content: string}} [download] Its content is in base 64.
 * @property {boolean} [unreachable] Nobody answered.
 */

/** Of a file that a call carries. */
export const MOST_BYTES = 64 * 2 ** 20;

/** @type {Reply} */
const UNREACHABLE = { error: "Star Sheets can’t be reached.", unreachable: true };

/**
 * @param {Message} message
 * @param {"call" | "television"} to The players' window has a dispatcher of its own.
 * @returns {Promise<Reply>}
 */
export async function send(message, to = "call") {
  try {
    const response = await post(to, message);
    return response.ok ? await response.json() : await refusal(response);
  } catch {
    return UNREACHABLE;
  }
}

/**
 * For long work, which holds up no other call. If it is stopped, the reply is empty.
 * @param {Message} message
 * @param {(progress: Progress) => void} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function sendWork(message, onProgress, signal) {
  try {
    const response = await post("work", message, signal);
    if (!response.ok || !response.body) return await refusal(response);
    for await (const line of linesOf(response.body)) {
      const sent = JSON.parse(line);
      if (!sent.progress) return sent;
      onProgress(sent.progress);
    }
  } catch {
    if (signal.aborted) return {};
  }
  return UNREACHABLE;
}

/**
 * @param {string} path
 * @param {Message} message
 * @param {AbortSignal} [signal]
 */
function post(path, message, signal) {
  const headers = { "Content-Type": "application/json" };
  return fetch(path, { method: "POST", headers, body: JSON.stringify(message), signal });
}

/** @param {Response} response */
async function refusal(response) {
  // A server that has been started again has another token.
  return response.status === 403 ? UNREACHABLE : { error: await response.text() };
}

/** @param {ReadableStream<BufferSource>} body */
async function* linesOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}
