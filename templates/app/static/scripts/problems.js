// Says what has not been saved, and why: at its field or, if that is not on the screen, at the top.

import { here } from "./address.js";
import { all, button, byId, make } from "./dom.js";
import { drafts } from "./drafts.js";
import { setStatus } from "./status.js";

/** @import { Draft } from "./drafts.js" */
/** @typedef {(draft: Draft) => void} Remedy */

/** @type {WeakMap<Element, string>} What each box says, so that its buttons aren't made anew. */
const said = new WeakMap();

/**
 * @param {Remedy} retry
 * @param {Remedy} discard
 */
export function showProblems(retry, discard) {
  const refused = [...drafts.values()].filter((draft) => draft.refusal);
  for (const box of all(".problem")) {
    const own = refused.filter((draft) => box.id === `${draft.field}:problem`);
    fill(box, own, (draft) => problemOf(draft, retry, discard));
  }
  const unseen = refused.filter((draft) => !document.getElementById(draft.field));
  fill(byId("unsaved"), here().audience === "referee" ? unseen : [], (draft) => {
    const link = make("a", { href: draft.address }, draft.label);
    const title = make("p", {}, make("b", {}, "Not saved: "), link, ` “${draft.text}”`);
    return [make("div", { className: "banner" }, title, ...problemOf(draft, retry, discard))];
  });
  setStatus({ isTyping: drafts.size > 0, isRefused: refused.length > 0 });
}

/**
 * @param {HTMLElement} box
 * @param {Draft[]} own
 * @param {(draft: Draft) => Node[]} nodesOf
 */
function fill(box, own, nodesOf) {
  const words = JSON.stringify(own.map((draft) => [draft.field, draft.refusal]));
  if (words === (said.get(box) ?? "[]")) return;
  box.replaceChildren(...own.flatMap(nodesOf));
  if (own.length) box.closest("details")?.toggleAttribute("open", true);
  said.set(box, words);
}

/**
 * @param {Draft} draft
 * @param {Remedy} retry
 * @param {Remedy} discard
 */
function problemOf(draft, retry, discard) {
  const { error = "", conflict, may_pass } = draft.refusal ?? {};
  const buttons = make("p", { className: "buttons" });
  // Leaving the field would try it again before the click.
  buttons.onmousedown = (event) => event.preventDefault();
  if (!conflict) {
    if (may_pass) buttons.append(button("Try again", () => retry(draft)));
    buttons.append(button("Discard", () => discard(draft)));
    return [make("p", {}, error), buttons];
  }
  buttons.append(button("Keep mine", () => retry(Object.assign(draft, { stamp: conflict.stamp }))));
  buttons.append(button("Keep theirs", () => discard(draft)));
  const theirs = conflict.text ? `It now says: “${conflict.text}”` : "It is now empty.";
  return [make("p", {}, `${error} ${theirs}`), buttons];
}
