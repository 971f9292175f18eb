// Searching, and keeping the map and the keyboard in step with the sheet that is open.
const search = document.querySelector("#search");
const field = search.querySelector("input");
const found = search.querySelector(".found");
const MOST_FOUND = 8;

let names = null;

// Without case, accents or punctuation, so that "itos" finds Ito’s Error.
function plain(text) {
  return text.normalize("NFKD").toLowerCase().replace(/[\p{M}'’]/gu, "").trim();
}

function namesOnSheets() {
  const [places, others] = [[], []];
  for (const sheet of document.querySelectorAll(".sheet")) {
    const name = sheet.querySelector("h2").textContent;
    const coordinate = sheet.querySelector(".coordinate").textContent;
    places.push({ name, where: coordinate, coordinate, anchor: sheet.id });
    for (const world of sheet.querySelectorAll(".orbits b")) {
      others.push({ name: world.textContent, where: `in ${name}`, coordinate: "", anchor: sheet.id });
    }
    for (const entry of sheet.querySelectorAll(".entry")) {
      const [title, anchor] = [entry.querySelector("b").textContent, entry.id || sheet.id];
      others.push({ name: title, where: coordinate && `at ${name}`, coordinate: "", anchor });
    }
  }
  return [...places, ...others].map((entry) => ({ ...entry, key: plain(entry.name) }));
}

// The whole name first, then its start, the start of a word in it, and any part.
function matching(query) {
  names ??= namesOnSheets();
  const tests = [
    (entry) => entry.key === query,
    (entry) => entry.key.startsWith(query) || entry.coordinate.startsWith(query),
    (entry) => entry.key.includes(` ${query}`),
    (entry) => entry.key.includes(query),
  ];
  return [...new Set(tests.flatMap((test) => names.filter(test)))];
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function showFound() {
  const query = plain(field.value);
  const entries = query ? matching(query) : [];
  const rows = entries.slice(0, MOST_FOUND).map((entry) => {
    const link = element("a", element("b", entry.name), " ", element("span", entry.where));
    link.href = `#${entry.anchor}`;
    return element("li", link);
  });
  found.hidden = !query;
  found.querySelector("ul").replaceChildren(...rows);
  const more = entries.length > MOST_FOUND ? ": type more to narrow them down" : "";
  found.querySelector("p").textContent = entries.length
    ? `${entries.length} found${more}`
    : "Nothing on the charts has that name.";
}

function startSearch() {
  search.hidden = false;
  field.addEventListener("input", showFound);
  field.addEventListener("click", showFound);
  search.addEventListener("submit", (event) => {
    event.preventDefault();
    showFound();
    found.querySelector("a")?.click();
  });
  search.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (found.hidden) showFound();
    const stops = [field, ...found.querySelectorAll("a")];
    stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
  });
  for (const kind of ["click", "focusin"]) {
    addEventListener(kind, (event) => {
      const chosen = kind === "click" && event.target.closest("a");
      if (chosen || !search.contains(event.target)) found.hidden = true;
    });
  }
}

function startSheets() {
  const title = document.title;
  let opener = null;
  addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link?.closest(".sheet")) opener = search.contains(link) ? viewport : link;
  });

  function follow() {
    const sheet = document.getElementById(location.hash.slice(1))?.closest(".sheet");
    document.title = sheet ? `${sheet.querySelector("h2").textContent} · ${title}` : title;
    showOnMap(sheet ? `#${sheet.id}` : location.hash);
    if (sheet) sheet.focus({ preventScroll: true });
    else if (location.hash !== "#gazetteer") opener?.focus();
  }
  addEventListener("hashchange", follow);
  // Until the page has loaded no sheet is open, and on a phone the map has yet to make room for it.
  addEventListener("load", follow);

  addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== field) {
      event.preventDefault();
      field.select();
    } else if (event.key === "Escape" && !found.hidden) {
      found.hidden = true;
      field.focus();
    } else if (event.key === "Escape") {
      document.querySelector(".sheet:is(:target, :has(:target)) .close")?.click();
    }
  });
}

startMap();
startSearch();
startSheets();
