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
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => JSON.parse(localStorage.getItem(key) ?? ""));
  } catch {
    return [];
  }
}
