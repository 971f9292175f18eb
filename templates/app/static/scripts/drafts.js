// What has been typed into a field and is not in the file yet. It outlasts the page.

import { here } from "./address.js";
import { enqueue } from "./screen.js";
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Draft
 * @property {string} campaign
 * @property {string} field The id of its element.
 * @property {string} id Of its record.
 * @property {string} key
 * @property {string} label
 * @property {string} text
 * @property {string} stamp Of what the field held when the typing began.
 * @property {string} [sent] The text that is on its way.
 * @property {import("./transport.js").Reply} [refusal] Why it was last not saved.
 */

/** @type {Map<string, Draft>} Those of the campaign that is open, by their fields. */
export const drafts = new Map();

/** @param {Pick<Draft, "campaign" | "field">} draft */
function storageKey(draft) {
  return `draft\n${draft.campaign}\n${draft.field}`;
}

/** @param {Draft} draft */
export function keep(draft) {
  if (draft.campaign === here().campaign) drafts.set(draft.field, draft);
  remember(storageKey(draft), { ...draft, sent: undefined, refusal: undefined });
}

/** @param {Draft} draft */
export function discard(draft) {
  if (drafts.get(draft.field) === draft) drafts.delete(draft.field);
  remember(storageKey(draft), undefined);
}

/** Those that an earlier page left, in place of any other campaign's. */
export function restore() {
  drafts.clear();
  for (const draft of recall(storageKey({ campaign: here().campaign, field: "" }))) {
    drafts.set(draft.field, draft);
  }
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
  const reply = await enqueue({ do: "edit", id, key, text, stamp });
  if (draft.sent === text) draft.sent = undefined;
  draft.refusal = reply.error ? reply : undefined;
  if (!reply.error && draft.text === text) discard(draft);
  return reply;
}
