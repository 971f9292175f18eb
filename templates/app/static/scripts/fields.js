// The fields of a record. Each is saved when it is left, and a paragraph after a pause too.

import { here } from "./address.js";
import { all, byId, on } from "./dom.js";
import { discard, displace, drafts, keep, restamp, restore, save } from "./drafts.js";
import { tell } from "./notes.js";
import { isPicking } from "./picker.js";
import { showProblems } from "./problems.js";
import { afterEachReply } from "./screen.js";

/** @import { Draft } from "./drafts.js" */
/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

const FIELDS = "[data-key]";
const PAUSE = 2000; // milliseconds

/** @type {WeakMap<Field, string | undefined>} The stamp that each one's own last save gave it. */
const savedAs = new WeakMap();
let pause = 0;
let campaign = "";

/** @param {Field} field */
function isTick(field) {
  return field instanceof HTMLInputElement && field.type === "checkbox";
}

/** @param {Field} field */
function textOf(field) {
  if (isTick(field)) return field.matches(":checked") ? "yes" : "";
  return field.value;
}

/** @param {Field} field */
function textInFile(field) {
  if (field instanceof HTMLSelectElement) {
    return [...field.options].find((option) => option.defaultSelected)?.value ?? "";
  }
  if (isTick(field)) return field.hasAttribute("checked") ? "yes" : "";
  return field.defaultValue;
}

/**
 * @param {Field} field
 * @param {string} text
 */
function draftOf(field, text = textOf(field)) {
  const { id = "", key = "", stamp = "" } = field.dataset;
  const label = `${all("#panel h2")[0]?.textContent}, ${field.dataset.label}`;
  const where = { campaign, address: location.hash, field: field.id, id, key, label };
  const draft = drafts.get(field.id) ?? { ...where, stamp, text };
  draft.text = text;
  keep(draft);
  return draft;
}

/** @param {Draft} draft */
async function saveAndShow(draft) {
  const saving = save(draft);
  settle();
  const reply = await saving;
  const field = /** @type {Field | null} */ (document.getElementById(draft.field));
  if (reply && !reply.error) {
    tell(reply);
    if (field) savedAs.set(field, field.dataset.stamp);
  }
  settle();
}

/**
 * As if it had been typed there.
 * @param {Field} field
 * @param {string} text
 */
export function enter(field, text) {
  return saveAndShow(draftOf(field, text));
}

/**
 * The first half of a stamp says whose field it is.
 * @param {Field} field
 */
function checkRecord(field) {
  const draft = drafts.get(field.id);
  if (!draft || draft.stamp.split(".")[0] === field.dataset.stamp?.split(".")[0]) return;
  displace(draft);
  field.blur();
  queueMicrotask(() => saveAndShow(draft));
}

/** Each field shows its draft or, without one, what the file has. */
function settle() {
  for (const field of /** @type {Field[]} */ (all(FIELDS))) {
    checkRecord(field);
    const draft = drafts.get(field.id);
    if (savedAs.get(field) !== field.dataset.stamp) savedAs.delete(field);
    // The file's wording of what was just typed may differ, and would move the caret.
    const isTyping = field.matches(":focus") && savedAs.has(field);
    const text = draft?.text ?? (isTyping ? textOf(field) : textInFile(field));
    if (text !== textOf(field)) {
      Object.assign(field, isTick(field) ? { checked: Boolean(text) } : { value: text });
    }
    field.classList.toggle("drafted", Boolean(draft));
    field.ariaInvalid = draft?.refusal ? "true" : null;
  }
  showProblems(saveAndShow, (draft) => {
    discard(draft);
    savedAs.delete(/** @type {Field} */ (byId(draft.field)));
    settle();
  });
}

/** @param {Field} field */
function leave(field) {
  clearTimeout(pause);
  const draft = drafts.get(field.id);
  if (draft && !draft.refusal?.conflict) saveAndShow(draft);
  else settle();
}

/** @param {Field} field */
function typed(field) {
  const draft = draftOf(field);
  clearTimeout(pause);
  if (field instanceof HTMLSelectElement || isTick(field)) {
    saveAndShow(draft);
    return;
  }
  // A name is on the map, which must not be drawn again for each word.
  if (field.matches(".prose *") && !draft.refusal?.conflict) {
    pause = setTimeout(() => isPicking() || leave(field), PAUSE);
  }
  settle();
}

/** @param {import("./transport.js").Reply} reply */
function catchUp(reply) {
  restamp(reply.restamped ?? {});
  if (campaign !== here().campaign) {
    campaign = here().campaign;
    restore(saveAndShow);
  }
  const isMended = reply.regions?.trouble === "";
  for (const draft of drafts.values()) {
    const { unreachable, unreadable } = draft.refusal ?? {};
    const isDue = (unreachable && !reply.unreachable) || (unreadable && isMended);
    // Firefox doesn't say that a field has lost the focus by being removed.
    const isLeft = !(draft.refusal || draft.sent !== undefined || byId(draft.field));
    if (isDue || isLeft) saveAndShow(draft);
  }
  settle();
}

export function startFields() {
  on("input", FIELDS, typed);
  // An element that is being removed loses the focus in the middle of a morph.
  on("focusout", FIELDS, (field) => queueMicrotask(() => leave(field)));
  on("keydown", "[data-one-line]", (field, event) => {
    if (event.key !== "Enter" || event.isComposing || event.defaultPrevented) return;
    event.preventDefault();
    leave(field);
  });
  on("click", "[data-clear]", (button) =>
    enter(/** @type {Field} */ (byId(button.dataset.clear)), ""),
  );
  afterEachReply(catchUp);
}
