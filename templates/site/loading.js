// What the page shows until Python has answered for the first time.

import { byId } from "../app/static/scripts/dom.js";
import { afterEachReply } from "../app/static/scripts/screen.js";
import { arrivals, progressOf } from "./parts.js";

/** @param {number} bytes */
function megabytes(bytes) {
  return (bytes / 1e6).toFixed(1);
}

function showProgress() {
  const { done, total } = progressOf("python");
  const bar = /** @type {HTMLProgressElement} */ (byId("loading-bar"));
  Object.assign(bar, { max: total, value: done });
  const fetching = `Fetching Star Sheets: ${megabytes(done)} of ${megabytes(total)} MB`;
  byId("loading-task").textContent = done < total ? fetching : "Starting…";
  if (done >= total) bar.removeAttribute("value");
}

/** The page comes with the first screen in it, which must not pass for any other. */
function coverFirstScreen() {
  document.body.classList.toggle("left-first-screen", location.hash.length > 1);
}

/** @returns {Promise<void>} Done when Python has answered. */
export function showLoading() {
  coverFirstScreen();
  addEventListener("hashchange", coverFirstScreen);
  arrivals.addEventListener("progress", showProgress);
  return new Promise((resolve) => {
    afterEachReply((reply) => {
      if (!reply.regions) return;
      byId("loading").hidden = true;
      resolve();
    });
  });
}
