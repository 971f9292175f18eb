// Short messages in the corner.

import { byId, make } from "./dom.js";

const LEAST_STAY = 5000; // this and the next are in milliseconds
const STAY_PER_LETTER = 60;

/**
 * They take the place of the last. An error stays until it is closed.
 * @param {import("./transport.js").Reply} reply
 */
export function tell(reply) {
  const texts = reply.error ? [reply.error] : (reply.notes ?? []);
  if (!texts.length) return;
  const note = make("div", { className: reply.error ? "toast error" : "toast" });
  const close = { className: "close", ariaLabel: "Close", onclick: () => note.remove() };
  note.append(make("button", close, "×"), ...texts.map((text) => make("p", {}, text)));
  byId("notes").replaceChildren(note);
  const stay = LEAST_STAY + STAY_PER_LETTER * texts.join("").length;
  if (!reply.error) setTimeout(() => note.matches(":hover") || note.remove(), stay);
}

export function clearNotes() {
  byId("notes").replaceChildren();
}
