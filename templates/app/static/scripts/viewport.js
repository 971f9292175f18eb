// Panning and zooming a drawing, by mouse, wheel, fingers and keys. The blog's page has it too.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{clientX: number, clientY: number}} InWindow
 *
 * @typedef {object} Drag What to do with a drag that doesn't pan.
 * @property {(point: Point) => void} move
 * @property {(point: Point) => void} drop
 * @property {() => void} cancel
 *
 * @typedef {object} Gestures Its points are the drawing's.
 * @property {(point: Point, target: Element, byTouch: boolean) => Drag | undefined} [grab]
 * @property {(point: Point, target: Element) => void} [tap]
 */

const ZOOMS = new Map(Object.entries({ "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 }));
const CLOSEST = 9; // pixels to a point
const DRAG_FROM = 6; // this and the rest are in pixels
const WHEEL_DOUBLING = 300;
const EDGE = 20;
const SLACK = 60; // so that the outermost cells can be brought out from under the buttons

export class Viewport {
  static ARROWS = new Map(
    Object.entries({ ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }),
  );

  scale = 1;
  #showsAll = false;
  #wasDragged = false;
  #corner = { x: 0, y: 0 };
  #size = { x: 1, y: 1 };
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  /** @type {{start: Point, target: Element, hasMoved: boolean, drag?: Drag} | null} */
  #press = null;
  #box;
  #canvas;
  #gestures;

  /**
   * @param {HTMLElement} box
   * @param {HTMLElement} canvas
   * @param {Gestures} gestures
   */
  constructor(box, canvas, gestures = {}) {
    this.#box = box;
    this.#canvas = canvas;
    this.#gestures = gestures;
    Object.assign(box.style, { position: "relative", overflow: "clip", touchAction: "none" });
    Object.assign(canvas.style, { position: "absolute", left: 0, top: 0, transformOrigin: "0 0" });
    box.addEventListener("pointerdown", (event) => this.#down(event));
    box.addEventListener("pointermove", (event) => this.#move(event));
    box.addEventListener("pointerup", (event) => this.#up(event));
    box.addEventListener("pointercancel", (event) => this.#up(event));
    box.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    box.addEventListener("click", (event) => this.#click(event), { capture: true });
    box.addEventListener("dragstart", (event) => event.preventDefault());
    new ResizeObserver(() => this.#refit()).observe(box);
  }

  /** @param {Point} size Of the drawing. */
  resize(size) {
    this.#size = size;
    Object.assign(this.#canvas.style, { width: `${size.x}px`, height: `${size.y}px` });
    this.#refit();
  }

  /** The scales at which the drawing is as wide as the box, and as high. */
  get fitting() {
    return { x: this.#box.clientWidth / this.#size.x, y: this.#box.clientHeight / this.#size.y };
  }

  /**
   * @param {number} scale Nought shows all of it.
   * @param {Point} spot On the drawing. It stays where it is.
   */
  zoomTo(scale, spot = this.#onDrawing(this.#middle)) {
    const at = this.#shownAt(spot);
    const farthest = Math.min(this.fitting.x, this.fitting.y, CLOSEST);
    this.scale = Math.max(farthest, Math.min(scale, CLOSEST)) || 1;
    this.#showsAll = scale <= farthest;
    // With nothing to pan or to drag, a finger scrolls the page.
    this.#box.style.touchAction = this.#showsAll && !this.#gestures.grab ? "pan-y" : "none";
    this.#put(spot, at);
  }

  /**
   * @param {string} key Or the value of a button.
   * @returns {boolean} Whether it is one that zooms.
   */
  zoomByKey(key) {
    const factor = ZOOMS.get(key);
    if (factor !== undefined) this.zoomTo(this.scale * factor);
    return factor !== undefined;
  }

  /** @param {Point} way In pixels. */
  panBy(way) {
    this.#corner = { x: this.#corner.x - way.x, y: this.#corner.y - way.y };
    this.#place();
  }

  /** @param {Point} point */
  centreOn(point) {
    this.#put(point, this.#middle);
    this.#place(0);
  }

  /** @param {Point} point It is centred only if it is out of sight, or nearly. */
  bringIntoView(point) {
    const [{ x, y }, at] = [this.#middle, this.#shownAt(point)];
    if (Math.abs(at.x - x) > x - EDGE || Math.abs(at.y - y) > y - EDGE) this.centreOn(point);
  }

  /** @param {InWindow} event */
  pointOf(event) {
    return this.#onDrawing(this.#inBox(event));
  }

  get #middle() {
    return { x: this.#box.clientWidth / 2, y: this.#box.clientHeight / 2 };
  }

  /** @param {InWindow} event */
  #inBox(event) {
    const { left, top } = this.#box.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {Point} point */
  #onDrawing({ x, y }) {
    return { x: (x - this.#corner.x) / this.scale, y: (y - this.#corner.y) / this.scale };
  }

  /** @param {Point} spot */
  #shownAt({ x, y }) {
    return { x: this.#corner.x + x * this.scale, y: this.#corner.y + y * this.scale };
  }

  /**
   * @param {Point} spot On the drawing.
   * @param {Point} at In the box.
   */
  #put(spot, at) {
    this.#corner = { x: at.x - spot.x * this.scale, y: at.y - spot.y * this.scale };
    this.#place();
  }

  #refit() {
    if (this.#showsAll) this.zoomTo(0);
    else this.#place();
  }

  #place(slack = SLACK) {
    if (!this.#box.clientWidth) return; // another tab is showing
    for (const axis of /** @type {const} */ (["x", "y"])) {
      const spare = 2 * this.#middle[axis] - this.#size[axis] * this.scale;
      const within = Math.max(spare - slack, Math.min(this.#corner[axis], slack));
      this.#corner[axis] = spare > -1 ? spare / 2 : within;
    }
    const { x, y } = this.#corner;
    this.#canvas.style.transform = `translate(${x}px, ${y}px) scale(${this.scale})`;
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button !== 0) return;
    const pressed = /** @type {Element} */ (event.target);
    pressed.setPointerCapture(event.pointerId); // and not the box, or no link could be clicked
    this.#wasDragged = false;
    this.#pointers.set(event.pointerId, this.#inBox(event));
    this.#press?.drag?.cancel();
    // A copy, since the drawing may be changed in place before the press ends.
    const target = /** @type {Element} */ (pressed.cloneNode());
    const isAlone = this.#pointers.size === 1;
    this.#press = isAlone ? { start: this.#inBox(event), target, hasMoved: false } : null;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [was, now] = [this.#pointers.get(event.pointerId), this.#inBox(event)];
    const press = this.#press;
    if (!was || (press && !press.hasMoved && distance(press.start, now) < DRAG_FROM)) return;
    this.#wasDragged = true;
    if (press && !press.hasMoved) {
      this.#box.setPointerCapture(event.pointerId);
      press.hasMoved = true;
      const byTouch = event.pointerType === "touch";
      press.drag = this.#gestures.grab?.(this.#onDrawing(press.start), press.target, byTouch);
    }
    const other = [...this.#pointers.values()].find((point) => point !== was);
    this.#pointers.set(event.pointerId, now);
    if (press?.drag) press.drag.move(this.#onDrawing(now));
    else if (other) this.#pinch(other, was, now);
    else this.#put(this.#onDrawing(was), now);
  }

  /**
   * @param {Point} still The other finger.
   * @param {Point} was
   * @param {Point} now
   */
  #pinch(still, was, now) {
    const spot = this.#onDrawing(halfway(still, was));
    this.zoomTo((this.scale * distance(still, now)) / (distance(still, was) || 1));
    this.#put(spot, halfway(still, now));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    this.#pointers.delete(event.pointerId);
    this.#press = null;
    if (event.type === "pointercancel") press?.drag?.cancel();
    else if (press?.drag) press.drag.drop(this.pointOf(event));
    else if (press && !press.hasMoved) this.#gestures.tap?.(this.pointOf(event), press.target);
  }

  /** @param {MouseEvent} event The end of a drag is no click, though a key's after it is. */
  #click(event) {
    if (!this.#wasDragged || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (this.#showsAll && event.deltaY > 0 && !event.ctrlKey) return; // the page may scroll on
    event.preventDefault();
    // A pinch on a trackpad comes as a wheel with Ctrl, in much smaller steps.
    const turn = Math.max(-150, Math.min(event.deltaY * (event.ctrlKey ? 4 : 1), 150));
    this.zoomTo(this.scale * 2 ** (-turn / WHEEL_DOUBLING), this.pointOf(event));
  }
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * @param {Point} one
 * @param {Point} other
 */
function halfway(one, other) {
  return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
}
