// A list of records under the search box, or under a text in which one is being mentioned.

import { messageOf } from "./address.js";
import { all, byId, make, on, takesText } from "./dom.js";
import { send } from "./transport.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Box */

const OWNERS = "#search, [data-mentions]";
const BEGUN = /(?:(?<![\p{L}\p{N}])@|\[\[)(?!\s)([^\n@[\]]{0,40})$/u;
const ROOM = 240; // pixels that the list would like

const list = byId("picker");
/** @type {Box | null} */
let owner = null;
let chosen = 0;
/** @type {Promise<void>} */
let latest = Promise.resolve();

export function isPicking() {
  return !list.hidden;
}

/** @param {Box} box */
function mentionBegun(box) {
  return BEGUN.exec(box.value.slice(0, box.selectionStart ?? 0));
}

/** @param {Box} box */
async function suggest(box) {
  const toMention = box.id !== "search";
  const wanted = () => (toMention ? mentionBegun(box)?.[1] : box.value.trim() || undefined);
  const text = wanted();
  if (text === undefined) return close();
  const reply = await send(messageOf({ do: "find", text, to_mention: toMention }));
  if (text !== wanted() || !box.matches(":focus")) return;
  list.innerHTML = reply.text ?? "";
  if (!list.children.length && toMention) return close();
  if (!list.children.length) {
    list.append(make("li", { role: "option", ariaDisabled: "true" }, "Nothing has those words."));
  }
  showUnder(box);
}

/** @param {Box} box */
function showUnder(box) {
  const { left, top, bottom, width } = box.getBoundingClientRect();
  const isAbove = innerHeight - bottom < ROOM && top > ROOM;
  Object.assign(list.style, {
    left: `${Math.max(0, Math.min(left, innerWidth - 340))}px`,
    width: `${width}px`,
    top: isAbove ? "" : `${Math.min(bottom, innerHeight - ROOM)}px`,
    bottom: isAbove ? `${innerHeight - top}px` : "",
  });
  owner = box;
  list.hidden = false;
  if (box.id === "search") box.ariaExpanded = "true";
  choose(0);
}

function close() {
  list.hidden = true;
  if (owner?.id === "search") owner.ariaExpanded = "false";
  owner?.removeAttribute("aria-activedescendant");
  owner = null;
}

/** @param {number} index */
function choose(index) {
  const options = all("[data-value]", list);
  if (!options.length) return;
  chosen = (index + options.length) % options.length;
  options.forEach((option, number) => (option.ariaSelected = String(number === chosen)));
  options[chosen].scrollIntoView({ block: "nearest" });
  owner?.setAttribute("aria-activedescendant", options[chosen].id);
}

/** @param {HTMLElement | undefined} option */
function pick(option) {
  const [box, value] = [owner, option?.dataset.value];
  if (!box || !value) return;
  close();
  if (box.id === "search") {
    box.value = "";
    box.blur();
    location.hash = value;
  } else {
    insert(box, value, mentionBegun(box)?.index);
  }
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

/**
 * @param {Box} box
 * @param {KeyboardEvent} event
 */
function steer(box, event) {
  const pickChosen = () => pick(all("[data-value]", list)[chosen]);
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowDown: () => choose(chosen + 1),
    ArrowUp: () => choose(chosen - 1),
    Enter: () => latest.then(pickChosen),
    Escape: close,
  };
  const isSearching = box.id === "search" && event.key === "Enter";
  if (!(isPicking() || isSearching) || !(event.key in keys) || event.isComposing) return;
  event.preventDefault();
  keys[event.key]();
}

export function startPicker() {
  on("input", OWNERS, (box) => (latest = suggest(box)));
  on("keydown", OWNERS, steer);
  on("focusout", OWNERS, close);
  // The text must keep the focus, and with it its caret.
  on("mousedown", "#picker, [data-mention]", (_, event) => event.preventDefault());
  on("click", "#picker [data-value]", pick);
  on("click", "[data-mention]", (button) => {
    const box = /** @type {Box} */ (byId(button.dataset.mention));
    if (!box.matches(":focus")) box.setSelectionRange(box.value.length, box.value.length);
    insert(box, /\S$/.test(box.value.slice(0, box.selectionStart ?? 0)) ? " @" : "@");
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || takesText(event.target)) return;
    event.preventDefault();
    document.getElementById("search")?.focus();
  });
}
