// What the browser remembers. If it refuses to, the page does without.

/**
 * @param {string} key
 * @param {unknown} value Undefined, to forget it.
 */
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

/**
 * All that is remembered under keys that begin so.
 * @param {string} prefix
 * @returns {any[]}
 */
export function recall(prefix) {
  try {
    return keysFrom(prefix).map((key) => JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return [];
  }
}

/** @param {string} prefix Of the keys to forget. */
export function forget(prefix) {
  for (const key of keysFrom(prefix)) remember(key, undefined);
}

/** @param {string} prefix */
function keysFrom(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/**
 * Waits for the page's turn. There are no locks where storage is refused, or without HTTPS.
 * @param {string} name
 * @param {() => unknown} task
 */
export async function withLock(name, task) {
  let hadTurn = false;
  try {
    await navigator.locks.request(name, () => {
      hadTurn = true;
      return task();
    });
  } catch (error) {
    if (hadTurn) throw error;
    task();
  }
}

/** Unlike `crypto.randomUUID`, this needs no HTTPS. */
export function newId() {
  return crypto.getRandomValues(new BigUint64Array(2)).join("-");
}
