// Searching, and keeping the map and the keyboard in step with the sheet that is open.

import { all, byId, make, on } from "../app/static/scripts/dom.js";
import { Finder } from "../app/static/scripts/finder.js";
import { showOnMap, startMap, viewport } from "./map.js";

const pageTitle = document.title;
const deadEnd = make(
  "p",
  { className: "dead-end", role: "alert" },
  "That link leads to something that isn’t on this chart. The chart may have changed since.",
);

/** @type {HTMLElement | null} It gets the focus back when the sheet is closed. */
let lastOutside = null;
/** @type {string | undefined} The coordinate that was searched for. */
let soughtCell;

/** @param {string} anchor A part's has its sheet's before a slash, which will do in its place. */
function elementAt(anchor) {
  return document.getElementById(anchor) ?? document.getElementById(anchor.split("/")[0]);
}

function followAddress() {
  const target = /** @type {HTMLElement | null} */ (document.querySelector(":target"));
  const nearest = target ?? elementAt(location.hash.slice(1));
  if (nearest && !target) return location.replace(`#${nearest.id}`);

  const sheet = /** @type {HTMLElement | null | undefined} */ (target?.closest(".sheet"));
  document.title = sheet ? `${all("h2", sheet)[0].textContent} · ${pageTitle}` : pageTitle;
  showOnMap(sheet ? `#${sheet.id}` : location.hash, soughtCell);
  soughtCell = undefined;
  deadEnd.remove();
  if (sheet) {
    sheet.scrollTop = 0;
    if (target !== sheet) target?.scrollIntoView();
    sheet.focus({ preventScroll: true });
  } else if (location.hash && !target) {
    byId("search").after(deadEnd);
  } else if (location.hash !== "#gazetteer") {
    lastOutside?.focus();
  }
}

/** @param {import("../app/static/scripts/matching.js").Found} found */
function openFound({ target, cell }) {
  [lastOutside, soughtCell] = [viewport, cell];
  if (elementAt(target)?.matches(":target")) followAddress();
  else location.hash = elementAt(target)?.id ?? target;
}

function startSearch() {
  byId("search").hidden = false;
  new Finder(all(".found")[0], "#search input", {
    index: async () => JSON.parse("{{ search_index }}"),
    pick: openFound,
  });
}

function startSheets() {
  on("click", "a:not(.sheet *)", (link) => (lastOutside = link));
  addEventListener("hashchange", followAddress);
  // Until the page has loaded no sheet is open, and on a phone the map has yet to make room for it.
  addEventListener("load", followAddress);
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.defaultPrevented) return;
    all(".sheet:is(:target, :has(:target)) .close")[0]?.click();
  });
}

startMap();
startSearch();
startSheets();
