// A list of records under the search box, or under a text in which one is being mentioned.

import { changed, here, messageOf } from "./address.js";
import { byId, on } from "./dom.js";
import { Finder, isSearch } from "./finder.js";
import { send } from "./transport.js";

/** @import { Box } from "./finder.js" */

const BEGUN = /(?:(?<![\p{L}\p{N}])@|\[\[)(?!\s)([^\n@[\]]{0,40})$/u;
const ROOM = 240; // pixels that the list would like

const list = byId("picker");

export function isPicking() {
  return !list.hidden;
}

/** @param {Box} box */
function mentionBegun(box) {
  return BEGUN.exec(box.value.slice(0, box.selectionStart ?? 0));
}

/** @param {Box} box */
async function index(box) {
  const reply = await send(messageOf({ do: "find", to_mention: !isSearch(box) }));
  return JSON.parse(reply.text ?? "[]");
}

/** @param {Box} box */
function place(box) {
  const { left, top, bottom, width } = box.getBoundingClientRect();
  const isAbove = innerHeight - bottom < ROOM && top > ROOM;
  Object.assign(list.style, {
    left: `${Math.max(0, Math.min(left, innerWidth - 340))}px`,
    width: `${width}px`,
    top: isAbove ? "" : `${Math.min(bottom, innerHeight - ROOM)}px`,
    bottom: isAbove ? `${innerHeight - top}px` : "",
  });
}

/**
 * @param {import("./matching.js").Found} found
 * @param {Box} box
 */
function pick({ target }, box) {
  if (!isSearch(box)) return insert(box, target, mentionBegun(box)?.index);
  const { campaign, tab, audience } = here();
  // The books' tab has no room for a record, and its choices are of no use elsewhere.
  const onTheMap = `#${new URLSearchParams({ campaign, audience, open: target })}`;
  location.hash = tab === "books" ? onTheMap : changed([["open", target]]);
}

/**
 * Puts words in at the caret, as if they had been typed.
 * @param {Box} box
 * @param {string} words
 * @param {number} [from] The start of what they replace.
 */
export function insert(box, words, from = box.selectionStart ?? 0) {
  box.focus();
  box.setRangeText(words, from, box.selectionEnd ?? from, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

export function startPicker() {
  const begun = (/** @type {Box} */ box) => mentionBegun(box)?.[1];
  new Finder(list, "#search, [data-mentions]", { index, pick, begun, place });
  on("mousedown", "[data-mention]", (_, event) => event.preventDefault()); // the caret must stay
  on("click", "[data-mention]", (button) => {
    const box = /** @type {Box} */ (byId(button.dataset.mention));
    if (!box.matches(":focus")) box.setSelectionRange(box.value.length, box.value.length);
    insert(box, /\S$/.test(box.value.slice(0, box.selectionStart ?? 0)) ? " @" : "@");
  });
}
