// Long work: downloads, new campaigns, and the parts of a page that come later than the rest.

import { messageOf } from "./address.js";
import { all, button, byId, make } from "./dom.js";
import { download } from "./files.js";
import { morph } from "./morph.js";
import { tell } from "./notes.js";
import { afterEachReply, look, settledVersion, show } from "./screen.js";
import { sendWork } from "./transport.js";

/** @import { Call } from "./transport.js" */

/** @type {Map<HTMLElement, {stamp?: string, stop: AbortController}>} */
const loads = new Map();
/** @type {Promise<unknown>} */
let lastLoad = Promise.resolve();

/**
 * @param {Call} call
 * @param {HTMLElement} where To show its progress.
 * @param {AbortController} stop
 * @param {HTMLElement[]} extras
 */
async function withProgress(call, where, stop, ...extras) {
  const task = make("span", {}, "Working…");
  const bar = make("progress", { ariaLabel: "Progress" });
  const box = make("div", { className: "progress" }, task, bar, ...extras);
  where.append(box);
  /** @param {import("./transport.js").Progress} progress */
  function report([name, done, total]) {
    task.textContent = `${name}…`;
    Object.assign(bar, { max: total || 1, value: done });
  }
  const message = messageOf(call);
  await settledVersion(); // or a download could lack what was typed just before it
  const reply = await sendWork(message, report, stop.signal);
  box.remove();
  return reply;
}

/**
 * It goes on wherever the window goes.
 * @param {Call} call
 * @param {HTMLButtonElement} [from]
 */
export async function startWork(call, from) {
  const [stop, address] = [new AbortController(), location.hash];
  from?.toggleAttribute("disabled", true);
  const reply = await withProgress(
    call,
    byId("work"),
    stop,
    button("Stop", () => stop.abort()),
  );
  from?.removeAttribute("disabled");
  download(reply);
  if (address === location.hash) show(reply);
  if (reply.go || reply.regions) await look();
  tell(reply);
  return reply;
}

/** @param {HTMLElement} part */
async function load(part) {
  const stop = new AbortController();
  loads.get(part)?.stop.abort();
  loads.set(part, { stamp: part.dataset.stamp, stop });
  for (const stale of all("[data-work]", part)) stale.toggleAttribute("disabled", true);
  // One at a time, or they would take all of the few connections that a browser allows.
  const turn = lastLoad.then(() => withProgress(JSON.parse(part.dataset.load ?? ""), part, stop));
  lastLoad = turn;
  const reply = await turn;
  if (stop.signal.aborted) return;
  if (reply.unreachable) loads.delete(part); // so that it is tried again
  if (reply.error) part.replaceChildren(make("p", { className: "note" }, reply.error));
  else morph(part, reply.text ?? "");
  for (const form of part.querySelectorAll("form")) form.reset();
}

function loadWhatIsNew() {
  for (const [part, { stop }] of loads) {
    if (part.isConnected) continue;
    stop.abort();
    loads.delete(part);
  }
  for (const part of all("[data-load]")) {
    if (loads.get(part)?.stamp !== part.dataset.stamp) load(part);
  }
}

export function startLoading() {
  afterEachReply(loadWhatIsNew);
}
