// The map: fetched when it has changed, with marks over it for what is open and what is planned.

import { here, messageOf } from "./address.js";
import { cellOf, Cells } from "./cells.js";
import { all, byId } from "./dom.js";
import { morph } from "./morph.js";
import { tell } from "./notes.js";
import { afterEachReply, shown } from "./screen.js";
import { send } from "./transport.js";
import { Viewport } from "./viewport.js";

const READABLE = 1.5; // this and the next are in pixels to a point
const LARGEST_AT_FIRST = 2.2;

export class SectorMap {
  /** @type {Cells | undefined} */
  cells;
  viewport;
  #canvas = byId("map");
  #drawn = { campaign: "", version: "" };
  #isDrawing = false;
  #followed = "";
  /** @type {Map<string, string | undefined>} */
  #marks = new Map();

  /** @param {import("./viewport.js").Gestures} gestures */
  constructor(gestures) {
    this.viewport = new Viewport(byId("viewport"), this.#canvas, gestures);
    afterEachReply((reply) => reply.unreachable || this.#update());
  }

  /**
   * @param {string} name Its class. Each has one mark at a time.
   * @param {string} [path] Without one, the mark goes.
   */
  mark(name, path) {
    this.#marks.set(name, path);
    const marks = this.#canvas.querySelector(".marks");
    const mark =
      marks?.querySelector(`.${name}`) ??
      marks?.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "path"));
    mark?.setAttribute("class", name);
    mark?.setAttribute("d", path ?? "");
  }

  /** @param {string} [id] Without one, all of them. */
  symbols(id) {
    return all(".symbol", this.#canvas).filter((each) => !id || each.dataset.id === id);
  }

  async #update() {
    const { campaign, tab, audience } = here();
    if (!campaign || tab !== "map" || shown.address !== location.hash || !shown.mapVersion) return;
    const isAnother = this.#drawn.campaign !== campaign;
    // The referee's map must not linger on the players' side of the switch.
    this.#canvas.hidden = isAnother || !this.#drawn.version.includes(audience);
    const isStale = isAnother || this.#drawn.version !== shown.mapVersion;
    if (!isStale) this.#markWhatIsOpen();
    else if (!this.#isDrawing) await this.#draw(campaign, isAnother);
  }

  /**
   * @param {string} campaign
   * @param {boolean} isAnother
   */
  async #draw(campaign, isAnother) {
    const wanted = shown.mapVersion;
    this.#isDrawing = true;
    byId("chart").ariaBusy = "true";
    const reply = await send(messageOf({ do: "draw" }));
    this.#isDrawing = false;
    byId("chart").ariaBusy = "false";
    if (reply.unreachable || reply.unreadable) return;
    this.#drawn = { campaign, version: reply.map_version ?? wanted };
    morph(this.#canvas, reply.text ?? "");
    if (!reply.text) return tell(reply);
    // The file may be newer than the screen, which will catch up with it.
    if (shown.mapVersion === wanted) shown.mapVersion = this.#drawn.version;
    this.#marks.delete("pending"); // what it stood for is now drawn
    for (const [name, path] of this.#marks) this.mark(name, path);
    this.cells = new Cells(this.#canvas);
    this.viewport.resize(this.cells.size);
    if (isAnother) this.#startAtTheParty(this.cells);
    await this.#update();
  }

  /** @param {Cells} cells */
  #startAtTheParty(cells) {
    const { viewport } = this;
    viewport.zoomTo(Math.max(READABLE, Math.min(viewport.fitting.x, LARGEST_AT_FIRST)));
    const party = cellOf(document.getElementById("party"));
    viewport.centreOn(party ? cells.centre(party) : { x: 0, y: 0 });
  }

  #markWhatIsOpen() {
    const { cells } = this;
    if (!cells) return;
    const { open } = here();
    const id = open.startsWith("/") ? open : open.split("/")[0];
    const targets = all(".targets path", this.#canvas);
    for (const target of targets) target.classList.toggle("open", target.dataset.id === id);

    const selected = cellOf(all("#panel [data-selected]")[0], "selected");
    const courses = all("#panel [data-course]").map((way) => JSON.parse(way.dataset.course ?? ""));
    this.mark("selected", selected && cells.outline(selected));
    this.mark("direct", courses[1] && cells.line(courses[1]));
    this.mark("course", courses[0] && cells.line(courses[0]));

    const opened = targets.findLast((target) => target.dataset.id === id && target.dataset.cell);
    const focus = open ? (selected ?? cellOf(opened)) : cellOf(document.getElementById("party"));
    const following = `${open} ${focus}`;
    if (focus && following !== this.#followed && !opened?.matches(":hover")) {
      this.viewport.bringIntoView(cells.centre(focus));
    }
    this.#followed = following;
  }
}
