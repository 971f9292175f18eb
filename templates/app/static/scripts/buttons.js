// Buttons and shortcuts. The templates say what each one asks for.

import { here, messageOf } from "./address.js";
import { all, byId, on, takesText } from "./dom.js";
import { tell } from "./notes.js";
import { change } from "./screen.js";
import { send } from "./transport.js";
import { startWork } from "./work.js";

/**
 * @param {HTMLElement} button
 * @param {MouseEvent} event
 */
async function press(button, event) {
  // The second half of a double click would land on whatever has come to stand there.
  if (event.detail > 1 && button.matches(".danger, .primary, .add")) return;
  button.closest(".menu")?.removeAttribute("open");
  const call = JSON.parse(button.dataset.change ?? "");
  const reply = await change(call);
  if (call.do === "add" && !reply.error) selectFirstField();
}

export function selectFirstField() {
  const field = /** @type {HTMLInputElement | undefined} */ (all("#panel [data-key]")[0]);
  field?.focus();
  field?.select?.();
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  if (!(event.ctrlKey || event.metaKey) || takesText(event.target)) return;
  const key = event.key.toLowerCase();
  const id = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
  if (!id || here().audience !== "referee") return;
  event.preventDefault();
  document.getElementById(id)?.click();
}

export function startButtons() {
  on("click", "[data-change]", press);
  on("click", "[data-work]", (button, event) => {
    if (event.detail < 2) startWork(JSON.parse(button.dataset.work), button);
  });
  on("click", "[data-present]", async (button) => {
    tell(await send(messageOf({ do: "present", id: button.dataset.present }), "television"));
  });
  on("click", "[data-dismiss]", () => byId("report").replaceChildren());
  on("click", "body", (_, event) => {
    const others = all(".menu[open]").filter((menu) => !event.composedPath().includes(menu));
    for (const menu of others) menu.removeAttribute("open");
  });
  addEventListener("keydown", undoByKey);
}
