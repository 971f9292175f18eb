// Calls that show or change the campaign. They go one at a time, so their replies come in order.

import { here, messageOf } from "./address.js";
import { all, byId } from "./dom.js";
import { morph } from "./morph.js";
import { clearNotes, tell } from "./notes.js";
import { setStatus } from "./status.js";
import { send } from "./transport.js";

/** @import { Call, Reply } from "./transport.js" */

const BETWEEN_LOOKS = 1000; // milliseconds

/** What the window shows. */
export const shown = { address: "?", version: "", mapVersion: "" };

/** @type {Set<Call>} */
const waiting = new Set();
/** @type {Promise<unknown>} */
let last = Promise.resolve();
/** @type {((reply: Reply) => void)[]} */
const listeners = [];
let reportAt = "";
let looks = 0; // that are under way

/** @param {(reply: Reply) => void} listener It is called after each reply has been shown. */
export function afterEachReply(listener) {
  listeners.push(listener);
}

/** The calls that would change the campaign, and have not been answered yet. */
export function changesWaiting() {
  return [...waiting].filter((call) => call.stamp !== undefined || call.do === "upload");
}

function showWhetherSaving() {
  setStatus({ isSaving: changesWaiting().length > 0 });
}

/** The version of the file, once all that has been asked for so far is done. */
export async function settledVersion() {
  await last;
  return shown.version;
}

/** Asks for the whole screen. */
export async function look() {
  looks++;
  byId("panes").ariaBusy = "true";
  tell(await enqueue({ do: "look" }));
  byId("panes").ariaBusy = String(--looks > 0);
}

/**
 * A change to what is on the screen now. It is refused if the campaign has moved on since.
 * @param {Call} call
 */
export async function change(call) {
  clearNotes();
  const reply = await enqueue({ ...call, stamp: shown.version });
  tell(reply);
  if (reply.error) lookForChanges();
  return reply;
}

/**
 * @param {string} request Its name in `outcomes.py`.
 * @param {Record<string, unknown>} fields
 */
export function perform(request, fields) {
  return change({ do: "do", request, fields });
}

/**
 * @param {Call} call
 * @param {string} madeAt An address.
 * @returns {Promise<Reply>}
 */
export function enqueue(call, madeAt = location.hash) {
  const { campaign } = here(madeAt);
  waiting.add(call);
  showWhetherSaving();
  const turn = last.then(async () => {
    const message = messageOf(call);
    // The window may have moved on, but a change is for the campaign that it was made in.
    if (here().campaign !== campaign) message.address = madeAt;
    const reply = await send(message);
    waiting.delete(call);
    restamp(reply);
    byId("offline").hidden = !reply.unreachable;
    if (message.address === location.hash) show(reply);
    for (const listener of listeners) listener(reply);
    showWhetherSaving();
    return reply;
  });
  last = turn.catch(reportError);
  return turn;
}

/**
 * A change of the page's own lets through those behind it, unless it may have moved their records.
 * @param {Reply} reply
 */
function restamp({ restamped = {}, shifted }) {
  for (const call of waiting) {
    const { id, owner } = { ...call, ...Object(call.fields) };
    const isByPosition = `${id} ${owner}`.includes("/");
    if (call.stamp && !(shifted && isByPosition)) call.stamp = restamped[call.stamp] ?? call.stamp;
  }
}

/** @param {Reply} reply */
export function show(reply) {
  if (reply.go) history.pushState(null, "", reply.go);
  const { report, ...regions } = reply.regions ?? {};
  if (report) showReport(report);
  for (const [id, html] of Object.entries(regions)) morph(byId(id), html);
  if (reply.title) document.title = reply.title;
  if (reply.version) shown.version = reply.version;
  if (reply.map_version) shown.mapVersion = reply.map_version;
  if (regions.bar && shown.address !== location.hash) arrive();
}

/** @param {string} html */
function showReport(html) {
  reportAt = placeOfReport();
  Object.assign(byId("report"), { innerHTML: html, hidden: false });
  scrollToTopOfPanel();
}

function scrollToTopOfPanel() {
  const [side, panes] = [byId("side"), byId("panes")];
  side.scrollTo(0, 0);
  // On a narrow screen, both panes scroll as one.
  panes.scrollTo(0, Math.min(panes.scrollTop, side.offsetTop - panes.offsetTop));
}

// A report waits where it was given, so that its links can be followed and come back from.
function placeOfReport() {
  const { campaign, audience, open, tab } = here();
  return JSON.stringify([campaign, audience, open, tab]);
}

function arrive() {
  const [was, now] = [{ ...document.body.dataset }, here()];
  shown.address = location.hash;
  Object.assign(document.body.dataset, now);
  coverWhatIsLeft();
  byId("report").hidden = reportAt !== placeOfReport();
  const isOtherTab = was.tab !== now.tab || was.campaign !== now.campaign;
  if (isOtherTab || was.audience !== now.audience) clearNotes();
  if (isOtherTab) for (const pane of all("#page, #panes")) pane.scrollTo(0, 0);
  if (isOtherTab || was.open !== now.open) scrollToTopOfPanel();
  for (const form of all("form[data-go]")) /** @type {HTMLFormElement} */ (form).reset();
  // The link that led here may have gone, and the keyboard would start again from the top.
  if (was.open !== undefined && document.activeElement === document.body) {
    all("#panel h2")[0]?.focus({ preventScroll: true });
  }
}

// Until the next screen comes, which may be never, the last must not pass for it.
function coverWhatIsLeft() {
  const [{ dataset, classList }, { campaign, audience }] = [document.body, here()];
  classList.toggle("left-campaign", dataset.campaign !== campaign);
  classList.toggle("left-referee", dataset.audience === "referee" && audience === "players");
}

function lookForChanges() {
  const isCurrent = shown.address === location.hash;
  if (!waiting.size) enqueue({ do: "look", version: isCurrent ? shown.version : "" });
}

export function startScreen() {
  addEventListener("hashchange", coverWhatIsLeft);
  addEventListener("hashchange", look);
  addEventListener("focus", lookForChanges);
  setInterval(() => document.hidden || lookForChanges(), BETWEEN_LOOKS);
  look();
}
