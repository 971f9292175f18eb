// The players' window. It asks each second whether there is anything new to show.

import { messageOf } from "./address.js";
import { cellOf, Cells } from "./cells.js";
import { byId } from "./dom.js";
import { morph } from "./morph.js";
import { send } from "./transport.js";
import { Viewport } from "./viewport.js";

const BETWEEN_LOOKS = 700; // milliseconds
const POINTS_DOWN = 360; // of the map, so that names can be read across a room

const [box, canvas] = [byId("viewport"), byId("map")];
const viewport = new Viewport(box, canvas);
const shown = { version: "", map: "", focus: "?" };

/** @param {Record<string, string>} regions */
function show({ panel, map }) {
  morph(byId("panel"), panel);
  if (map !== shown.map) canvas.innerHTML = map;
  const cells = new Cells(canvas);
  viewport.resize(cells.size);
  if (!shown.map) viewport.zoomTo(box.clientHeight / POINTS_DOWN);
  const focus = cellOf(byId("focus"));
  if (focus && String(focus) !== shown.focus) viewport.centreOn(cells.centre(focus));
  Object.assign(shown, { map, focus: String(focus) });
}

async function watch() {
  const reply = await send(messageOf({ do: "watch", version: shown.version }), "television");
  byId("waiting").hidden = !reply.error;
  if (reply.regions) show(reply.regions);
  if (reply.title) document.title = reply.title;
  shown.version = reply.version ?? shown.version;
  setTimeout(watch, BETWEEN_LOOKS);
}

document.documentElement.dataset.light = "dark";
watch();
