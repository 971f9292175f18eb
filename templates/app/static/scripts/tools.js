// What a click, a drag or a key does on the map, by the tool that is chosen.

import { here, open } from "./address.js";
import { selectFirstField } from "./buttons.js";
import { cellOf } from "./cells.js";
import { byId, on } from "./dom.js";
import { SectorMap } from "./map.js";
import { tell } from "./notes.js";
import { change, perform } from "./screen.js";
import { Viewport } from "./viewport.js";

/** @import { Cell } from "./cells.js" */
/** @import { Drag, Point } from "./viewport.js" */

const BOX_TOOLS = ["give", "reveal"];

const map = new SectorMap({ tap, grab });
/** @type {string | undefined} The id of the first end of a new route. */
let routeStart;
/** @type {Cell | undefined} */
let cursor;
/** @type {Cell | undefined} The other corner of a box that the keyboard is making. */
let anchor;

function toolForm() {
  return /** @type {HTMLFormElement | null} */ (document.getElementById("tool-form"));
}

/** The tool, and its options. The players' side has none. */
function chosen() {
  const { tool = "select", ...options } = Object.fromEntries(new FormData(toolForm() ?? undefined));
  return { tool: String(tool), options };
}

function putToolAway() {
  toolForm()?.querySelector("[value=select]")?.closest("label")?.click();
  forgetRoute();
}

function forgetRoute() {
  routeStart = undefined;
  map.mark("start");
}

/**
 * @param {Cell} one
 * @param {Cell} other
 */
function symbolsIn(one, other = one) {
  /** @param {number} value @param {number} axis */
  const isBetween = (value, axis) => (value - one[axis]) * (value - other[axis]) <= 0;
  return map.symbols().filter((symbol) => cellOf(symbol)?.every(isBetween));
}

/** @param {HTMLElement | undefined} target */
function isSystem(target) {
  return JSON.parse(toolForm()?.dataset.systems ?? "[]").includes(target?.dataset.id);
}

/**
 * @param {Point} point
 * @param {Element} target
 */
function tap(point, target) {
  const cell = map.cells?.at(point);
  const hit = /** @type {HTMLElement} */ (target.matches("[data-id]") ? target : undefined);
  if (cell) click(cell, hit?.matches(".symbol, .name") ? hit : (symbolsIn(cell).pop() ?? hit));
}

/**
 * @param {Cell} cell
 * @param {HTMLElement | undefined} target
 */
function click(cell, target) {
  const { tool, options } = chosen();
  const [id, label] = [target?.dataset.id, map.cells?.label(cell)];
  if (tool === "select") {
    open(id ?? (here().audience === "referee" ? `/cell/${label}` : ""));
  } else if (tool === "fly") {
    // By its name, a wormhole that the party is at takes them through.
    const isByName = isSystem(target) || target?.matches(".name:not([data-id^='/'])[data-cell]");
    open(`/trip/${isByName ? id : label}`);
    putToolAway();
  } else if (tool === "route") {
    extendRoute(target);
  } else if (BOX_TOOLS.includes(tool)) {
    const own = (isSystem(target) && cellOf(target)) || cell;
    useBox(own, own);
  } else {
    place(tool, cell, options);
  }
}

/**
 * @param {string} tool
 * @param {Cell} at
 * @param {Record<string, unknown>} options
 */
async function place(tool, at, { settled, kind }) {
  putToolAway();
  if (tool === "system") await perform("add-system", { at, settled: Boolean(settled) });
  else if (tool === "phenomenon") await perform("add-phenomenon", { at, kind });
  else if (!(await change({ do: "add", heading: "label", values: { at } })).error) {
    selectFirstField();
  }
}

/** @param {HTMLElement | undefined} target */
function extendRoute(target) {
  const cell = cellOf(target);
  if (!isSystem(target) || !cell) {
    tell({ notes: ["A route joins two systems. Click a star."] });
  } else if (!routeStart) {
    routeStart = target?.dataset.id;
    map.mark("start", map.cells?.outline(cell));
  } else {
    const values = { from: routeStart, to: target?.dataset.id };
    forgetRoute();
    if (values.from !== values.to) change({ do: "add", heading: "route", values });
  }
}

/**
 * @param {Cell} first
 * @param {Cell} last
 */
function useBox(first, last) {
  const { tool, options } = chosen();
  const systems = symbolsIn(first, last)
    .filter(isSystem)
    .map((symbol) => symbol.dataset.id);
  map.mark("pending");
  if (tool === "reveal") perform("reveal-block", { first, last, known: options.known });
  else if (systems.length) perform("give", { systems, faction: options.faction });
  else tell({ notes: ["There is no system there."] });
}

/**
 * @param {Point} point
 * @param {Element} element
 * @param {boolean} byTouch A finger pans, unless it starts on what is open.
 * @returns {Drag | undefined}
 */
function grab(point, element, byTouch) {
  const { cells } = map;
  if (!cells) return undefined;
  const { tool } = chosen();
  const target = /** @type {HTMLElement} */ (element);
  const [start, cell] = [cells.at(point), cellOf(target)];
  const cancel = () => map.mark("pending");
  if (BOX_TOOLS.includes(tool)) {
    return {
      move: (to) => map.mark("pending", cells.block(start, cells.at(to))),
      drop: (to) => useBox(start, cells.at(to)),
      cancel,
    };
  }
  const isHeld = tool === "select" && target.dataset.moves && (!byTouch || target.matches(".open"));
  if (!isHeld || !cell) return undefined;
  const centre = cells.centre(cell);
  /** @param {Point} to */
  const landing = (to) => cells.at({ x: centre.x + to.x - point.x, y: centre.y + to.y - point.y });
  return {
    move: (to) => map.mark("pending", cells.line([cell, landing(to)]) + cells.outline(landing(to))),
    drop: (to) => (String(landing(to)) === String(cell) ? cancel() : move(target, landing(to))),
    cancel,
  };
}

/**
 * @param {HTMLElement} target
 * @param {Cell} to
 */
async function move(target, to) {
  const { id, moves: key } = target.dataset;
  const reply = await perform("relocate", { id, key, to, start: cellOf(target) });
  if (reply.error) map.mark("pending"); // otherwise it stays until the new map comes
}

/**
 * @param {Cell} cell
 * @param {boolean} byKey Only then is it read aloud.
 */
function moveCursor(cell, byKey) {
  if (String(cell) === String(cursor) && !byKey) return;
  cursor = cell;
  map.mark("cursor", map.cells?.outline(cell));
  Object.assign(byId("cursor"), {
    ariaLive: byKey ? "polite" : "off",
    value: map.cells?.label(cell),
  });
}

/** @param {KeyboardEvent} event */
function press(event) {
  const [{ cells, viewport }, step] = [map, Viewport.ARROWS.get(event.key)];
  if (!cells || event.ctrlKey || event.metaKey || event.altKey) return;
  const from = cursor ?? cellOf(document.getElementById("party")) ?? cells.within([0, 0]);
  if (step) {
    const to = cells.within([from[0] + step[0], from[1] + step[1]]);
    anchor = event.shiftKey && BOX_TOOLS.includes(chosen().tool) ? (anchor ?? from) : undefined;
    map.mark("pending", anchor && cells.block(anchor, to));
    moveCursor(to, true);
    viewport.bringIntoView(cells.centre(to));
  } else if (event.key === "Enter" || event.key === " ") {
    if (anchor) useBox(anchor, from);
    else click(from, symbolsIn(from).pop());
    anchor = undefined;
  } else if (!viewport.zoomByKey(event.key)) {
    return;
  }
  event.preventDefault();
}

export function startTools() {
  const box = byId("viewport");
  box.addEventListener("keydown", press);
  box.addEventListener("pointermove", (event) => {
    if (map.cells && !event.buttons) moveCursor(map.cells.at(map.viewport.pointOf(event)), false);
  });
  on("click", "#zoom button", (button) => map.viewport.zoomByKey(button.value));
  on("change", "#tool-form", forgetRoute);
  addEventListener(
    "hashchange",
    () => here().campaign === document.body.dataset.campaign || putToolAway(),
  );
  on("keydown", "#chart", (_, event) => event.key === "Escape" && putToolAway());
}
