// Buttons, forms and shortcuts. The templates say what each one asks for.

import { changed, here, messageOf } from "./address.js";
import { all, byId, on, takesText } from "./dom.js";
import { tell } from "./notes.js";
import { afterEachReply, change, perform } from "./screen.js";
import { recall, remember } from "./storage.js";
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

/**
 * What the template fixed, and then what the form holds.
 * @param {HTMLFormElement} form
 * @returns {[string, any][]}
 */
function entriesOf(form) {
  return [...Object.entries(JSON.parse(form.dataset.fields ?? "{}")), ...new FormData(form)];
}

/** @param {HTMLFormElement} form */
async function submit(form) {
  if ("go" in form.dataset) return go(changed(entriesOf(form)), form);
  if (!form.dataset.request) return;
  const reply = await perform(form.dataset.request, Object.fromEntries(entriesOf(form)));
  if (reply.error) return;
  for (const box of all("[data-kept]", form)) remember(keptAs(box), undefined);
  form.reset();
}

/**
 * @param {string} address
 * @param {HTMLElement} from With `data-in-place`, it adds no step for Back.
 */
function go(address, from) {
  if ("inPlace" in from.dataset) location.replace(address);
  else location.hash = address;
}

/** @param {HTMLElement} box A text that is sent only by a button, and kept until then. */
function keptAs(box) {
  return `kept\n${here().campaign}\n${box.id}\n`;
}

/** @type {WeakSet<Element>} */
const restored = new WeakSet();

function restoreKept() {
  for (const box of all("[data-kept]").filter((each) => !restored.has(each))) {
    restored.add(box);
    for (const value of recall(keptAs(box))) Object.assign(box, { value });
  }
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
  on("click", "a[data-in-place]", (link, event) => {
    event.preventDefault();
    go(link.hash, link);
  });
  on("click", "body", (_, event) => {
    const others = all(".menu[open]").filter((menu) => !event.composedPath().includes(menu));
    for (const menu of others) menu.removeAttribute("open");
  });
  on("submit", "form", (form, event) => {
    event.preventDefault();
    submit(form);
  });
  on("change", "form[data-at-once]", (form) => form.requestSubmit());
  on("input", "[data-kept]", (box) => remember(keptAs(box), box.value));
  afterEachReply(restoreKept);
  addEventListener("keydown", undoByKey);
}
