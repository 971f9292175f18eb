// When each campaign was last downloaded.

import { recall, remember } from "../app/static/scripts/storage.js";
import { unstored } from "./campaigns.js";

/** @import { Campaign } from "./database.js" */

const DAY = 24 * 60 * 60 * 1000;

/**
 * @typedef {object} Download
 * @property {number} when
 * @property {string} revision
 * @property {string} [newerThan] The revision in storage, if that lacked some of its changes.
 */

/** @type {Map<string, Download>} For when storage is refused. */
const inThisTab = new Map();

/** @param {string} name */
function keyOf(name) {
  return `downloaded\n${name}\n`;
}

/** @param {Campaign} campaign */
export function noteDownload({ name, revision }) {
  inThisTab.set(name, { when: Date.now(), revision, newerThan: unstored.get(name)?.base });
  remember(keyOf(name), inThisTab.get(name));
}

/** @param {string} name */
export function forgetDownload(name) {
  inThisTab.delete(name);
  remember(keyOf(name), undefined);
}

/**
 * @param {string} name
 * @returns {Download | undefined}
 */
function lastDownload(name) {
  const known = [inThisTab.get(name), ...recall(keyOf(name))].filter(Boolean);
  return known.sort((one, other) => other.when - one.when)[0];
}

/** @param {Campaign} campaign */
export function isDownloaded({ name, revision }) {
  return lastDownload(name)?.revision === revision;
}

/** @param {Campaign} campaign */
export function downloadedPhrase(campaign) {
  const { when, newerThan } = lastDownload(campaign.name) ?? {};
  if (!when) return "Never downloaded.";
  const days = Math.round((midnightBefore(when) - midnightBefore(Date.now())) / DAY);
  const day = new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(days, "day");
  const time = new Date(when).toLocaleTimeString([], { timeStyle: "short" });
  let since = isDownloaded(campaign) ? "" : ", and changed since";
  if (newerThan === campaign.revision)
    since = ", with changes that this copy lacks. Bring that file in";
  return `Last downloaded ${day}${days ? "" : ` at ${time}`}${since}.`;
}

/** @param {number} time */
function midnightBefore(time) {
  return new Date(time).setHours(0, 0, 0, 0);
}
