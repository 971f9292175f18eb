// What has been typed into a field and is not in the file yet. It outlasts the page.

import { here } from "./address.js";
import { enqueue } from "./screen.js";
import { newId, recall, remember, withLock } from "./storage.js";

/**
 * @typedef {object} Draft
 * @property {string} campaign
 * @property {string} field The id of its element.
 * @property {string} id Of its record.
 * @property {string} key
 * @property {string} label With the name of its record.
 * @property {string} address Where it was typed.
 * @property {string} text
 * @property {string} stamp Of what the field held when the typing began.
 * @property {string} [sent] The text that is on its way.
 * @property {import("./transport.js").Reply} [refusal] Why it was last not saved.
 */

/** @type {Map<string, Draft>} Those of the campaign that is open, by their fields. */
export const drafts = new Map();

// A page holds a lock while it lives. That of an earlier run, with its other token, doesn't count.
const PAGE = newId();
withLock(lockOf(PAGE), () => new Promise(() => {}));

/** @param {string} page */
function lockOf(page) {
  return `${new URL(".", location.href).pathname} ${page}`;
}

/** @param {Pick<Draft, "campaign" | "field">} draft */
function storageKey(draft) {
  return `draft\n${draft.campaign}\n${draft.field}`;
}

/** @param {Draft} draft */
export function keep(draft) {
  if (draft.campaign === here().campaign) drafts.set(draft.field, draft);
  remember(storageKey(draft), { ...draft, page: PAGE, sent: undefined, refusal: undefined });
}

/** @param {Draft} draft */
export function discard(draft) {
  if (drafts.get(draft.field) === draft) drafts.delete(draft.field);
  remember(storageKey(draft), undefined);
}

/**
 * Takes over each of this campaign's drafts once the page that was typing it has gone.
 * @param {(draft: Draft) => void} onAdopted
 */
export function restore(onAdopted) {
  drafts.clear();
  for (const { campaign, field, page } of recall(
    storageKey({ campaign: here().campaign, field: "" }),
  )) {
    const adopt = () => {
      const draft = recall(storageKey({ campaign, field })).find((each) => each.field === field);
      if (draft?.page !== page || campaign !== here().campaign || drafts.has(field)) return;
      keep(draft);
      onAdopted(draft);
    };
    if (page === PAGE) adopt();
    else withLock(lockOf(page), adopt);
  }
}

/**
 * Takes a draft away from a field that has come to be another record's.
 * @param {Draft} draft
 */
export function displace(draft) {
  discard(draft);
  keep(Object.assign(draft, { field: `${draft.field}:${draft.stamp}` }));
}

/** @param {Record<string, string>} restamped */
export function restamp(restamped) {
  for (const draft of drafts.values()) {
    if (draft.stamp in restamped) keep(Object.assign(draft, { stamp: restamped[draft.stamp] }));
  }
}

/** @param {Draft} draft */
export async function save(draft) {
  const { id, key, text, stamp } = draft;
  if (draft.sent === text) return;
  draft.sent = text;
  const reply = await enqueue({ do: "edit", id, key, text, stamp }, draft.address);
  if (draft.sent === text) draft.sent = undefined;
  draft.refusal = reply.error ? reply : undefined;
  if (!reply.error && draft.text === text) discard(draft);
  return reply;
}
