// Which things some typed words find, and in what order.

/**
 * @typedef {object} Findable As in `view/search.py`, which leaves out what is empty.
 * @property {string} target
 * @property {string} kind
 * @property {string} [name]
 * @property {string} [where]
 * @property {string[]} [cells]
 * @property {string} [text]
 *
 * @typedef {Findable & {cell?: string}} Found With the one of its cells that was typed, if any.
 */

const FEWEST_IN_A_TEXT = 3; // letters

/** @type {Record<string, string>} Letters that have no accent to take off. */
const SPELLINGS = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  æ: "ae",
  œ: "oe",
  ß: "ss",
  þ: "th",
};
const RESPELT = new RegExp(`[${Object.keys(SPELLINGS).join("")}]`, "g");

/** @param {string} text It loses case, accents and apostrophes, so that "lodz" finds Łódź. */
function plain(text) {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
  return bare
    .replace(RESPELT, (letter) => SPELLINGS[letter])
    .replace(/\s+/g, " ")
    .trim();
}

/** @param {string} name */
function withoutArticle(name) {
  return name.replace(/^the /, "");
}

/**
 * @param {string} cell Such as `1409`.
 * @param {string} typed The same, or such as `14,9`.
 */
function isCell(cell, typed) {
  const numbers = /^(\d+)\D+(\d+)$/.exec(typed)?.slice(1) ?? [typed];
  return numbers.map((each) => each.padStart(cell.length / 2, "0")).join("") === cell;
}

/**
 * @param {Findable[]} index
 * @returns {(typed: string) => Found[]} The best come first, and equals in the index's order.
 */
export function searchOf(index) {
  const entries = index.map((thing) => {
    const [name, kind, text] = [thing.name ?? "", thing.kind, thing.text ?? ""].map(plain);
    return { thing, name, kind, text };
  });

  return (typed) => {
    const words = plain(typed);
    const start = withoutArticle(words);
    /** @param {Findable} thing */
    const cellIn = (thing) => thing.cells?.find((cell) => isCell(cell, words));
    /** @type {((entry: typeof entries[0]) => unknown)[]} */
    const tests = [
      ({ thing, name }) => withoutArticle(name) === start || cellIn(thing),
      ({ name }) => withoutArticle(name).startsWith(start),
      ({ name }) => ` ${name}`.includes(` ${words}`),
      ({ name }) => name.includes(words),
      ({ thing }) => thing.cells?.some((cell) => cell.startsWith(words)),
      ({ kind }) => ` ${kind}`.includes(` ${words}`),
      ({ text }) => words.length >= FEWEST_IN_A_TEXT && text.includes(words),
    ];
    const found = new Set(tests.flatMap((test) => entries.filter(test)));
    return [...found].map(({ thing }) => ({ ...thing, cell: cellIn(thing) }));
  };
}
