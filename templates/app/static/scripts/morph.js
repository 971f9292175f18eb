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
  const [olds, news] = [[...parent.childNodes], [...wanted.childNodes]];
  // Or one that came or went in the middle would have all those after it rewritten.
  let end = null;
  while (olds.at(-1)?.isEqualNode(news.at(-1) ?? null)) {
    end = olds.pop() ?? null;
    news.pop();
  }
  const wantedIds = new Set(news.map(idOf));
  const named = new Map(olds.map((old) => [idOf(old), old]));
  for (const [id, old] of named) if (id && !wantedIds.has(id)) old.remove();

  let next = parent.firstChild;
  for (const node of news) {
    const old = idOf(node) ? named.get(idOf(node)) : next;
    if (!old || old === end || old.nodeName !== node.nodeName || idOf(old) !== idOf(node)) {
      parent.insertBefore(node, next);
      continue;
    }
    // To move an element would take the focus from it, so what stands before it goes instead.
    while (next && next !== old && !idOf(next)) next = removed(next);
    if (next === old) next = old.nextSibling;
    else parent.insertBefore(old, next);
    morphNode(old, node);
  }
  while (next && next !== end) next = removed(next);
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
      const attribute = wanted.getAttributeNode(name);
      if (PAGES_OWN.includes(name) || attribute?.value === old.getAttribute(name)) continue;
      if (attribute) old.setAttributeNode(/** @type {Attr} */ (attribute.cloneNode()));
      else old.removeAttribute(name);
    }
    if (!old.hasAttribute("data-load")) morphChildren(old, wanted);
  }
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
