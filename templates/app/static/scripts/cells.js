// Where the cells of a drawn map lie. `screen_map.py` measured them, so a hex is no special case.

import { distance } from "./viewport.js";

/** @import { Point } from "./viewport.js" */
/** @typedef {[column: number, row: number]} Cell */

/**
 * @param {HTMLElement | SVGElement | null | undefined} element
 * @param {string} name Of the attribute, after `data-`.
 */
export function cellOf(element, name = "cell") {
  const text = element?.dataset[name];
  return text ? /** @type {Cell} */ (text.split(",").map(Number)) : undefined;
}

export class Cells {
  /**
   * @type {{first: Cell, columns: [number, number, string][], rows: string[], pitch: number,
   *   outline: [number, number][], size: [number, number], origin: [number, number]}}
   */
  #measures;

  /** @param {HTMLElement} map */
  constructor(map) {
    const drawing = /** @type {HTMLElement} */ (map.firstElementChild);
    this.#measures = JSON.parse(drawing.dataset.geometry ?? "");
  }

  get size() {
    const [x, y] = this.#measures.size;
    return { x, y };
  }

  /**
   * The nearest that is on the map.
   * @param {Cell} cell
   * @returns {Cell}
   */
  within([column, row]) {
    const { first, columns, rows } = this.#measures;
    return [
      Math.max(first[0], Math.min(column, first[0] + columns.length - 1)),
      Math.max(first[1], Math.min(row, first[1] + rows.length - 1)),
    ];
  }

  /** @param {Cell} cell */
  centre(cell) {
    const { first, columns, pitch, origin } = this.#measures;
    const [column, row] = this.within(cell);
    const [x, y] = columns[column - first[0]];
    return { x: origin[0] + x, y: origin[1] + y + (row - first[1]) * pitch };
  }

  /**
   * The one whose centre is nearest.
   * @param {Point} point
   */
  at(point) {
    const { first, columns, pitch, origin } = this.#measures;
    const inRow = columns.map(([, y], index) => {
      const row = first[1] + Math.round((point.y - origin[1] - y) / pitch);
      return this.within([first[0] + index, row]);
    });
    /** @param {Cell} cell */
    const gap = (cell) => distance(this.centre(cell), point);
    return inRow.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best));
  }

  /** @param {Cell} cell */
  label(cell) {
    const { first, columns, rows } = this.#measures;
    const [column, row] = this.within(cell);
    return columns[column - first[0]][2] + rows[row - first[1]];
  }

  /**
   * This and the next two give the data of an SVG path.
   * @param {Cell} cell
   */
  outline(cell) {
    const { x, y } = this.centre(cell);
    return `M${this.#measures.outline.map(([across, down]) => [x + across, y + down]).join(" ")}Z`;
  }

  /** @param {Cell[]} course */
  line(course) {
    const points = course.map((cell) => this.centre(cell));
    return `M${points.map(({ x, y }) => [x, y]).join(" ")}`;
  }

  /**
   * @param {Cell} one
   * @param {Cell} other
   */
  block(one, other) {
    const [a, b] = [this.centre(one), this.centre(other)];
    const half = this.#measures.pitch / 2;
    const [left, right] = [Math.min(a.x, b.x) - half, Math.max(a.x, b.x) + half];
    const [top, bottom] = [Math.min(a.y, b.y) - half, Math.max(a.y, b.y) + half];
    return `M${left},${top}H${right}V${bottom}H${left}Z`;
  }
}
