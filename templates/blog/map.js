// Zooming and dragging. The browser pans for fingers and arrow keys, as the map is in a scrolling box.
const viewport = document.querySelector(".viewport");
const canvas = viewport.querySelector(".canvas");
const chart = canvas.querySelector("svg");
const stars = [...chart.querySelectorAll("a")];

const STEP = 1.5;
const CLOSEST = 5; // times its size in print
const READABLE = 0.7;
const DRAG_FROM = 4; // this and the next two are in pixels
const FINGER = 24;
const WHEEL_DOUBLING = 300;

const full = { width: chart.width.baseVal.value, height: chart.height.baseVal.value };
let zoom = 1;
let showsAll = true;

function middleOf(box) {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

// The spot under `point` stays there.
function zoomTo(wanted, point = middleOf(viewport.getBoundingClientRect())) {
  const fitting = Math.min(viewport.clientWidth / full.width, viewport.clientHeight / full.height);
  const before = canvas.getBoundingClientRect();
  const spot = { x: (point.x - before.left) / zoom, y: (point.y - before.top) / zoom };
  showsAll = wanted <= fitting;
  zoom = Math.max(fitting, Math.min(wanted, CLOSEST));
  canvas.style.width = `${full.width * zoom}px`;
  canvas.style.height = `${full.height * zoom}px`;
  chart.style.transform = `scale(${zoom})`;
  const after = canvas.getBoundingClientRect();
  viewport.scrollBy(after.left + spot.x * zoom - point.x, after.top + spot.y * zoom - point.y);
}

function zoomByKey(key) {
  const factors = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 };
  if (key in factors) zoomTo(zoom * factors[key]);
}

// Marks a place, or none, and brings it into view at a size that can be read.
function showOnMap(address) {
  for (const star of stars) star.removeAttribute("aria-current");
  const links = stars.filter((star) => star.href.baseVal === address);
  for (const link of links) link.setAttribute("aria-current", "true");
  const marked = links[0]; // a port has another, in the legend
  if (!marked) return;
  const wasTiny = zoom < READABLE;
  if (wasTiny) zoomTo(1);
  const box = viewport.getBoundingClientRect();
  const [target, middle] = [middleOf(marked.getBoundingClientRect()), middleOf(box)];
  const [across, down] = [target.x - middle.x, target.y - middle.y];
  if (wasTiny || Math.abs(across) > box.width / 3 || Math.abs(down) > box.height / 3) {
    viewport.scrollBy(across, down);
  }
}

function starNear(point) {
  let [nearest, least] = [null, FINGER];
  for (const star of stars) {
    const box = star.getBoundingClientRect();
    const across = Math.max(box.left - point.x, 0, point.x - box.right);
    const down = Math.max(box.top - point.y, 0, point.y - box.bottom);
    if (Math.hypot(across, down) < least) [nearest, least] = [star, Math.hypot(across, down)];
  }
  return nearest;
}

function listenToMouse() {
  let grip = null;
  let dragged = false;
  viewport.addEventListener("pointerdown", (event) => {
    dragged = false;
    if (event.pointerType !== "mouse" || event.button !== 0) return;
    grip = { x: event.x, y: event.y, left: viewport.scrollLeft, top: viewport.scrollTop };
  });
  addEventListener("pointermove", (event) => {
    if (!grip) return;
    const [across, down] = [event.x - grip.x, event.y - grip.y];
    dragged ||= Math.hypot(across, down) > DRAG_FROM;
    viewport.classList.toggle("dragged", dragged);
    if (dragged) viewport.scrollTo(grip.left - across, grip.top - down);
  });
  addEventListener("pointerup", () => {
    grip = null;
    viewport.classList.remove("dragged");
  });
  viewport.addEventListener("dragstart", (event) => event.preventDefault());
  viewport.addEventListener("click", (event) => {
    const byPointer = event.detail > 0;
    if (dragged && byPointer) event.preventDefault();
    else if (!event.target.closest("a")) {
      const star = starNear(event);
      if (star) location.hash = star.href.baseVal;
    }
  });
  viewport.addEventListener("wheel", (event) => {
    const scrollsOn = showsAll && event.deltaY > 0 && !event.ctrlKey;
    if (scrollsOn || Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    // A pinch on a trackpad comes as a wheel with Ctrl, in much smaller steps.
    const turn = Math.max(-150, Math.min(event.deltaY * (event.ctrlKey ? 4 : 1), 150));
    zoomTo(zoom * 2 ** (-turn / WHEEL_DOUBLING), event);
  }, { passive: false });
}

function listenToPinches() {
  let last = null;
  function pinch(event) {
    if (event.touches.length !== 2) return (last = null);
    if (event.cancelable) event.preventDefault();
    const [one, other] = event.touches;
    const now = {
      x: (one.clientX + other.clientX) / 2,
      y: (one.clientY + other.clientY) / 2,
      span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
    };
    if (last) {
      zoomTo((zoom * now.span) / last.span, last);
      viewport.scrollBy(last.x - now.x, last.y - now.y);
    }
    last = now;
  }
  viewport.addEventListener("touchstart", pinch, { passive: false });
  viewport.addEventListener("touchmove", pinch, { passive: false });
}

function startMap() {
  viewport.classList.add("live");
  // The map's own title would follow the mouse about as a tooltip.
  const title = chart.querySelector("title");
  chart.setAttribute("aria-label", title.textContent);
  title.remove();

  const buttons = document.querySelector(".zoom");
  buttons.hidden = false;
  buttons.addEventListener("click", (event) => zoomByKey(event.target.value));
  addEventListener("keydown", (event) => {
    const forTheBrowser = event.ctrlKey || event.metaKey || event.target.matches("input");
    if (!forTheBrowser) zoomByKey(event.key);
  });
  listenToMouse();
  listenToPinches();
  zoomTo(0);
  new ResizeObserver(() => zoomTo(showsAll ? 0 : zoom)).observe(viewport);
}
