// The campaigns that IndexedDB holds. Each function is one transaction, done whole or not at all.

/**
 * @typedef {{id: string, changed: number}} StoredFile Its id is new whenever it is written.
 * @typedef {Map<string, Uint8Array>} Contents By the ids of files.
 *
 * @typedef {object} Campaign
 * @property {string} name
 * @property {string} revision It is new whenever any of the files is.
 * @property {Record<string, StoredFile>} files By their paths in the campaign's folder.
 */

// Campaigns that were saved under these names, in this shape, must open in every later release.
const DATABASE = "star-sheets";
const [CAMPAIGNS, CONTENTS] = ["campaigns", "contents"];
export const SECTOR_FILE = "sector.toml";

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  // A connection that is kept can be lost without a word, so each transaction has its own.
  const database = await connect();
  const transaction = database.transaction([CAMPAIGNS, CONTENTS], mode, { durability: "strict" });
  database.close(); // once the transaction has ended
  const done = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(null);
    transaction.onabort = () => resolve(transaction.error ?? new Error("It was cut short."));
  });
  return {
    campaigns: transaction.objectStore(CAMPAIGNS),
    contents: transaction.objectStore(CONTENTS),
    async commit() {
      const error = await done;
      if (error) throw error;
    },
  };
}

function connect() {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore(CAMPAIGNS, { keyPath: "name" });
    opening.result.createObjectStore(CONTENTS);
  };
  return resultOf(opening);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      event.preventDefault(); // one file that can't be read must not end the reading of the rest
      reject(request.error);
    };
  });
}

/**
 * Every campaign, and the contents of some files as they were at that moment.
 * @param {(campaigns: Campaign[]) => string[]} idsWanted
 */
export async function read(idsWanted) {
  const store = await begin("readonly");
  /** @type {Campaign[]} */
  const campaigns = await resultOf(store.campaigns.getAll());
  /** @type {Contents} */
  const contents = new Map();
  const readings = idsWanted(campaigns).map(async (id) => {
    const content = await resultOf(store.contents.get(id));
    if (content instanceof Uint8Array) contents.set(id, content);
  });
  await Promise.allSettled(readings);
  return { campaigns, contents };
}

/**
 * Gives false, and writes nothing, if what is there is no longer the revision that was read.
 * @param {Campaign} campaign
 * @param {Contents} contents Of at least its new files.
 * @param {string | undefined} revisionRead
 */
export async function write(campaign, contents, revisionRead) {
  const store = await begin("readwrite");
  const old = await resultOf(store.campaigns.get(campaign.name));
  if (old?.revision !== revisionRead) return false;
  const [had, kept] = [new Set(idsIn(old)), new Set(idsIn(campaign))];
  for (const [id, content] of contents) if (!had.has(id)) store.contents.put(content, id);
  for (const id of had) if (!kept.has(id)) store.contents.delete(id);
  store.campaigns.put(campaign);
  await store.commit();
  return true;
}

/** @param {string} name */
export async function remove(name) {
  const store = await begin("readwrite");
  for (const id of idsIn(await resultOf(store.campaigns.get(name)))) store.contents.delete(id);
  store.campaigns.delete(name);
  await store.commit();
}

/** @param {Campaign} campaign */
export function lastChanged(campaign) {
  return campaign.files?.[SECTOR_FILE]?.changed ?? 0;
}

/** @param {Campaign} [campaign] */
export function idsIn(campaign) {
  return Object.values(campaign?.files ?? {}).flatMap((file) => file?.id ?? []);
}
