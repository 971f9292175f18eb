// The large files that Python is made of. Each is fetched once, for all of this tab's workers.

/**
 * @typedef {object} Bundle As the site's builder lists it in the page.
 * @property {Record<string, {url: string, size: number}>} files They are gzipped.
 * @property {Record<string, string>} scripts
 *
 * @typedef {{files: Record<string, ArrayBuffer>, scripts: Record<string, string>}} Fetched
 */

const LONGEST_SILENCE = 30_000; // milliseconds, before a download is given up

export class FetchError extends Error {}

/** @type {Map<string, Promise<ArrayBuffer>>} */
const fetched = new Map();
/** @type {Map<string, number>} */
const bytesHad = new Map();

/** It has a "progress" event whenever more has arrived. */
export const arrivals = new EventTarget();

/**
 * "python" is needed to start. The others go by the name of the module that they give.
 * @returns {Record<string, Bundle>}
 */
export function bundles() {
  return JSON.parse(document.getElementById("bundles")?.textContent ?? "{}");
}

/**
 * In bytes.
 * @param {string} name
 */
export function progressOf(name) {
  let [done, total] = [0, 0];
  for (const { url, size } of Object.values(bundles()[name].files)) {
    done += bytesHad.get(url) ?? 0;
    total += size;
  }
  return { done, total };
}

/**
 * @param {string} name
 * @returns {Promise<Fetched>}
 */
export async function fetchBundle(name) {
  const { files, scripts } = bundles()[name];
  const buffers = Object.entries(files).map(async ([key, { url }]) => {
    if (!fetched.has(url)) fetched.set(url, download(url));
    return [key, await fetched.get(url)];
  });
  const urls = Object.entries(scripts).map(([key, url]) => [key, new URL(url, location.href).href]);
  return {
    files: Object.fromEntries(await Promise.all(buffers)),
    scripts: Object.fromEntries(urls),
  };
}

/** @param {string} url */
async function download(url) {
  bytesHad.set(url, 0);
  const stalled = new AbortController();
  const startTimer = () => setTimeout(() => stalled.abort(), LONGEST_SILENCE);
  let timer = startTimer();
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytesHad.set(url, (bytesHad.get(url) ?? 0) + chunk.length);
      arrivals.dispatchEvent(new Event("progress"));
      clearTimeout(timer);
      timer = startTimer();
      stream.enqueue(chunk);
    },
  });
  try {
    const { ok, body } = await fetch(url, { signal: stalled.signal });
    if (!ok || !body) throw new Error("The host doesn't have it.");
    // Gzip has a checksum, so this also finds a file that was cut short or isn't ours.
    const unzipped = body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(unzipped).arrayBuffer();
  } catch (cause) {
    fetched.delete(url);
    throw new FetchError(url, { cause });
  } finally {
    clearTimeout(timer);
  }
}
