// The campaigns as this tab knows them: those in storage, and over them any that it has refused.

import { newId } from "../app/static/scripts/storage.js";
import * as database from "./database.js";

/** @import { Campaign, Contents } from "./database.js" */

/**
 * @typedef {object} Unstored Changes that only this tab has.
 * @property {Campaign} campaign
 * @property {Contents} contents Of all its files, since another tab may delete those in storage.
 * @property {string | undefined} base The revision in storage that they were made to.
 * @property {"full" | "refused" | "overtaken"} why
 */

/** @type {Map<string, Unstored>} */
export const unstored = new Map();
/** What the last reading found. */
export const latest = { campaigns: /** @type {Campaign[]} */ ([]), isRefused: false };

/** @type {Campaign[]} It stands while storage can't be read, so that no campaign seems to go. */
let lastStored = [];
/** @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * Other tabs are kept out by transactions, and this tab's own lanes by taking turns.
 * @template T
 * @param {() => Promise<T>} task
 */
function inTurn(task) {
  const turn = lastTurn.then(task);
  lastTurn = turn.catch(() => {});
  return turn;
}

/**
 * All the campaigns, and the contents of one.
 * @param {string} name
 * @param {Set<string>} held The ids of files that need not be read again.
 */
export function read(name = "", held = new Set()) {
  return inTurn(async () => {
    /** @param {Campaign[]} campaigns */
    function idsWanted(campaigns) {
      const campaign = withUnstored(campaigns).find((each) => each.name === name);
      return database.idsIn(campaign).filter((id) => !held.has(id));
    }
    const stored = await database.read(idsWanted).catch(console.warn);
    lastStored = stored?.campaigns ?? lastStored;
    const campaigns = withUnstored(lastStored);
    Object.assign(latest, { campaigns, isRefused: !stored });
    const contents = [...(stored?.contents ?? []), ...(unstored.get(name)?.contents ?? [])];
    return { campaigns, contents: new Map(contents) };
  });
}

/** @param {Campaign[]} stored */
function withUnstored(stored) {
  const own = [...unstored.values()].map((each) => each.campaign);
  return [...stored.filter((each) => !unstored.has(each.name)), ...own];
}

/**
 * Gives false, and changes nothing, if the campaign has changed since it was read.
 * @param {string} name
 * @param {Campaign["files"]} files All that it now has.
 * @param {Contents} contents Of those that are new.
 * @param {string | undefined} revisionRead
 */
export function write(name, files, contents, revisionRead) {
  return inTurn(async () => {
    const campaign = { name, revision: newId(), files };
    const earlier = unstored.get(name);
    if (!earlier) return store(campaign, contents, revisionRead);
    if (earlier.campaign.revision !== revisionRead) return false;
    const ids = new Set(database.idsIn(campaign));
    const all = [...earlier.contents, ...contents].filter(([id]) => ids.has(id));
    await storeLate(Object.assign(earlier, { campaign, contents: new Map(all) }));
    return true;
  });
}

/**
 * What storage won't take is kept in the tab, so that work goes on and can be downloaded.
 * @param {Campaign} campaign
 * @param {Contents} contents
 * @param {string | undefined} base
 */
async function store(campaign, contents, base) {
  try {
    if (!(await database.write(campaign, contents, base))) return false;
    unstored.delete(campaign.name);
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    const others = database.idsIn(campaign).filter((id) => !contents.has(id));
    const stored = await database.read(() => others).catch(() => null);
    const all = new Map([...contents, ...(stored?.contents ?? [])]);
    unstored.set(campaign.name, {
      campaign,
      contents: all,
      base,
      why: isFull ? "full" : "refused",
    });
  }
  return true;
}

/** @param {Unstored} changes */
async function storeLate(changes) {
  if (!(await store(changes.campaign, changes.contents, changes.base))) changes.why = "overtaken";
}

export function tryStoringAgain() {
  return inTurn(async () => {
    for (const changes of [...unstored.values()]) await storeLate(changes);
  });
}

/** @param {string} name */
export function remove(name) {
  return inTurn(async () => {
    const changes = unstored.get(name);
    const isInStorage = !changes || (changes.base && changes.why !== "overtaken");
    if (isInStorage) await database.remove(name);
    unstored.delete(name);
  });
}
