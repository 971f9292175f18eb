// When each campaign was last downloaded.

import { recall, remember } from "../app/static/scripts/storage.js";
import { unstored } from "./campaigns.js";
import { dayPhrase } from "./days.js";

/** @import { Campaign } from "./database.js" */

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
  const last = lastDownload(campaign.name);
  if (!last) return "Never downloaded.";
  const opening = `Last downloaded ${dayPhrase(last.when)}`;
  if (last.newerThan === campaign.revision) {
    return `${opening}, with changes that this copy lacks. Bring that file in.`;
  }
  return isDownloaded(campaign) ? `${opening}.` : `${opening}, and changed since.`;
}
