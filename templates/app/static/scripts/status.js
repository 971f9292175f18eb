// The word in the bar that says whether all is saved.

import { here } from "./address.js";

const state = { isTyping: false, isSaving: false, isRefused: false, isUnstored: false };

/** @param {Partial<typeof state>} changes */
export function setStatus(changes) {
  const { isTyping, isSaving, isRefused, isUnstored } = Object.assign(state, changes);
  const status = document.getElementById("saved");
  if (!status) return;
  let words = here().campaign ? "Saved" : "";
  if (isTyping) words = "Typing…";
  if (isRefused || isUnstored) words = "Not saved";
  if (isSaving) words = "Saving…";
  status.classList.toggle("refused", isRefused || isUnstored);
  if (status.textContent !== words) status.textContent = words;
}
