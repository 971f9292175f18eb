// Forms that are sent whole: to make a request, or to go to another address.

import { changed, here } from "./address.js";
import { all, on } from "./dom.js";
import { afterEachReply, perform, settledVersion } from "./screen.js";
import { recall, remember } from "./storage.js";
import { startWork } from "./work.js";

/** @type {WeakSet<HTMLFormElement>} */
const restored = new WeakSet();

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
  const [{ request }, entries] = [form.dataset, entriesOf(form)];
  if ("go" in form.dataset) return go(changed(entries), form);
  if (!request || form.ariaBusy) return;
  const fields = Object.fromEntries(entries);
  form.ariaBusy = "true";
  const reply = await ("long" in form.dataset
    ? startWork({ do: "do", request, fields, stamp: await settledVersion() })
    : perform(request, fields));
  form.ariaBusy = null;
  const hasMoreBeenTyped = String(entries) !== String(entriesOf(form));
  if (reply.error || hasMoreBeenTyped) return;
  remember(keptAs(form), undefined);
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

/** @param {HTMLFormElement} form With `data-kept`, what it holds is kept until it is sent. */
function keptAs(form) {
  return `kept\n${here().campaign}\n${form.id}\n`;
}

function restoreKept() {
  for (const form of /** @type {HTMLFormElement[]} */ (all("form[data-kept]"))) {
    if (restored.has(form)) continue;
    restored.add(form);
    for (const [name, value] of recall(keptAs(form)).flat()) {
      Object.assign(form.elements.namedItem(name) ?? {}, { value, checked: true });
    }
  }
}

export function startForms() {
  on("submit", "form", (form, event) => {
    event.preventDefault();
    submit(form);
  });
  on("change", "form[data-at-once]", (form) => form.requestSubmit());
  on("input", "form[data-kept]", (form) => remember(keptAs(form), entriesOf(form)));
  on("click", "a[data-in-place]", (link, event) => {
    event.preventDefault();
    go(link.hash, link);
  });
  afterEachReply(restoreKept);
}
