// Serves one release, whole, from the browser's cache. A newer one waits until no page of this one
// is open, and takes over only if it has every file.

/**
 * The site's builder puts this first. The pages are in it, as only their names never change.
 * @typedef {{id: string, files: Record<string, string>, pages: Record<string, string>}} Release
 */

/* global RELEASE */
/** @type {Release} */
// @ts-expect-error: it is defined above, once the site is built.
const { id, files, pages } = RELEASE;
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other sites may share this host, and so its caches.
const OURS = `star-sheets ${worker.registration.scope} `;

async function fetchAll() {
  const cache = await caches.open(OURS + id);
  const copies = Object.entries(files).map(async ([url, integrity]) => {
    // A file's name has its checksum in it, so any copy will do.
    await cache.put(url, (await caches.match(url)) ?? (await fetch(url, { integrity })));
  });
  await Promise.all(copies);
}

async function takeOver() {
  const others = (await caches.keys()).filter((key) => key.startsWith(OURS) && key !== OURS + id);
  await Promise.all(others.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const url = new URL(request.url);
  const path = (url.origin + url.pathname).replace(worker.registration.scope, "") || "index.html";
  if (!Object.hasOwn(pages, path)) {
    return (await caches.match(request, { ignoreVary: true }).catch(() => null)) ?? fetch(request);
  }
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  const page = new Response(pages[path], { headers });
  if (await isWhole().catch(() => false)) return page;
  // Something has cleared the cache, and the host may have moved on to another release.
  event.waitUntil(fetchAll());
  return fetch(request).catch(() => page);
}

async function isWhole() {
  const cache = await caches.open(OURS + id);
  return (await cache.keys()).length === Object.keys(files).length;
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
