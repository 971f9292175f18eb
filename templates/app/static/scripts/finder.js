// A list of what has been found, under the box that is being typed in. The blog's page has it too.

import { all, make, on, takesText } from "./dom.js";
import { searchOf } from "./matching.js";

/** @import { Findable, Found } from "./matching.js" */

/**
 * @typedef {HTMLInputElement | HTMLTextAreaElement} Box
 *
 * @typedef {object} Uses
 * @property {(box: Box) => Promise<Findable[]>} index It is asked for once in each search.
 * @property {(found: Found, box: Box) => void} pick
 * @property {(box: Box) => string | undefined} [begun] What is wanted, in any but a search box.
 * @property {(box: Box) => void} [place] Puts the list beside the box.
 */

const MOST_SHOWN = 20;
const MOST_QUOTED = 60; // letters of a text that stands for a name

export class Finder {
  /** @type {Box | undefined} */
  #box;
  /** @type {Promise<ReturnType<typeof searchOf>> | undefined} */
  #search;
  /** @type {Found[]} */
  #shown = [];
  #chosen = 0;
  #latest = Promise.resolve();
  #list;
  #uses;

  /**
   * @param {HTMLElement} list
   * @param {string} boxes A selector.
   * @param {Uses} uses
   */
  constructor(list, boxes, uses) {
    this.#list = list;
    this.#uses = uses;
    on("input", boxes, (box) => (this.#latest = this.#suggest(box)));
    on("keydown", boxes, (box, event) => this.#steer(box, event));
    on("focusout", boxes, () => this.#end());
    // The box must keep the focus, and with it its caret.
    list.addEventListener("mousedown", (event) => event.preventDefault());
    on("click", "[data-found]", (option) => this.#pick(Number(option.dataset.found)));
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || takesText(event.target)) return;
      event.preventDefault();
      all("[type=search]")[0]?.focus();
    });
  }

  /** @param {Box} box */
  #wanted(box) {
    return isSearch(box) ? box.value.trim() || undefined : this.#uses.begun?.(box);
  }

  /** @param {Box} box */
  async #suggest(box) {
    const wanted = this.#wanted(box);
    if (wanted === undefined) return this.#end();
    const search = await (this.#search ??= this.#uses.index(box).then(searchOf));
    if (wanted !== this.#wanted(box) || !box.matches(":focus")) return;
    const found = search(wanted);
    if (found.length || isSearch(box)) this.#show(box, found);
    else this.#close();
  }

  /**
   * @param {Box} box
   * @param {Found[]} found
   */
  #show(box, found) {
    this.#box = box;
    this.#shown = found.slice(0, MOST_SHOWN);
    const more = found.length - this.#shown.length;
    this.#list.replaceChildren(...this.#shown.map(optionFor));
    if (more) this.#list.append(remark(`And ${more} more. Type more to narrow them down.`));
    if (!found.length) this.#list.append(remark("Nothing has those words."));
    this.#uses.place?.(box);
    this.#list.hidden = false;
    if (isSearch(box)) box.ariaExpanded = "true";
    this.#choose(0);
  }

  #close() {
    this.#list.hidden = true;
    if (this.#box && isSearch(this.#box)) this.#box.ariaExpanded = "false";
    this.#box?.removeAttribute("aria-activedescendant");
    this.#box = undefined;
  }

  #end() {
    this.#close();
    this.#search = undefined;
  }

  /** @param {number} number */
  #choose(number) {
    const options = all("[data-found]", this.#list);
    if (!options.length) return;
    this.#chosen = (number + options.length) % options.length;
    const chosen = options[this.#chosen];
    for (const option of options) option.ariaSelected = String(option === chosen);
    chosen.scrollIntoView({ block: "nearest" });
    this.#box?.setAttribute("aria-activedescendant", chosen.id);
  }

  /** @param {number} number */
  #pick(number) {
    const [box, found] = [this.#box, this.#shown[number]];
    if (!box || !found) return;
    this.#end();
    if (isSearch(box)) {
      box.value = "";
      box.blur();
    }
    this.#uses.pick(found, box);
  }

  /**
   * @param {Box} box
   * @param {KeyboardEvent} event
   */
  #steer(box, event) {
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowDown: () => this.#choose(this.#chosen + 1),
      ArrowUp: () => this.#choose(this.#chosen - 1),
      Enter: () => this.#latest.then(() => this.#pick(this.#chosen)),
      Escape: () => this.#close(),
    };
    const isSearching = isSearch(box) && event.key === "Enter";
    if (!(this.#box || isSearching) || !(event.key in keys) || event.isComposing) return;
    event.preventDefault();
    keys[event.key]();
  }
}

/** @param {Box} box */
export function isSearch(box) {
  return box.type === "search";
}

/**
 * @param {Found} found
 * @param {number} number
 */
function optionFor({ name, kind, where = "", text = "" }, number) {
  const quoted = text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
  const title = name ? make("b", {}, name) : quoted;
  const option = make(
    "li",
    { role: "option", id: `found-${number}` },
    make("div", {}, title, " ", make("span", { className: "muted" }, kind)),
    make("span", { className: "state" }, where),
  );
  option.dataset.found = String(number);
  return option;
}

/** @param {string} words */
function remark(words) {
  return make("li", { role: "option", ariaDisabled: "true" }, words);
}
