// Where this window is, and how it looks. `page.py` reads the same address.

const DARK = matchMedia("(prefers-color-scheme: dark)");

export function here(address = location.hash) {
  const parts = new URLSearchParams(address.slice(1));
  return {
    campaign: parts.get("campaign") ?? "",
    tab: parts.get("tab") ?? "map",
    audience: parts.get("audience") ?? "referee",
    open: parts.get("open") ?? "",
  };
}

/**
 * This address, with new values for some of its parts. An empty value is left out.
 * @param {[string, string][]} changes
 */
export function changed(changes) {
  const parts = new URLSearchParams(location.hash.slice(1));
  for (const [name] of changes) parts.delete(name);
  for (const [name, value] of changes) if (value) parts.append(name, value);
  return `#${parts}`;
}

/** @param {string} id Of a record, or of a panel. */
export function open(id) {
  location.hash = changed([["open", id]]);
}

export function isDark() {
  const chosen = document.documentElement.dataset.light;
  return chosen ? chosen === "dark" : DARK.matches;
}

/** @param {() => void} listener */
export function onLightChange(listener) {
  DARK.addEventListener("change", listener);
}

/** @param {import("./transport.js").Call} call */
export function messageOf(call) {
  return { call, address: location.hash, dark: isDark() };
}
