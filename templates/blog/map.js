// The map: what a click on it opens, and keeping the place that is open in view.

import { all, on, takesText } from "../app/static/scripts/dom.js";
import { Viewport } from "../app/static/scripts/viewport.js";

/** @import { Point } from "../app/static/scripts/viewport.js" */

const READABLE = 0.7; // times its size in print
const FINGER = 24; // this and the next are in pixels
const STRIDE = 60;

export const [viewport] = all(".viewport");
const [canvas] = all(".canvas", viewport);
const chart = /** @type {SVGSVGElement} */ (canvas.querySelector("svg"));
const links = /** @type {SVGAElement[]} */ ([...chart.querySelectorAll("svg a")]);
const map = new Viewport(viewport, canvas);

/** @type {Point | undefined} The spot on the map whose sheet is about to open. */
let clicked;
let heightWhenClicked = 0;

/**
 * Marks a place, or none, and brings it into view at a size that can be read.
 * @param {string} address
 * @param {string} [cell] Which of a wormhole's mouths.
 */
export function showOnMap(address, cell = "") {
  const own = links.filter((link) => link.href.baseVal === address);
  for (const link of links) link.ariaCurrent = own.includes(link) ? "true" : null;
  const marked = own.find((link) => link.textContent?.endsWith(cell)) ?? own[0];
  // What was clicked stays under the pointer, unless the map has shrunk to make room for a sheet.
  const staysPut = clicked && viewport.clientHeight === heightWhenClicked;
  if (marked && !staysPut) {
    const spot = clicked ?? middleOf(marked);
    map.zoomTo(map.scale < READABLE ? 1 : map.scale);
    map.centreOn(spot);
  }
  clicked = undefined;
}

/** @param {Element} link */
function middleOf(link) {
  const { left, top, width, height } = link.getBoundingClientRect();
  return map.pointOf({ clientX: left + width / 2, clientY: top + height / 2 });
}

/**
 * @param {Element} link
 * @param {string} layer
 */
function isIn(link, layer) {
  return link.matches(`[id$="-${layer}"] *`);
}

/** @param {Point} point In the window. */
function linkNear({ x, y }) {
  let nearest;
  let least = FINGER;
  for (const link of links.filter((each) => !isIn(each, "areas"))) {
    const { left, top, right, bottom } = link.getBoundingClientRect();
    const gap = Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    if (gap < least) [nearest, least] = [link, gap];
  }
  return nearest;
}

/** @param {MouseEvent} event */
function click(event) {
  // On a phone, the first half of a double click has moved the map.
  if (event.detail > 1) return event.preventDefault();
  const hit = links.find((each) => each.contains(/** @type {Node} */ (event.target)));
  const link = hit ?? linkNear(event);
  if (!link || link.href.baseVal === location.hash || event.ctrlKey || event.metaKey) return;
  const isByKey = event.detail === 0;
  if (!isIn(link, "legend")) clicked = isByKey ? middleOf(link) : map.pointOf(event);
  heightWhenClicked = viewport.clientHeight;
  if (!hit) location.hash = link.href.baseVal;
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || takesText(event.target)) return;
  map.zoomByKey(event.key);
  const step = Viewport.ARROWS.get(event.key);
  if (step && viewport.matches(":focus-within")) {
    event.preventDefault();
    map.panBy({ x: step[0] * STRIDE, y: step[1] * STRIDE });
  }
}

export function startMap() {
  viewport.classList.add("live");
  // The map's own title would follow the mouse about as a tooltip.
  const [title] = all("title", chart);
  chart.ariaLabel = title.textContent;
  title.remove();
  // Tab stops at a phenomenon's name alone.
  for (const link of links) if (isIn(link, "areas") || isIn(link, "mouths")) link.tabIndex = -1;

  all(".zoom")[0].hidden = false;
  on("click", ".zoom button", (button) => map.zoomByKey(button.value));
  on("focusin", ".canvas a:focus-visible", (link) => map.bringIntoView(middleOf(link)));
  viewport.addEventListener("click", click);
  addEventListener("keydown", press);
  map.resize({ x: chart.width.baseVal.value, y: chart.height.baseVal.value });
  map.zoomTo(0);
}
