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

/** @type {IDBDatabase | undefined} */
let connection;

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  connection ??= await connect();
  const transaction = connection.transaction([CAMPAIGNS, CONTENTS], mode, { durability: "strict" });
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

async function connect() {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore(CAMPAIGNS, { keyPath: "name" });
    opening.result.createObjectStore(CONTENTS);
  };
  const database = await resultOf(opening);
  // As when the site's data is cleared.
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = undefined;
  };
  return database;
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
 * @param {Contents} contents Of its new files.
 * @param {string | undefined} revisionRead
 */
export async function write(campaign, contents, revisionRead) {
  const store = await begin("readwrite");
  const old = await resultOf(store.campaigns.get(campaign.name));
  if (old?.revision !== revisionRead) return false;
  for (const [id, content] of contents) store.contents.put(content, id);
  const kept = new Set(idsIn(campaign));
  for (const id of idsIn(old)) if (!kept.has(id)) store.contents.delete(id);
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

/** @param {Campaign} [campaign] */
export function idsIn(campaign) {
  return Object.values(campaign?.files ?? {}).flatMap((file) => file?.id ?? []);
}
