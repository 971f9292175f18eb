// Brings a region up to date in place, so that focus, scrolling and a click under way survive.

const PAGES_OWN = ["open", "aria-busy"];

/**
 * @param {Element} region
 * @param {string} html
 */
export function morph(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(region, template.content);
}

/**
 * @param {Element} parent
 * @param {ParentNode} wanted
 */
function morphChildren(parent, wanted) {
  const wantedIds = new Set([...wanted.children].map(idOf));
  for (const child of [...parent.children]) {
    if (child.id && !wantedIds.has(child.id)) child.remove();
  }
  const named = new Map([...parent.children].map((child) => [child.id, child]));
  let next = parent.firstChild;
  for (const node of [...wanted.childNodes]) {
    const old = idOf(node) ? named.get(idOf(node)) : next;
    if (!old || !isSameSort(old, node)) {
      parent.insertBefore(node, next);
      continue;
    }
    // To move an element would take the focus from it, so what stands before it goes instead.
    while (next && next !== old && !idOf(next)) next = removed(next);
    if (next === old) next = old.nextSibling;
    else parent.insertBefore(old, next);
    morphNode(old, node);
  }
  while (next) next = removed(next);
}

/**
 * @param {ChildNode} old
 * @param {ChildNode} wanted
 */
function morphNode(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
  } else if (!old.hasAttribute("data-own") && !old.isEqualNode(wanted)) {
    for (const name of new Set([...old.getAttributeNames(), ...wanted.getAttributeNames()])) {
      const value = wanted.getAttribute(name);
      if (PAGES_OWN.includes(name) || value === old.getAttribute(name)) continue;
      if (value === null) old.removeAttribute(name);
      else old.setAttribute(name, value);
    }
    if (!old.hasAttribute("data-load")) morphChildren(old, wanted);
  }
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function isSameSort(old, wanted) {
  // A drawing's parts refer to one another by ids that are new whenever it changes.
  const isOtherDrawing = old.nodeName === "svg" && !old.isEqualNode(wanted);
  return old.nodeName === wanted.nodeName && idOf(old) === idOf(wanted) && !isOtherDrawing;
}

/** @param {Node} node */
function idOf(node) {
  return (node instanceof Element && node.getAttribute("id")) || "";
}

/**
 * Gives the one after it.
 * @param {ChildNode} node
 */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}
